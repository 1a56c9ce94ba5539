package tui

import (
	"context"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/roka-games/roka/internal/xslices"
)

// moveDelay is the least time that a position stays up before the computer
// replies, so that a person sees what their own move did.
const moveDelay = 400 * time.Millisecond

// page is one thing that fills the screen.
type page interface {
	draw() []textLine
	press(key tea.KeyPressMsg)
}

// pasteTarget is a page that takes pasted text.
type pasteTarget interface{ paste(text string) }

// app is the terminal model.
type app struct {
	ctx           context.Context
	width, height int
	// plain is for terminals with no colours, or too few for wood.
	plain bool
	delay time.Duration
	pages []page
	// board is the game among the pages, if there is one.
	board *boardPage
}

func newApp(ctx context.Context, c Config) *app {
	a := &app{ctx: ctx, width: 80, height: 24, plain: true, delay: moveDelay}
	if c.Game.Session != nil {
		a.openBoard(c.Game)
	} else {
		a.open(newMenuPage(a, c))
	}
	return a
}

func (a *app) top() page   { return a.pages[len(a.pages)-1] }
func (a *app) open(p page) { a.pages = append(a.pages, p) }

func (a *app) openBoard(game Game) {
	a.board = newBoardPage(a, game)
	a.open(a.board)
}

// close goes back to the page before, or leaves if there is none.
func (a *app) close() {
	if a.board != nil && a.top() == a.board {
		a.board.CancelTask()
		a.board.CancelAnalysis()
		a.board = nil
	}
	a.pages = a.pages[:len(a.pages)-1]
}

func (a *app) quit() {
	for len(a.pages) > 0 {
		a.close()
	}
}

// Init implements tea.Model.
func (a *app) Init() tea.Cmd { return a.startWork() }

// Update implements tea.Model.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if len(a.pages) > 0 {
		a.handle(msg)
	}
	if len(a.pages) == 0 {
		return a, tea.Quit
	}
	return a, a.startWork()
}

func (a *app) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 {
			a.width, a.height = msg.Width, msg.Height
		}
	case tea.ColorProfileMsg:
		a.plain = msg.Profile < colorprofile.ANSI256
	case tea.KeyPressMsg:
		if msg.String() == "ctrl+c" {
			a.quit()
		} else {
			a.top().press(msg)
		}
	case tea.PasteMsg:
		if target, ok := a.top().(pasteTarget); ok {
			target.paste(msg.Content)
		}
	case tea.MouseMsg:
		a.handleMouse(msg)
	case doneMsg:
		msg()
	}
}

var wheelKeys = map[tea.MouseButton]rune{
	tea.MouseWheelUp: tea.KeyUp, tea.MouseWheelDown: tea.KeyDown, tea.MouseWheelLeft: tea.KeyLeft, tea.MouseWheelRight: tea.KeyRight,
}

func (a *app) handleMouse(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	var do func()
	switch msg.(type) {
	case tea.MouseWheelMsg:
		a.top().press(tea.KeyPressMsg{Code: wheelKeys[mouse.Button]})
	case tea.MouseClickMsg:
		if mouse.Button == tea.MouseLeft {
			do = a.spanAt(mouse).click
		}
	case tea.MouseReleaseMsg:
		do = a.spanAt(mouse).release
	}
	if do != nil {
		do()
	}
}

func (a *app) spanAt(mouse tea.Mouse) span {
	if lines := a.lines(); mouse.Y >= 0 && mouse.Y < len(lines) {
		return lines[mouse.Y].at(mouse.X)
	}
	return span{}
}

func (a *app) startWork() tea.Cmd {
	if a.board == nil {
		return nil
	}
	return a.board.startWork()
}

// lines returns the top page, cut to the window.
func (a *app) lines() []textLine {
	if len(a.pages) == 0 {
		return nil
	}
	lines := atMost(a.top().draw(), a.height)
	for i := range lines {
		lines[i] = lines[i].cut(a.width)
	}
	return lines
}

// View implements tea.Model.
func (a *app) View() tea.View {
	rows := xslices.Map(a.lines(), textLine.render)
	v := tea.NewView(strings.Join(rows, "\n"))
	v.AltScreen, v.MouseMode = true, tea.MouseModeCellMotion
	return v
}

package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
)

// boardPage is the page on which a game is played.
type boardPage struct {
	*session.Session
	workState
	app   *app
	rules string
	cells []string

	// cursor is core.NoCell in a game with no board.
	cursor core.Cell
	// pressed is the cell where the mouse button went down, for a drag.
	pressed core.Cell
	// scroll is the first column and row shown of a board too large for the window.
	scroll view.Spot
	input  textInput
	// message answers the last thing that the user did.
	message string
}

func newBoardPage(a *app, game Game) *boardPage {
	b := &boardPage{Session: game.Session, app: a, rules: game.Rules, message: game.Notice, cells: game.Session.Cells(), cursor: core.NoCell, pressed: core.NoCell}
	cells := b.Game().Cells()
	switch next := xslices.Filter(b.Next(), func(name string) bool { return cells[b.cell(name)].Site == interp.Tile }); {
	case len(next) > 0:
		b.cursor = b.cell(next[len(next)/2])
	case len(b.cells) > 0:
		b.cursor = core.Cell(len(b.cells) / 2)
	}
	return b
}

// cell finds a cell by name, in either letter case if need be.
func (b *boardPage) cell(name string) core.Cell {
	if c := slices.Index(b.cells, name); c >= 0 {
		return core.Cell(c)
	}
	return core.Cell(slices.IndexFunc(b.cells, func(cell string) bool { return strings.EqualFold(cell, name) }))
}

// showError shows why something was refused, or clears the message if it was not.
func (b *boardPage) showError(err error) {
	b.message = ""
	if err != nil {
		b.message = "Refused: " + err.Error()
	}
}

var arrows = map[string]view.Spot{"up": {Row: -1}, "down": {Row: 1}, "left": {Column: -1}, "right": {Column: 1}}

func (b *boardPage) press(key tea.KeyPressMsg) {
	previous, name := b.message, key.String()
	b.message = ""
	if choice, ok := b.choiceByKey(name); ok && b.input.empty() {
		b.choose(choice)
		return
	}
	if i := slices.IndexFunc(commands(), func(c command) bool { return c.key == name }); i >= 0 {
		b.runCommand(commands()[i], previous)
		return
	}
	if direction, ok := arrows[name]; ok {
		b.cursor = nearest(b.chooseLayout().grid.Spots, b.cursor, direction)
		return
	}
	if edited := b.input.edit(key); edited {
		return
	}
	switch name {
	case "enter", "space":
		b.confirm()
	case "tab":
		b.cycle(1)
	case "shift+tab":
		b.cycle(-1)
	case "backspace":
		b.Back()
	case "esc":
		b.escape()
	}
}

func (b *boardPage) paste(text string) {
	b.message = ""
	b.input.add(text)
}

func (b *boardPage) play(move string) { b.showError(b.Play(move)) }

func (b *boardPage) confirm() {
	switch typed := strings.TrimSpace(b.input.String()); {
	case !b.input.empty():
		b.input.clear()
		b.submit(typed)
	case b.paused || b.Unattended() && !b.Over():
		b.togglePause()
	case b.Next() == nil && len(b.Choices()) == 1:
		b.choose(b.Choices()[0])
	case b.cursor != core.NoCell:
		b.click(b.cursor)
	}
}

// submit takes a command, a move, or a cell's or a button's name as a click on it.
func (b *boardPage) submit(typed string) {
	if i := slices.IndexFunc(commands(), func(c command) bool { return strings.EqualFold(c.word, typed) }); i >= 0 {
		b.runCommand(commands()[i], askAgain) // A word that was typed out needs no second thought.
		return
	}
	if answer, asked := b.Why(typed); asked {
		b.message = answer
		return
	}
	if choice, ok := b.choiceByText(typed); ok {
		b.choose(choice)
		return
	}
	cell := b.cell(typed)
	if cell != core.NoCell && (b.Path() != nil || slices.Contains(b.Next(), b.cells[cell])) {
		b.click(cell)
		return
	}
	b.showError(b.PlayAll(typed))
}

func (b *boardPage) click(c core.Cell) {
	b.cursor = c
	b.showError(b.Click(b.cells[c]))
}

// mouseDown is a click that may turn out to be the start of a drag.
func (b *boardPage) mouseDown(c core.Cell) {
	plies := b.PlyCount()
	b.click(c)
	if b.PlyCount() > plies {
		c = core.NoCell // The click has ended a move.
	}
	b.pressed = c
}

// mouseUp ends a drag.
func (b *boardPage) mouseUp(c core.Cell) {
	from := b.pressed
	b.pressed = core.NoCell
	if from == core.NoCell || from == c {
		return
	}
	b.cursor = c
	b.showError(b.Drag(b.cells[from], b.cells[c]))
}

// cycle moves the cursor to the next cell, or the one before, that can be picked.
func (b *boardPage) cycle(step int) {
	next, n := b.Next(), len(b.cells)
	for i := 1; i <= n; i++ {
		if c := (int(b.cursor) + n + i*step) % n; slices.Contains(next, b.cells[c]) {
			b.cursor = core.Cell(c)
			return
		}
	}
}

func (b *boardPage) escape() {
	switch {
	case b.Path() != nil || b.Held() != "":
		b.ClearEntry()
	case len(b.app.pages) > 1:
		b.app.close()
		if games, ok := b.app.top().(*menuPage); ok {
			games.refresh()
		}
	default:
		b.message = "Ctrl-C leaves the game."
	}
}

// nearest returns the cell that an arrow key leads to. Up and down go to the
// next row that has a cell near by, and left and right keep to the row if they can.
func nearest(spots []view.Spot, from core.Cell, direction view.Spot) core.Cell {
	best, least := from, 0
	for c, spot := range spots {
		across, down := spot.Column-spots[from].Column, spot.Row-spots[from].Row
		cost := 2*max(across, -across) + 9*max(down, -down)
		if direction.Row == 0 {
			cost += 9 * max(down, -down)
		}
		if across*direction.Row > 0 {
			cost++ // Of two that are as near, up leans right and down leans left.
		}
		if across*direction.Column+down*direction.Row > 0 && (best == from || cost < least) {
			best, least = core.Cell(c), cost
		}
	}
	return best
}

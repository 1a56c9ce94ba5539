package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// newSession starts a shipped game, or the text of a ruleset. The sides that are given
// no seat are human.
func newSession(t *testing.T, game, position string, seats ...string) *session.Session {
	t.Helper()
	src, shipped := rulesets.Source(game)
	if !shipped {
		src = []byte(game)
	}
	ruleset, err := lang.Load("test.roka", src, lang.WithResolver(rulesets.Resolve))
	require.NoError(t, err)
	compiled, err := interp.Compile(ruleset)
	require.NoError(t, err)
	c := session.Config{Start: compiled.Start()}
	if position != "" {
		c.Start, err = compiled.Position(position)
		require.NoError(t, err)
	}
	for side := range compiled.Players() {
		seat := session.Seat{Human: true}
		if side < len(seats) {
			seat, err = session.ParseSeat(seats[side])
			require.NoError(t, err)
		}
		c.Seats = append(c.Seats, seat)
	}
	s, err := session.New(c)
	require.NoError(t, err)
	return s
}

// terminal drives the model as the program's loop does, but hands it the results
// of its commands only when asked to.
type terminal struct {
	*app
	t       *testing.T
	results chan tea.Msg
}

func launch(t *testing.T, c Config) *terminal {
	term := &terminal{app: newApp(t.Context(), c), t: t, results: make(chan tea.Msg)}
	term.delay = 0
	term.start(term.Init())
	term.send(tea.ColorProfileMsg{Profile: colorprofile.TrueColor})
	return term
}

func play(t *testing.T, game, position string, seats ...string) *terminal {
	t.Helper()
	return launch(t, Config{Game: Game{Session: newSession(t, game, position, seats...), Rules: "Play fair."}})
}

func (term *terminal) start(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		select {
		case term.results <- cmd():
		case <-term.ctx.Done():
		}
	}()
}

func (term *terminal) send(msg tea.Msg) {
	_, cmd := term.Update(msg)
	term.start(cmd)
}

// settle waits until the computer has nothing more to do.
func (term *terminal) settle() {
	for term.board.Busy() || term.board.Analysing() {
		msg := <-term.results
		if batch, ok := msg.(tea.BatchMsg); ok {
			for _, cmd := range batch {
				term.start(cmd)
			}
		} else {
			term.send(msg)
		}
	}
}

func (term *terminal) resize(width, height int) {
	term.send(tea.WindowSizeMsg{Width: width, Height: height})
}
func (term *terminal) withoutColour() { term.send(tea.ColorProfileMsg{Profile: colorprofile.ASCII}) }
func (term *terminal) control(letter rune) {
	term.send(tea.KeyPressMsg{Code: letter, Mod: tea.ModCtrl})
}

func (term *terminal) keys(codes ...rune) {
	for _, code := range codes {
		term.send(tea.KeyPressMsg{Code: code})
	}
}

func (term *terminal) write(text string) {
	for _, r := range text {
		term.send(tea.KeyPressMsg{Code: r, Text: string(r)})
	}
}

func (term *terminal) enter(lines ...string) {
	for _, text := range lines {
		term.write(text)
		term.keys(tea.KeyEnter)
	}
}

func (term *terminal) screen() string { return ansi.Strip(term.View().Content) }

// find returns where some text begins on the screen.
func (term *terminal) find(text string) tea.Mouse {
	term.t.Helper()
	before, _, found := strings.Cut(term.screen(), text)
	require.True(term.t, found, "no %q in\n%s", text, term.screen())
	row := before[strings.LastIndex(before, "\n")+1:]
	return tea.Mouse{X: uniseg.StringWidth(row), Y: strings.Count(before, "\n"), Button: tea.MouseLeft}
}

// over returns where a cell is on the screen.
func (term *terminal) over(cell string) tea.Mouse {
	spot, scroll := term.board.chooseLayout().grid.Spots[term.board.cell(cell)], term.board.scroll
	return tea.Mouse{X: spot.Column - scroll.Column, Y: spot.Row - scroll.Row, Button: tea.MouseLeft}
}

func (term *terminal) drag(from, to tea.Mouse) {
	term.send(tea.MouseClickMsg(from))
	term.send(tea.MouseReleaseMsg(to))
}

func (term *terminal) click(at tea.Mouse) { term.drag(at, at) }

// shows returns a cell's character, with the one on each side of it.
func (term *terminal) shows(cell string) string {
	rows, at := strings.Split(term.screen(), "\n"), term.over(cell)
	return ansi.Cut(rows[at.Y]+" ", at.X-1, at.X+2)
}

func (term *terminal) requireFits() {
	term.t.Helper()
	rows := strings.Split(term.screen(), "\n")
	require.LessOrEqual(term.t, len(rows), term.height)
	for _, row := range rows {
		require.LessOrEqual(term.t, uniseg.StringWidth(row), term.width, row)
	}
}

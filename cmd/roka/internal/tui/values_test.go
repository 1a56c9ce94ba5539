package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/interp/record"
)

func TestValuesAreListedAndSigned(t *testing.T) {
	term := play(t, "tic-tac-toe", "x: a1 b1; o: a2 b2; turn: x")
	term.control('e')
	assert.Contains(t, term.screen(), "Solving")
	term.settle()
	assert.Contains(t, term.screen(), "+ @c1 wins in 1")
	for cell, sign := range map[string]string{"c1": "+", "c2": "=", "c3": "−"} {
		assert.Contains(t, term.shows(cell), sign)
	}
	term.requireFits()

	term.click(term.find("= @c2 draws"))
	term.settle()
	assert.Contains(t, term.screen(), "the game is drawn")
	term.control('e')
	assert.NotContains(t, term.screen(), "perfect play")
}

func TestSolvingCanBeStopped(t *testing.T) {
	term := play(t, "chess", "")
	term.control('e')
	term.click(term.find("to stop"))
	assert.False(t, term.board.Analysing())
	assert.NotContains(t, term.screen(), "Solving")
}

func TestPerfectCanBeSeated(t *testing.T) {
	term := play(t, "tic-tac-toe", "x: a1 b1; o: a2 b2; turn: x")
	term.control('p')
	term.keys(tea.KeyLeft, tea.KeyLeft, tea.KeyEnter)
	term.settle()
	assert.Equal(t, "perfect", term.board.Seats()[0].String())
	assert.Equal(t, []string{"@c1"}, term.board.Moves())
}

func TestADragOrAQuestionGetsItsReason(t *testing.T) {
	term := play(t, "chess", "")
	term.drag(term.over("a1"), term.over("a5"))
	assert.Contains(t, term.screen(), "Refused: the way is blocked")
	term.enter("why g1f3")
	assert.Contains(t, term.screen(), "g1-f3 is allowed by line")
	assert.Empty(t, term.board.Moves())
}

func TestAMoveToAHiddenCellIsAChoice(t *testing.T) {
	const exit = `(game (title "Exit") (players A) (turn-order A)
		(board (positions (in 0 0 10 10) (hall 10 0 20 10)) (dummy out) (links go-on (in hall)) (links leave (in out)))
		(piece (name P) (moves (go-on add) (leave add)))
		(board-setup (A (P in))) (win-condition (A) stalemated))`
	_, game, err := record.Gather(record.File{Name: "exit.zrf", Text: []byte(exit)}, nil)
	require.NoError(t, err)
	s, err := session.New(session.Config{Start: game.Start(), Seats: []session.Seat{{Human: true}}})
	require.NoError(t, err)
	term := launch(t, Config{Game: Game{Session: s}})
	term.keys(tea.KeyTab, tea.KeyRight, tea.KeyTab)
	term.click(term.find("1 in-out"))
	assert.Equal(t, []string{"in-out"}, s.Moves())
	term.requireFits()
}

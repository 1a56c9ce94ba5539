package tui

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/session"
)

func TestGameByKeysToItsEnd(t *testing.T) {
	term := play(t, "tic-tac-toe", "")
	term.keys(tea.KeyEnter, tea.KeyLeft, tea.KeyEnter, tea.KeyUp, tea.KeyEnter, tea.KeyRight, tea.KeyEnter)
	term.keys(tea.KeyDown, tea.KeyDown, tea.KeyRight, tea.KeySpace)
	assert.Equal(t, []string{"@b2", "@a2", "@a3", "@b3", "@c1"}, term.board.Moves())
	assert.Contains(t, term.screen(), "X wins: ")

	term.click(term.find("to play again"))
	assert.Empty(t, term.board.Moves())
	assert.Contains(t, term.screen(), "To move: x")
}

func TestGameAgainstTheComputerToItsEnd(t *testing.T) {
	term := play(t, "tic-tac-toe", "", "human", "computer:depth=9")
	for !term.board.Over() {
		term.keys(tea.KeyTab, tea.KeyEnter)
		term.settle()
	}
	assert.Regexp(t, "O wins: |Drawn: the board is full", term.screen())
}

func TestChainByMouse(t *testing.T) {
	term := play(t, "fox-and-geese", "fox: d2; geese: d3 c4 e4 c7 d7 e7 c6 d6")
	term.withoutColour()
	term.click(term.over("d2"))
	assert.Equal(t, "(●)", term.shows("d4"))
	term.click(term.over("d4"))
	assert.Equal(t, []string{" × ", "[F]", "(●)", "(●)"}, []string{term.shows("d3"), term.shows("d4"), term.shows("b4"), term.shows("f4")})
	term.keys(tea.KeyBackspace)
	assert.Equal(t, " g ", term.shows("d3"))

	term.enter("d4", "b4")
	assert.Contains(t, term.screen(), "1. fox d2xd4xb4 took goose d3 c4")
}

func TestDragAndChoice(t *testing.T) {
	term := play(t, "chess", "white: king a1, pawn e7 f7; black: king h3")
	term.drag(term.over("e7"), term.over("e8"))
	term.click(term.find("3 bishop"))
	term.enter("h3h4")
	term.click(term.over("f7"))
	term.drag(term.over("f7"), term.over("f8"))
	term.write("2")
	assert.Equal(t, []string{"e7-e8=bishop", "h3-h4", "f7-f8=rook"}, term.board.Moves())
}

func TestTypedMovesUndoAndRedo(t *testing.T) {
	term := play(t, "chess", "", "human", "random")
	term.enter("e2e5")
	assert.Contains(t, term.screen(), `Refused: e2e5 is not allowed`)
	term.enter("E2 - E4")
	term.settle()
	require.Len(t, term.board.Moves(), 2)

	term.control('z')
	assert.Contains(t, term.shows("e2"), "♙")
	assert.NotContains(t, term.screen(), "e2-e4")
	term.enter("redo")
	assert.Len(t, term.board.Moves(), 2)
	term.click(term.find("undo"))
	term.control('z')
	assert.Contains(t, term.screen(), "no move of yours")
}

func TestScreenIsLiveWhileTheComputerThinks(t *testing.T) {
	term := play(t, "chess", "", "human", "computer:1h")
	term.enter("e2-e4")
	assert.Contains(t, term.screen(), "Thinking")
	term.control('r')
	assert.Contains(t, term.screen(), "Play fair.")
	term.keys(tea.KeyEscape)
	term.control('g')
	assert.Contains(t, term.screen(), "Black wins")
	assert.False(t, term.board.Busy())
}

func TestHint(t *testing.T) {
	term := play(t, "tic-tac-toe", "x: a1 b1; o: a2 b2")
	term.control('t')
	term.settle()
	assert.Contains(t, term.screen(), "Hint: @c1")
	assert.Equal(t, "{ }", term.shows("c1"))
}

func TestStartingAgainAsksFirst(t *testing.T) {
	term := play(t, "tic-tac-toe", "")
	term.enter("a1")
	term.control('n')
	assert.Len(t, term.board.Moves(), 1)
	term.control('n')
	assert.Empty(t, term.board.Moves())
}

func TestComputersCanBePausedAndReplaced(t *testing.T) {
	term := play(t, "tic-tac-toe", "", "random", "random")
	term.keys(tea.KeySpace)
	assert.Contains(t, term.screen(), "Paused")
	assert.False(t, term.board.Busy())
	term.control('p')
	term.keys(tea.KeyDown, tea.KeyRight, tea.KeyEnter)
	term.settle()
	assert.Len(t, term.board.Moves(), 1)
	assert.Contains(t, term.screen(), "> o human")
}

func TestFailedSaveIsShown(t *testing.T) {
	first := newSession(t, "tic-tac-toe", "")
	s, err := session.New(session.Config{
		Start: first.Start(), Seats: first.Seats(),
		OnChange: func(*session.Session) error { return errors.New("the disk is full") },
	})
	require.NoError(t, err)
	term := launch(t, Config{Game: Game{Session: s}})
	term.enter("a1", "b1")
	assert.Len(t, s.Moves(), 2)
	assert.Contains(t, term.screen(), "Warning: the disk is full")
}

func TestList(t *testing.T) {
	preview := func() (*session.Session, error) { return newSession(t, "tablut", ""), nil }
	term := launch(t, Config{Items: []MenuItem{
		{Title: "Broken", Open: func() (Game, error) { return Game{}, errors.New("line 3 is damaged") }},
		{Title: "Tablut", Preview: preview, Open: func() (Game, error) { return Game{Session: newSession(t, "tablut", "")}, nil }},
	}})
	term.keys(tea.KeyEnter)
	assert.Contains(t, term.screen(), "line 3 is damaged")
	term.enter("tabz")
	assert.Contains(t, term.screen(), "No game matches.")
	term.keys(tea.KeyBackspace)
	assert.Contains(t, term.screen(), "Sixteen soldiers")
	term.click(term.find("Tablut"))
	assert.Contains(t, term.screen(), "To move: attackers")
	term.keys(tea.KeyEscape)
	assert.Contains(t, term.screen(), "choose a game")
	term.keys(tea.KeyEscape, tea.KeyEscape)
	assert.Empty(t, term.pages)
}

func TestListIsFreshAfterAGame(t *testing.T) {
	var recent []MenuItem
	term := launch(t, Config{Recent: func() []MenuItem { return recent }, Items: []MenuItem{{
		Title: "Tablut", Open: func() (Game, error) { return Game{Session: newSession(t, "tablut", "")}, nil },
	}}})
	term.keys(tea.KeyEnter)
	recent = []MenuItem{{Title: "Go on with Tablut"}}
	term.keys(tea.KeyEscape)
	assert.Contains(t, term.screen(), "> Go on with Tablut")
}

func TestRunReadsKeysUntilQuit(t *testing.T) {
	s := newSession(t, "tic-tac-toe", "")
	require.NoError(t, Run(t.Context(), Config{In: strings.NewReader("b2\ra1\rquit\r"), Out: io.Discard, Game: Game{Session: s}}))
	assert.Equal(t, []string{"@b2", "@a1"}, s.Moves())
}

func TestGameWithDiceAndNoBoardByKeysToItsEnd(t *testing.T) {
	term := play(t, "pig", "", "human", "random")
	assert.Contains(t, term.screen(), "Rolling")
	for term.settle(); !term.board.Over(); term.settle() {
		term.keys(tea.KeyUp, tea.KeyTab)
		term.write(strconv.Itoa(len(term.board.Choices()))) // It holds, or passes.
		term.requireFits()
	}
	assert.Contains(t, term.screen(), " wins: ")
}

func TestNumbersAreTheirOwnKeys(t *testing.T) {
	term := play(t, "counter total\nplayer solo\nmoves { choose 1 to 12 as n then add n to total }", "")
	term.write("7")
	term.enter("12", "1")
	term.click(term.find(" 10 "))
	assert.Equal(t, []string{"7", "12", "1", "10"}, term.board.Moves())
}

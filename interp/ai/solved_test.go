package ai_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

// TestAgreesWithTheSolvedGames wants each result, and where the game is small
// enough to chart, the exact plies to it.
func TestAgreesWithTheSolvedGames(t *testing.T) {
	const mostCharted = 100_000
	table, err := os.ReadFile("../../testdata/reference/solved.tsv")
	require.NoError(t, err)
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		row := strings.Split(line, "\t")
		name, position, winner := row[0], row[1], row[2]
		plies, _ := strconv.Atoi(row[3])
		positions, _ := strconv.Atoi(row[4])
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			state, player := stateOf(t, gameOf(t, name), position, ""), "computer:nodes=100000"
			if positions > mostCharted && winner != "draw" {
				require.NoError(t, state.Play(state.Moves()[0])) // The wolf's turn, and any move loses.
				assert.Positive(t, choiceOf(t, player, state, 1).WinsIn)
				return
			}
			if winner != "draw" {
				player = "computer:nodes=2500000"
			}
			choice := choiceOf(t, player, state, 1)
			want := [2]int{0, plies}
			if winner == state.Game().Players()[state.Turn()] {
				want = [2]int{plies, 0}
			}
			assert.Equal(t, want, [2]int{choice.WinsIn, choice.LosesIn})
			if result, _ := endOfLine(t, state, choice).Result(); winner != "draw" {
				assert.Equal(t, winner, result.Winner)
				assert.Len(t, choice.Line, plies)
			}
		})
	}
}

// longestDefence plays a side against every sequence of the other's moves, each
// time with a fresh mind that is shown no history, and fails unless it wins.
func longestDefence(t *testing.T, state *interp.State, side string, known map[uint64]int) (plies int) {
	if result, over := state.Result(); over {
		require.Equal(t, side, result.Winner, state.String())
		return 0
	}
	if plies, ok := known[state.Hash()]; ok {
		return plies
	}
	moves := state.Moves()
	if game := state.Game(); game.Players()[state.Turn()] == side {
		moves = []interp.Move{choiceOf(t, "computer:nodes=40000", stateOf(t, game, state.String(), ""), 1).Move}
	}
	for _, move := range moves {
		require.NoError(t, state.Play(move))
		plies = max(plies, 1+longestDefence(t, state, side, known))
		state.Undo()
	}
	known[state.Hash()] = plies
	return plies
}

func TestHoundsBeatEveryDefenceByTheShortestWay(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{
		"hare-and-hounds",
		`game "Repetition Draws" extends "hare-and-hounds"; player hare { without goal stalling }`,
	} {
		assert.Equal(t, 23, longestDefence(t, gameOf(t, rules).Start(), "hounds", map[uint64]int{}), rules)
	}
}

func TestDogsAndGeeseBeatASearch(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "dogs", playedOut(t, gameOf(t, "wolf-and-4-dogs").Start(), 1, "computer:depth=10", "computer:nodes=40000"))
	assert.Equal(t, "geese", playedOut(t, gameOf(t, "fox-and-geese").Start(), 1, "computer:depth=4", "computer:nodes=40000"))
}

func TestTicTacToeIsDrawnAndTheSearchEnds(t *testing.T) {
	game := gameOf(t, "tic-tac-toe")
	choice := choiceOf(t, "computer:1h", game.Start(), 1)
	assert.Zero(t, choice.Score)
	assert.Empty(t, playedOut(t, game.Start(), 1, "computer:depth=9", "computer:depth=9"))
}

func TestSolvesPegSolitaire(t *testing.T) {
	t.Parallel()
	state := gameOf(t, "peg-solitaire").Start()
	// Each move takes one of 32 pegs, and one is to be left.
	assert.Equal(t, 31, choiceOf(t, "computer:nodes=1000000", state, 1).WinsIn)
	assert.Equal(t, "solver", playedOut(t, state, 1, "computer:nodes=1000000"))
}

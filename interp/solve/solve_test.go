package solve_test

import (
	"context"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/solve"
)

func TestSolvesTheReferenceRows(t *testing.T) {
	table, err := os.ReadFile("../../testdata/reference/solved.tsv")
	require.NoError(t, err)
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		row := strings.Split(line, "\t")
		t.Run(row[0], func(t *testing.T) {
			t.Parallel()
			state, winner, plies := stateAt(t, row[0], row[1], ""), "", -1
			if row[2] != "draw" {
				var err error
				winner = row[2]
				plies, err = strconv.Atoi(row[3])
				require.NoError(t, err)
			}
			graph := analyse(t, state, solve.Options{Memory: 100 << 20})
			assert.Equal(t, solve.Graph, graph.Method)
			assert.Equal(t, winner, graph.Winner)
			assert.Equal(t, plies, graph.Plies)
			assert.Equal(t, row[4], strconv.FormatUint(graph.Positions, 10))
			assert.NoError(t, graph.Obstacle)

			tables := analyse(t, state, solve.Options{Method: solve.Tables})
			assert.Equal(t, graph.Moves, tables.Moves)
		})
	}
}

// The 5,478 positions and the replies to a corner are well known.
func TestTicTacToe(t *testing.T) {
	start := analyse(t, stateAt(t, "tic-tac-toe", "", ""), solve.Options{})
	assert.Equal(t, solve.Value{Outcome: solve.Draw, Plies: -1}, start.Value)
	assert.EqualValues(t, 5478, start.Positions)
	assert.Len(t, start.Best(), 9)

	corner := stateAt(t, "tic-tac-toe", "", "@a1")
	for _, method := range []solve.Method{solve.Graph, solve.Tables, solve.Search} {
		a := analyse(t, corner, solve.Options{Method: method})
		assert.Equal(t, []string{"@b2"}, spelled(corner, a.Best()), method)
		assert.NoError(t, a.Obstacle, method)
	}
}

func TestAFinishedGameIsItsOwnSolution(t *testing.T) {
	a := analyse(t, stateAt(t, "tic-tac-toe", "", "@a1 @b1 @a2 @b2 @a3"), solve.Options{})
	assert.Equal(t, solve.Value{Outcome: solve.Loss, Winner: "x", Plies: 0}, a.Value)
	assert.Empty(t, a.Best())
}

// nim is a heap from which each player takes one or two. Who takes the last wins.
func nim(heap int, players ...string) string {
	rules := "game \"Nim\"\nboard { grid 3x1 }\ncounter heap = " + strconv.Itoa(heap) + "\n"
	for i, name := range players {
		rules += "player " + name + " { piece man at " + string(rune('a'+i)) + "1 }\n"
	}
	return rules + `piece man { add -1 to heap as one; nothing if heap > 1 then add -2 to heap as two }
wins when heap = 0 and just moved`
}

// A heap that is a multiple of three is lost, in two plies for each three.
func TestCountersArePartOfThePosition(t *testing.T) {
	a := analyse(t, stateAt(t, nim(9_000, "left", "right"), "", ""), solve.Options{})
	assert.Equal(t, solve.Value{Outcome: solve.Loss, Winner: "right", Plies: 6_000}, a.Value)
}

func TestThreePlayers(t *testing.T) {
	a := analyse(t, stateAt(t, nim(2, "a", "b", "c"), "", ""), solve.Options{})
	assert.Equal(t, solve.Value{Outcome: solve.Win, Winner: "a", Plies: 1}, a.Value)

	// Whatever a takes of three, b takes the rest.
	a = analyse(t, stateAt(t, nim(3, "a", "b", "c"), "", ""), solve.Options{})
	assert.Equal(t, solve.Value{Outcome: solve.Loss, Winner: "b", Plies: 2}, a.Value)

	// Of four, a leaves b two or c three.
	a = analyse(t, stateAt(t, nim(4, "a", "b", "c"), "", ""), solve.Options{})
	assert.Equal(t, solve.Value{Outcome: solve.Loss, Plies: -1}, a.Value)

	a = analyse(t, stateAt(t, nim(20, "a", "b", "c"), "", ""), solve.Options{})
	assert.Equal(t, solve.Unknown, a.Outcome)
	assert.ErrorContains(t, a.Obstacle, "who sides with whom")
}

func TestPegSolitaire(t *testing.T) {
	t.Parallel()
	// Each jump takes one of 32 pegs, and the four first moves are alike.
	a := analyse(t, stateAt(t, "peg-solitaire", "", ""), solve.Options{Memory: 256 << 20})
	assert.Equal(t, solve.Value{Outcome: solve.Win, Winner: "solver", Plies: 31}, a.Value)
	assert.NotEmpty(t, a.Best())
}

func TestAPuzzleWithNoSolution(t *testing.T) {
	a := analyse(t, stateAt(t, "peg-solitaire", "solver: d1 d2 d6; turn: solver", ""), solve.Options{})
	assert.Equal(t, solve.Value{Outcome: solve.Loss, Plies: 1}, a.Value)
}

// The fool's mate, a move before it is threatened and a move after.
func TestASearchSaysWhatItProved(t *testing.T) {
	options := solve.Options{Depth: 3, Memory: 64 << 20}
	mate := stateAt(t, "chess", "", "f2-f3 e7-e5 g2-g4")
	a := analyse(t, mate, options)
	assert.Equal(t, solve.Value{Outcome: solve.Win, Winner: "black", Plies: 1}, a.Value)
	assert.Equal(t, []string{"d8-h4"}, spelled(mate, a.Best()))

	before := stateAt(t, "chess", "", "f2-f3 e7-e5")
	a = analyse(t, before, options)
	assert.Equal(t, []any{solve.Unknown, solve.Search, 3}, []any{a.Outcome, a.Method, a.Depth})
	assert.Equal(t, solve.Value{Outcome: solve.Loss, Winner: "black", Plies: 2}, valuesByText(before, a)["g2-g4"])
	assert.Empty(t, a.Best())
	var tooLarge *solve.TooLargeError
	require.ErrorAs(t, a.Obstacle, &tooLarge)
	assert.Greater(t, tooLarge.Bytes, float64(options.Memory))
}

func TestRefusesWhatDoesNotFit(t *testing.T) {
	for _, method := range []solve.Method{solve.Graph, solve.Tables} {
		for _, memory := range []uint64{1, 1 << 19} {
			state := stateAt(t, "wolf-and-4-dogs", "", "")
			_, err := solve.New(state.Game(), solve.Options{Method: method, Memory: memory}).Solve(t.Context(), state)
			var tooLarge *solve.TooLargeError
			require.ErrorAs(t, err, &tooLarge, method)
			assert.Greater(t, tooLarge.Bytes, float64(memory), method)
		}
	}
}

func TestLaterPositionsAreLookedUp(t *testing.T) {
	state, reports := stateAt(t, "hare-and-hounds", "", ""), 0
	solver := solve.New(state.Game(), solve.Options{Progress: func(solve.Progress) { reports++ }})
	for plies := 23; plies > 0; plies-- {
		a, err := solver.Solve(t.Context(), state)
		require.NoError(t, err)
		assert.Equal(t, plies, a.Plies)
		assert.Equal(t, plies == 23, reports > 0)
		require.NoError(t, state.Play(a.Ideal[len(a.Ideal)-1]))
		reports = 0
	}
	_, err := solver.Solve(t.Context(), stateAt(t, "tic-tac-toe", "", ""))
	assert.ErrorContains(t, err, "not of the game")
}

func TestStopsWithItsContext(t *testing.T) {
	for _, method := range []solve.Method{solve.Automatic, solve.Graph, solve.Tables, solve.Search} {
		state := stateAt(t, "foxhunt", "", "")
		ctx, cancel := context.WithCancel(t.Context())
		_, err := solve.New(state.Game(), solve.Options{Method: method, Progress: func(solve.Progress) { cancel() }}).Solve(ctx, state)
		assert.ErrorIs(t, err, context.Canceled, method)
	}
}

func TestARuleThatFailsIsAnError(t *testing.T) {
	state := stateAt(t, `game "Runaway"; board { grid 4x1 }; counter n
player one { piece man at a1 { step east; nothing if here in c1 then chain add 1 to n } }`, "", "")
	for _, method := range []solve.Method{solve.Graph, solve.Search} {
		_, err := solve.New(state.Game(), solve.Options{Method: method}).Solve(t.Context(), state)
		assert.ErrorAs(t, err, new(*interp.RuleError), method)
	}
}

// Each move of this game takes milliseconds, and a position has thousands.
const wide = `board { grid 6x6 }
	player white { piece man at a1 c1 f1 }
	player black { piece man at a6 c6 f6 }
	piece man { fly then shoot man then shoot man }`

func TestTheTimeIsCheckedAmongThePositionsOfOnePly(t *testing.T) {
	state := stateAt(t, wide, "", "")
	a := analyse(t, state, solve.Options{Method: solve.Search, Time: time.Millisecond})
	assert.Zero(t, a.Depth)
	f, err := solve.Find(t.Context(), state, solve.Query{Condition: "count(white) = 21"}, solve.Options{Time: 100 * time.Millisecond})
	require.NoError(t, err)
	require.ErrorIs(t, f.Obstacle, solve.ErrOutOfTime)
	assert.LessOrEqual(t, f.Positions, uint64(len(state.Moves())))
}

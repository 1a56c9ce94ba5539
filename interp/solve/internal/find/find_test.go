package find

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

func ask(t testing.TB, rules, condition string) Question {
	t.Helper()
	q, err := question(rules, condition)
	require.NoError(t, err)
	return q
}

func shipped(name string) string { return `game "Variant" extends "` + name + `"` + "\n" }

// shuttle has one piece a side, each with two cells to go between.
const shuttle = `board { grid 2x3 }
player red { piece man at a1 { step east or west } }
player blue { piece dog at a3 { step east or west } }
`

func TestShortestGamesWorkedByHand(t *testing.T) {
	for _, c := range []struct {
		name, rules, condition string
		plies                  int
	}{
		{"the start counts", shuttle, "red in a1", 0},
		{"a finished game counts", shipped("tic-tac-toe"), "row(3)", 5},
		{"a full board", shipped("tic-tac-toe"), "no empty", 9},
		{"fool's mate", shipped("chess"), "stuck and king in mine in attacked", 4},
		{"not stuck is said of the mover", shipped("tic-tac-toe"), "count(occupied) = 2 and not stuck", 2},
		{"black needs six moves and white five", shipped("breakthrough"), "count(white in a7:f7) = 1 and black fill a5:c5", 12},
		{"the shortest game of Reversi", shipped("reversi"), "no enemy", 9},
		{"five stones and four", shipped("gomoku"), "row(5)", 9},
		{"a leap that no piece makes", shipped("chess"), "white in beside(e8, leaps(4, 1))", 1},
		{"a second occurrence", shuttle, "repeated(2)", 4},
		{"a third, of a later position", shuttle + "without goal repetition", "repeated(3) and red in b1", 9},
		{"a clock runs on through repetitions", shuttle + "clock idle since capture", "idle = 8", 8},
		{"a repetition that allows a pass", shuttle + "passes when repeated(2)", "just moved and blue in mine and red in a1 and blue in b3", 6},
	} {
		t.Run(c.name, func(t *testing.T) {
			answer, err := Game(t.Context(), ask(t, c.rules, c.condition), testOptions(2, 0))
			require.NoError(t, err)
			require.NotNil(t, answer.Position)
			assert.NoError(t, answer.Stopped)
			assert.Len(t, answer.Moves, c.plies)
			assert.Equal(t, c.plies, answer.LowerBound)
		})
	}
}

func TestProofsThatThereIsNone(t *testing.T) {
	const toTheLastGoose = "setting fewest = 1"
	for _, c := range []struct {
		name, rules, condition string
		proof                  Proof
	}{
		{"a small game", shipped("tic-tac-toe"), "row(3, x) and row(3, o)", ForwardExhausted},
		{"pawns never go back", shipped("breakthrough") + "player white { piece pawn at a2:h2 }", "white in a1", ForwardExhausted},
		{"nothing adds a goose", shipped("fox-and-geese"), "count(geese) > 13", ForwardExhausted},
		{"three geese are too few", shipped("fox-and-geese") + toTheLastGoose, "stuck and fox in mine and count(geese) < 4", NoPlacement},
		{"four are never in place", shipped("fox-and-geese") + toTheLastGoose, "stuck and fox in mine and count(geese) = 4", BackwardExhausted},
		{"hunters only advance", shipped("foxhunt"), "repeated(2)", NoRepetition},
		{"the third occurrence ends the game", shuttle, "repeated(4)", ForwardExhausted},
		{"and stops the clock", shuttle + "clock idle since capture", "idle = 9", ForwardExhausted},
	} {
		t.Run(c.name, func(t *testing.T) {
			answer, err := Game(t.Context(), ask(t, c.rules, c.condition), testOptions(2, 0))
			require.NoError(t, err)
			assert.Nil(t, answer.Position)
			assert.NoError(t, answer.Stopped)
			assert.Equal(t, c.proof, answer.Proof)
		})
	}
}

func TestEarlierPlayCountsTowardsARepetition(t *testing.T) {
	q := ask(t, shuttle, "red in b1 and blue in a3")
	for range 7 { // The next move repeats the start for the third time.
		require.NoError(t, q.From.Play(q.From.AppendMoves(nil)[0]))
	}
	q.Conds = ask(t, shuttle, "red in b1 and blue in b3").Conds
	answer, err := Game(t.Context(), q, testOptions(1, 0))
	require.NoError(t, err)
	assert.Equal(t, ForwardExhausted, answer.Proof)
	assert.Equal(t, 7, q.From.Plies())
}

func TestLimitsLeaveADoubt(t *testing.T) {
	fiveGeese := ask(t, shipped("fox-and-geese"), "stuck and count(geese) = 5") // The shortest has 20 plies.
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	for reason, search := range map[error]func() (Answer, error){
		context.Canceled: func() (Answer, error) { return Game(stopped, fiveGeese, testOptions(2, 0)) },
		errDepth: func() (Answer, error) {
			return Game(t.Context(), fiveGeese, Options{Budget: memory.NewBudget(1 << 30), Depth: 5})
		},
		memory.ErrExhausted: func() (Answer, error) {
			return Game(t.Context(), fiveGeese, Options{Budget: memory.NewBudget(1 << 18)})
		},
	} {
		answer, err := search()
		require.NoError(t, err)
		assert.Equal(t, reason, answer.Stopped)
		assert.Equal(t, NoProof, answer.Proof)
		assert.LessOrEqual(t, answer.LowerBound, 20)
	}
}

func TestTheBeamFindsWhatCannotBeProvedShortest(t *testing.T) {
	limited := testOptions(2, 0)
	limited.PositionLimit = 1
	answer, err := Game(t.Context(), ask(t, shipped("fortress"), "attackers fill fort and count(attackers) = 20"), limited)
	require.NoError(t, err)
	require.NotNil(t, answer.Position)
	assert.Equal(t, errPositionLimit, answer.Stopped)
	assert.Greater(t, len(answer.Moves), answer.LowerBound)
	assert.Zero(t, limited.Budget.Used(), "the memory is given back")
}

func TestTheGameDoesNotDependOnTheThreads(t *testing.T) {
	q := ask(t, shipped("fox-and-geese"), "fox in c7:e7")
	alone, err := Game(t.Context(), q, testOptions(1, 1000))
	require.NoError(t, err)
	together, err := Game(t.Context(), q, testOptions(5, 1000))
	require.NoError(t, err)
	assert.Equal(t, alone.Moves, together.Moves)
}

func TestAnywhere(t *testing.T) {
	for _, c := range []struct {
		rules, condition string
		pieces           []int // Of each kind, or nil for none.
	}{
		{shipped("fox-and-geese"), "stuck and fox in mine", []int{1, 4}},
		{shipped("fox-and-geese"), "stuck and fox in d4", []int{1, 0}}, // Geese that are gone cannot move.
		{shipped("fox-and-geese"), "stuck and fox in mine in d4", []int{1, 8}},
		{shipped("fox-and-geese"), "no fox", nil},
		{shipped("fortress"), "stuck and defenders in mine", []int{6, 2}},
		{shipped("fortress"), "stuck and defenders in mine and count(attackers) < 6", nil},
		{shipped("tic-tac-toe"), "row(3, x) and row(3, o)", []int{3, 3}},
		{shipped("chess"), "count(king) > 2 and count(occupied) > 32", nil},
	} {
		answer, err := Anywhere(t.Context(), ask(t, c.rules, c.condition), testOptions(1, 0))
		require.NoError(t, err)
		if c.pieces == nil {
			assert.Equal(t, NoPlacement, answer.Proof, c.condition)
		} else if assert.NotNil(t, answer.Position, c.condition) {
			assert.Equal(t, c.pieces, answer.Position.PieceCounts(), c.condition)
		}
	}
}

func TestAnywhereProvesNothingAboutMarks(t *testing.T) {
	answer, err := Anywhere(t.Context(), ask(t, shuttle+"marker wet", "wet"), testOptions(1, 0))
	require.NoError(t, err)
	assert.Equal(t, NoProof, answer.Proof)
	assert.Equal(t, errOnlyPieces, answer.Stopped)
}

func TestEveryPlacementIsListedOnce(t *testing.T) {
	for rules, want := range map[string]int{
		shipped("hare-and-hounds"): 2 * 11 * 120, // Two turns, a hare, and three hounds on the other ten points.
		shipped("tic-tac-toe"):     2 * 19_683,
	} {
		q := ask(t, rules, "stuck")
		c := collector{puzzle{Question: q}, map[string]int{}}
		formula.New(motion.Analyse(q.Program), core.Truth(true), q.Program.Start).Placements(c)
		assert.Len(t, c.texts, want)
		assert.NotContains(t, slices.Collect(maps.Values(c.texts)), 2)
	}
}

func BenchmarkFiveGeeseShutTheFoxIn(b *testing.B) {
	q := ask(b, shipped("fox-and-geese"), "stuck and count(geese) = 5")
	for b.Loop() {
		answer, err := Game(b.Context(), q, testOptions(runtime.GOMAXPROCS(0), 0))
		require.NoError(b, err)
		b.ReportMetric(float64(answer.Positions), "positions")
	}
}

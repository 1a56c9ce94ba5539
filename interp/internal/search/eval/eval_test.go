package eval_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/referee"
	"github.com/roka-games/roka/interp/internal/search/eval"
	"github.com/roka-games/roka/rulesets"
)

func gameOf(t *testing.T, name string, opts ...interp.Option) (*referee.Game, *eval.Model) {
	t.Helper()
	ruleset, err := rulesets.Load(name)
	require.NoError(t, err)
	compiled, err := interp.Compile(ruleset, opts...)
	require.NoError(t, err)
	game := opaque.Unwrap(compiled)
	return game, eval.New(game.Program(), game.Start().Machine())
}

func TestPrefersWhatTheGoalsAskFor(t *testing.T) {
	for _, test := range []struct{ why, game, player, better, worse string }{
		{"a queen to a rook", "chess", "white", "white: king a1, queen d2; black: king h8", "white: king a1, rook d2; black: king h8"},
		{"a rook to a knight", "chess", "white", "white: king a1, rook d2; black: king h8", "white: king a1, knight d2; black: king h8"},
		{"a knight to two pawns", "chess", "white", "white: king a1, knight d2; black: king h8", "white: king a1, pawn d2 e2; black: king h8"},
		{"a man near his crowning", "english-draughts", "white", "white: man a7; black: man h6", "white: man a3; black: man h6"},
		{"a runner further on", "breakthrough", "white", "white: a5; black: h8", "white: a2; black: h8"},
		{"a king with an open road", "brandubh", "defenders", "attackers: soldier f5 g5; defenders: king b3", "attackers: soldier a3 b2; defenders: king b3"},
		{"a fox with less room", "fox-and-geese", "geese", "fox: d1; geese: c2:e3", "fox: d1; geese: c6:e7"},
		{"dogs abreast", "wolf-and-4-dogs", "dogs", "wolf: e1; dogs: a7 c7 e7 g7", "wolf: e1; dogs: b8 d8 f8 h4"},
		{"a fuller fort", "fortress", "attackers", "attackers: c1:e3 c7 d7; defenders: a4 g4", "attackers: c1:e3 c4 d4; defenders: a4 g4"},
		{"stones together", "lines-of-action", "black", "black: d4 e4 d6; white: a1 h8", "black: d4 h4 d8; white: a1 h8"},
		{"an open row", "gomoku", "black", "black: g8 h8 i8; white: a1 a3", "black: g8 h8 i8; white: f8 j8"},
		{"a man further along", "royal-game-of-ur", "light", "light: man g2, man 6 in hand; dark: man 7 in hand", "light: man b1, man 6 in hand; dark: man 7 in hand"},
		{"a man borne off", "royal-game-of-ur", "light", "light: man a1; dark: man a3", "light: man a1 g1; dark: man a3"},
		{"a covered man further along", "backgammon", "white", "h1: 2 white; k1: 3 white; black: h2", "h1: 3 white; k1: 2 white; black: h2"},
		{"no blots, at the same pips", "backgammon", "white", "h1: 2 white; black: l1", "white: g1 i1; black: l1"},
		{"an enemy on the bar", "backgammon", "white", "white: h1; black: h2, 1 in hand", "white: h1; black: h2 i2"},
		{"a column with one's own men", "lasca", "white", "c3: 2 white soldier; black: soldier g7", "c3: black soldier, white soldier; black: soldier g7"},
		{"a higher floor", "santorini", "white", "white: a1; black: e5; floors: a1 2, c3 1", "white: a1; black: e5; floors: a1 1, c3 2"},
		{"a fuller store", "kalah", "south", "beans: b1 1, h1 5, b2 3", "beans: b1 1, h1 3, b2 5"},
		{"points in the pot", "pig", "one", "pot: one 20", "pot: one 10"},
		{"more territory", "go", "black", "black: e1:e9; white: f1:f9", "black: d1:d9; white: e1:e9"},
		{"a wall in the other's way", "quoridor", "white", "white: pawn a1, wall e3n+f3n; black: pawn e4, 9 wall in hand", "white: pawn a1, wall e5n+f5n; black: pawn e4, 9 wall in hand"},
		{"a bridge to a gap that one stone fills", "hex", "black", "black: f1:f5 e7:e11; white: a1", "black: f1:f5 f7:f11; white: a1"},
		{"a chain towards its sides", "hex", "black", "black: f4 f5 f6; white: a1", "black: e5 f5 g5; white: a1"},
	} {
		game, model := gameOf(t, test.game)
		player := slices.IndexFunc(game.Program().Players, func(p core.Player) bool { return p.Name == test.player })
		score := func(position string) int {
			state, err := game.At(position + "; turn: " + test.player)
			require.NoError(t, err)
			return model.NewEvaluator(state.Machine()).Scores()[player]
		}
		assert.Greater(t, score(test.better), score(test.worse), test.why)
	}
}

// TestRandomPlay holds, along a random game of each ruleset, that the start scores
// zero, that the walker is read as the kernels are, and that the capture generator lists
// legal moves, with every capture among them.
func TestRandomPlay(t *testing.T) {
	for _, name := range rulesets.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game, model := gameOf(t, name)
			slowGame, slowModel := gameOf(t, name, interp.WalkerOnly())
			m, slow, rng := game.Start().Machine(), slowGame.Start().Machine(), rand.NewPCG(1, 2)
			evaluator, slowEvaluator := model.NewEvaluator(m), slowModel.NewEvaluator(slow)
			generator := model.NewCaptureGenerator(m)
			assert.Equal(t, make([]int, model.Seats), evaluator.Scores())
			for m.Plies() < 60 && !m.Result().Over {
				moves := m.AppendMoves(nil)
				captures := capturesAmong(m, model, moves)
				if listed := generator.AppendCaptures(nil); len(listed) > 200 || assert.Subset(t, moves, listed) {
					assert.Equal(t, captures, capturesAmong(m, model, listed))
				}
				if m.Plies()%20 == 19 {
					require.NoError(t, slow.Load(m.Position()))
					assert.Equal(t, evaluator.Scores(), slowEvaluator.Scores())
					assert.ElementsMatch(t, captures, capturesAmong(slow, slowModel, slow.AppendMoves(nil)))
				}
				require.NoError(t, m.Play(moves[engine.IntN(rng, len(moves))]))
			}
		})
	}
}

// capturesAmong returns the capture values of those of some moves that have any.
func capturesAmong(m engine.Machine, model *eval.Model, moves []engine.Move) (gains []int) {
	for _, move := range moves {
		if values := model.CaptureValues[m.Turn()]; values != nil && m.CaptureValue(move, values) != 0 {
			gains = append(gains, m.CaptureValue(move, values))
		}
	}
	return gains
}

func TestTheKernelsListNoCaptureWhereThereIsNone(t *testing.T) {
	game, model := gameOf(t, "breakthrough")
	assert.Empty(t, model.NewCaptureGenerator(game.Start().Machine()).AppendCaptures(nil))
}

// A node that is embedded in another type keeps its effects, and matches no case.
type (
	unknownCapture struct{ core.Capture }
	unknownSet     struct{ core.Vacant }
	unknownClock   struct{ core.ClockValue }
	unknownHistory struct{ core.Repeated }
)

func TestUnknownNodesGiveNoTermAndAreJudgedByTheirEffects(t *testing.T) {
	game, known := gameOf(t, "wolf-and-4-dogs")
	require.Nil(t, known.CaptureValues[0])
	require.False(t, known.Timed)

	prog := game.Program()
	line := &prog.Pieces[prog.PiecesOf(0)[0]].Lines[0]
	line.Action = core.Seq(core.At{Place: line.Source}, line.Action, unknownCapture{core.Capture{Cells: unknownSet{}}})
	prog.Players[1].Goals = nil
	prog.Players[0].Goals = []core.Goal{
		{Verdict: core.Draws, When: core.Repeated{Times: 3}},
		{Verdict: core.Loses, When: unknownHistory{}},
		{Verdict: core.Wins, When: core.Not{Of: core.NonEmpty{Of: unknownSet{}}}},
		{Verdict: core.Wins, When: core.Compare{A: unknownClock{}, B: core.Literal(9), Relation: core.Greater}},
	}
	m := game.Start().Machine()
	model := eval.New(prog, m)
	assert.NotNil(t, model.CaptureValues[0])
	assert.True(t, model.Timed)
	assert.False(t, model.RepetitionDraws)

	require.NoError(t, m.Play(m.AppendMoves(nil)[0]))
	assert.Equal(t, []int{0, 0}, model.NewEvaluator(m).Scores())
}

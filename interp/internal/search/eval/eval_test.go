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
// zero, that the walker is read as the kernels are, and that raids are legal and
// hold the captures.
func TestRandomPlay(t *testing.T) {
	for _, name := range rulesets.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game, model := gameOf(t, name)
			slowGame, slowModel := gameOf(t, name, interp.WalkerOnly())
			m, slow, rng := game.Start().Machine(), slowGame.Start().Machine(), rand.NewPCG(1, 2)
			judge, slowJudge := model.NewEvaluator(m), slowModel.NewEvaluator(slow)
			generator := model.NewCaptureGenerator(m)
			assert.Equal(t, make([]int, model.Seats), judge.Scores())
			for m.Plies() < 60 && !m.Result().Over {
				moves := m.AppendMoves(nil)
				captures := capturesAmong(m, model, moves)
				if raids := generator.AppendCaptures(nil); len(raids) > 200 || assert.Subset(t, moves, raids) {
					assert.Equal(t, captures, capturesAmong(m, model, raids))
				}
				if m.Plies()%20 == 19 {
					require.NoError(t, slow.Load(m.Position()))
					assert.Equal(t, judge.Scores(), slowJudge.Scores())
					assert.ElementsMatch(t, captures, capturesAmong(slow, slowModel, slow.AppendMoves(nil)))
				}
				require.NoError(t, m.Play(moves[engine.IntN(rng, len(moves))]))
			}
		})
	}
}

// capturesAmong returns the spoils of those of some moves that have any.
func capturesAmong(m engine.Machine, model *eval.Model, moves []engine.Move) (spoils []int) {
	for _, move := range moves {
		if worth := model.CaptureValues[m.Turn()]; worth != nil && m.CaptureValue(move, worth) != 0 {
			spoils = append(spoils, m.CaptureValue(move, worth))
		}
	}
	return spoils
}

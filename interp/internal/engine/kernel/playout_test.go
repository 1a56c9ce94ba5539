package kernel

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// Each case picks its move in another way: in the fused loop, from a move set, with
// forks counted, or by drawing until a candidate is legal.
func TestPlayoutsPickUniformly(t *testing.T) {
	for _, c := range []struct{ name, game, position string }{
		{"fused", "breakthrough", "white: a2 c4 d4 h6; black: c5 e5 g7"},
		{"fused, with few pieces", "wolf-and-4-dogs", "wolf: e1; dogs: b8 d8 e5 h8; turn: dogs"},
		{"rays", "brandubh", "attackers: a4 d6; defenders: king c3"},
		{"counted slides", "lines-of-action", "black: a1 b1 d4 h8; white: a2 d1 h5"},
		{"chains", "fox-and-geese", "fox: d3; geese: c3 d4 e5 c5 c7 d7 e7"},
		{"mills", "nine-mens-morris", "white: a1 d1 g4 b6; black: a7 d7 b2 f4"},
		{"bans and promotions", "chess", "white: king e1, rook h1 e2, pawn b7; black: king h8, rook e8 a8; castling: h1"},
		{"few escapes from check", "chess", "white: king a1, queen h2, rook g3; black: king h8, rook a8 b8"},
		{"a straight chain", "konane", "black: a1 c3 h8; white: b1 d1 f1 c4 a2 c6 d3"},
		{"one action or else another", "lines-of-action-gemma", "black: a1 h8 d4; white: a2 b1 b2 h5"},
		{"a searched line", "surakarta", "white: b2 c3; black: b4 c5 f1"},
		{"a second leg", "lines-of-action-parachute", "black: a1 h8, 1 in hand; white: a8 h1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			ruleset, err := rulesets.Load(c.game)
			require.NoError(t, err)
			assertUniform[[0]uint64](t, ruleset, c.position)
		})
	}
	for name, rules := range map[string]string{
		"ways that are one move": "piece man { step orthogonal then step orthogonal }",
		"a free pass":            "piece man { must jump; step then check no here in edge }; passes when yes",
		"many ways, few moves":   "piece man { step north; pick board then pick edge then leave }",
	} {
		t.Run(name, func(t *testing.T) {
			ruleset, err := lang.Load("mine.roka", []byte(`game "Mine"; board { grid 5x5 }; player white; player black; `+rules))
			require.NoError(t, err)
			assertUniform[[0]uint64](t, ruleset, "white: a1 b3; black: e5")
		})
	}
	t.Run("steps on a wide board", func(t *testing.T) {
		ruleset, err := lang.Load("wide.roka", []byte(`game "Wide"; board { grid 16x16 }; player white; player black
			piece man { step north; step northeast or northwest to enemy }; piece runner { step orthogonal }`))
		require.NoError(t, err)
		assertUniform[[3]uint64](t, ruleset, "white: man a1 d4 p9 h16, runner a2 p16; black: man e5 c5 p10")
	})
	t.Run("second legs of unequal number", func(t *testing.T) {
		ruleset, err := lang.Load("arrows.roka", []byte(`game "Arrows"; board { grid 5x5 }; player white; player black
			neutral arrows { piece arrow }; piece archer { slide then shoot arrow }`))
		require.NoError(t, err)
		assertUniform[[0]uint64](t, ruleset, "white: a1; black: b1 c3 a4 b4")
	})
}

// Only passes can repeat these positions, so a playout keeps no history until the first.
func TestPlayoutsFindRepetitionsByPassing(t *testing.T) {
	ruleset, err := lang.Load("full.roka", []byte(`game "Full"; board { grid 3x1 }; player a; player b
		piece man unlimited in hand { drop }; passes when stuck; loses by blockade when no; draws by repetition when repeated(3)`))
	require.NoError(t, err)
	prog := opaque.Unwrap(ruleset).Program
	m, _ := New(prog)
	require.NoError(t, m.Load(prog.Start))
	// Three drops fill the board. The second and the fourth pass bring that position back.
	for left := 7; left > 0; left-- {
		plies, result, err := m.Playout(rand.NewPCG(1, 2), 100)
		require.NoError(t, err)
		assert.Equal(t, left, plies)
		assert.True(t, result.Over)
		require.NoError(t, m.Play(m.AppendMoves(nil)[0]))
	}
	assert.True(t, m.Result().Over)
}

func TestPlayoutsRollByTheOdds(t *testing.T) {
	ruleset, err := lang.Load("coins.roka", []byte(`game "Coins"; player a; player b; dice heads = 3 of 0, 1
		moves { roll heads; nothing as rest }; passes when heads < 9`))
	require.NoError(t, err)
	prog := opaque.Unwrap(ruleset).Program
	m, _ := New(prog)
	require.NoError(t, m.Load(prog.Start))
	require.True(t, m.Chance())
	rolls := m.AppendMoves(nil)
	require.Len(t, rolls, 4, "nobody may pass instead of rolling")

	const draws = 8000
	counts, rng := map[engine.Move]int{}, rand.NewPCG(1, 2)
	for range draws {
		_, err := m.PlayoutWhile(rng, func(_ core.PlayerID, move engine.Move) bool { counts[move]++; return false })
		require.NoError(t, err)
	}
	for heads, eighths := range []int{1, 3, 3, 1} {
		assert.InEpsilon(t, draws*eighths/8, counts[rolls[heads]], 0.1)
	}
}

// assertUniform is a chi-squared test, five standard deviations wide.
func assertUniform[R rest](t *testing.T, ruleset *lang.Ruleset, position string) {
	prog := opaque.Unwrap(ruleset).Program
	pos, err := notation.Parse(prog, position)
	require.NoError(t, err)
	built, _ := New(prog)
	require.NoError(t, built.Load(pos))
	m := built.(*machine[R])

	counts := map[uint64]int{}
	for _, move := range m.AppendMoves(nil) {
		require.NoError(t, m.Play(move))
		counts[m.Hash()] = 0
		m.Undo()
	}
	moves := m.CountMoves()
	require.Len(t, counts, moves)
	require.Greater(t, moves, 1)

	const drawsPerMove = 400
	for range moves * drawsPerMove {
		m.save(&m.undoStack)
		m.sampling, m.generated = true, false
		require.Equal(t, 1, m.playOn(1))
		counts[m.hashPosition()]++
		m.unwind(1)
	}
	require.Len(t, counts, moves, "a move was played that is not legal")

	var chiSquared float64
	for _, n := range counts {
		chiSquared += float64((n-drawsPerMove)*(n-drawsPerMove)) / drawsPerMove
	}
	freedom := float64(moves - 1)
	assert.Less(t, chiSquared, freedom+5*math.Sqrt(2*freedom))
}

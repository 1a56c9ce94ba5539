package learn

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// gameOf compiles a shipped game, with any further lines.
func gameOf(t *testing.T, name, lines string, opts ...interp.Option) *Game {
	t.Helper()
	ruleset, err := lang.Load("test.roka", []byte(`game "Test" extends "`+name+`"`+"\n"+lines), lang.WithResolver(rulesets.Resolve))
	require.NoError(t, err)
	game, err := interp.Compile(ruleset, opts...)
	require.NoError(t, err)
	inner := opaque.Unwrap(game)
	return NewGame(inner.Program(), inner.Start().Machine())
}

func encodingOf(t *testing.T, g *Game) *encoding {
	t.Helper()
	f, err := g.survey(t.Context(), rand.NewPCG(1, 2), time.Hour)
	require.NoError(t, err)
	return g.newEncoding(f)
}

// models returns one of each kind, with random weights.
func models(t *testing.T, e *encoding) (all []*model) {
	t.Helper()
	rng := rand.New(rand.NewPCG(3, 4))
	for _, r := range []recipe{{Hidden: 32}, {Tuples: e.patterns()}} {
		m, fits := e.newModel(r)
		require.True(t, fits)
		for i := range m.weights {
			m.weights[i] = float32(rng.NormFloat64()) / 8
		}
		all = append(all, m)
	}
	return all
}

func TestSymmetries(t *testing.T) {
	for name, want := range map[string]int{
		"tic-tac-toe":      8 * 2, // those of a square, with or without a change of sides
		"connect-four":     2 * 2, // discs fall, so there is only the mirror
		"breakthrough":     2 + 2, // a change of sides needs the board upside down
		"fox-and-geese":    8,
		"fox-and-geese-15": 2, // the geese go forward
		"wolf-and-4-dogs":  1, // a mirror would take dark squares to light
		"kalah":            2,
		"royal-game-of-ur": 2,
	} {
		assert.Len(t, encodingOf(t, gameOf(t, name, "")).Symmetries, want, name)
	}
	assert.Len(t, encodingOf(t, gameOf(t, "hex", "setting size = 5")).Symmetries, 2+2)
	assert.Len(t, encodingOf(t, gameOf(t, "tic-tac-toe", "wins by corner when mine in a1 and count(mine) = 7")).Symmetries, 2*2)
}

// The games have hands, stacks, counters, marks, dice and three players between them.
var varied = []string{"royal-game-of-ur", "lasca", "kalah", "domineering", "chinese-checkers"}

func TestAnEvaluationDependsOnlyOnThePosition(t *testing.T) {
	for _, name := range varied {
		g, walker := gameOf(t, name, ""), gameOf(t, name, "", interp.WalkerOnly()).start.Clone()
		for _, m := range models(t, encodingOf(t, g)) {
			machine, rng := g.start.Clone(), rand.NewPCG(5, 6)
			following, seen := m.newEvaluator(machine), map[int]bool{}
			for !machine.Result().Over && machine.Plies() < 40 {
				require.NoError(t, walker.Load(machine.Position()))
				require.InDeltaSlice(t, m.newEvaluator(walker).Scores(), following.Scores(), 1, name)
				seen[following.Scores()[0]] = true
				require.NoError(t, machine.Play(engine.Sample(machine, rng, machine.AppendMoves(nil))))
			}
			assert.Greater(t, len(seen), 8, name)
		}
	}
}

func TestAViewGivesTheInputsOfTheImage(t *testing.T) {
	for _, name := range varied {
		g := gameOf(t, name, "")
		e, machine, image, rng := encodingOf(t, g), g.start.Clone(), g.start.Clone(), rand.NewPCG(7, 8)
		for range 21 {
			require.NoError(t, machine.Play(engine.Sample(machine, rng, machine.AppendMoves(nil))))
		}
		inputs := func(m engine.Machine, s symmetry) (inputs []int32) {
			code, v := make([]uint64, e.words), e.newView(s)
			e.newReader(m).read(code)
			for i, word := range code {
				inputs = v.appendInputs(inputs, i, word)
			}
			return inputs
		}
		require.Greater(t, len(e.Symmetries), 1, name)
		for _, s := range e.Symmetries {
			require.NoError(t, image.Load(g.positionImage(s, g.pieceImages(s), machine.Position())))
			assert.ElementsMatch(t, inputs(image, e.Symmetries[0]), inputs(machine, s), name)
		}
	}
}

func TestSelfPlayLearnsTicTacToe(t *testing.T) {
	g := gameOf(t, "tic-tac-toe", "")
	e := encodingOf(t, g)
	for _, r := range []recipe{{Hidden: 64}, {Tuples: e.patterns()}} {
		m, _ := e.newModel(r)
		m.initialise(rand.New(rand.NewPCG(1, 1)))
		learner := m.newReplica(t.Context(), rand.NewPCG(2, 2), 1)
		const games = 50_000
		for i := range games {
			require.NoError(t, learner.learnGame(t.Context(), 1-float32(i)/games))
		}
		// With x in the centre, x wins if o takes an edge, and o draws by a corner.
		chance := func(o core.Cell) float32 {
			pos := g.prog.Start.Clone()
			pos.Cells[4], pos.Cells[o] = g.prog.PiecesOf(0)[0], g.prog.PiecesOf(1)[0]
			require.NoError(t, learner.machine.Load(pos))
			learner.reset()
			return learner.chances()[0]
		}
		assert.Greater(t, chance(1), float32(0.8), r.String())
		assert.InDelta(t, 0.5, chance(0), 0.2, r.String())
	}
}

func TestStoredWeightsAreThoseThatWereTested(t *testing.T) {
	g := gameOf(t, "kalah", "")
	for _, m := range models(t, encodingOf(t, g)) {
		m.quantise()
		read, err := g.Decode((&Weights{header{Rules: Fingerprint(g.prog), Features: m.features, Recipe: m.recipe}, m}).Encode())
		require.NoError(t, err)
		assert.Equal(t, m.weights, read.model.weights)
	}
}

func TestTheIntervalIsWilsons(t *testing.T) {
	// Newcombe, Statistics in Medicine 17 (1998), 857: 81 of 263.
	low, high := Score{Games: 263, Points: 81}.Interval()
	assert.InDelta(t, 0.2553, low, 1e-4)
	assert.InDelta(t, 0.3662, high, 1e-4)
	assert.False(t, Score{Games: 100, Points: 59, Even: 0.5}.Better())
	assert.True(t, Score{Games: 100, Points: 60, Even: 0.5}.Better())
}

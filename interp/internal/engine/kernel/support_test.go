package kernel

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/lang"
)

// everyField returns a game that uses every field of a position that the kernels support.
func everyField(t *testing.T) *core.Program {
	t.Helper()
	ruleset, err := lang.Load("fields.roka", []byte(`game "Fields"; board { grid 3x3 without a1 }
		player a; player b; player c
		marker seen; counter score per player; counter heap per cell; clock idle since capture
		piece man 2 in hand { drop; stack; step then capture enemy in beside(here) }
		passes when stuck; forbid when count(mine) > 7; draws when idle > 50`))
	require.NoError(t, err)
	return opaque.Unwrap(ruleset).Program
}

// A field that is added to core.Position either comes with a feature that the kernels
// do not support, or fails here until they store it.
func TestEveryFieldOfAPositionIsStored(t *testing.T) {
	prog := everyField(t)
	const withoutField = core.Solitaire | core.TurnOrder | core.ExtraTurns | core.NullMoves | core.RepetitionBans | core.OwnMoves | core.Chance
	require.Equal(t, support.Features&^withoutField, prog.Features(), "the game must use each feature that may have a field")

	m, kernels := New(prog)
	require.NotEqual(t, engine.Walker, kernels[0].Kernel)
	for n := range 2 {
		pos := prog.Start.Clone()
		pos.Transcribe(func(int) int { return n })
		require.NoError(t, m.Load(pos))
		assert.Equal(t, pos, m.Position())
		assert.True(t, pos.Equal(m.Clone().Position(), core.AllFields))

		other, _ := New(prog)
		require.NoError(t, other.LoadKey(m.AppendKey(nil)))
		assert.True(t, pos.Equal(other.Position(), core.AllFields))
	}
}

func TestAnUnsupportedNodeLeavesTheGameToTheWalker(t *testing.T) {
	type unknown struct{ core.Action }
	prog := everyField(t)
	line := &prog.Pieces[1].Lines[1]
	line.Action = core.Seq(core.At{}, line.Action, unknown{core.Capture{Cells: core.Here{}}})

	m, kernels := New(prog)
	assert.IsType(t, walker.New(prog), m)
	assert.Equal(t, []engine.Assignment{{Rule: line.Source, Kernel: engine.Walker}}, kernels)
}

func TestAnUnsupportedFeatureLeavesTheGameToTheWalker(t *testing.T) {
	defer func(features core.Features) { support.Features = features }(support.Features)
	support.Features &^= core.Clocks
	prog := everyField(t)

	m, kernels := New(prog)
	assert.IsType(t, walker.New(prog), m)
	assert.Equal(t, []engine.Assignment{{Rule: prog.Pieces[0].Lines[0].Source, Kernel: engine.Walker}}, kernels)
}

func TestAStackPastTheLimitIsAnError(t *testing.T) {
	for _, rule := range []string{"stack", "pick occupied then pile", "go all then imprison"} {
		ruleset, err := lang.Load("high.roka", []byte(`game "High"; board { grid 2x1 }; player a; piece man 1 in hand { `+rule+` }`))
		require.NoError(t, err)
		prog := opaque.Unwrap(ruleset).Program
		m, _ := New(prog)
		pos := prog.Start.Clone()
		pos.Cells[1] = 0
		pos.SetStack(0, make([]core.PieceID, core.MaxStack-1))
		require.NoError(t, m.Load(pos), rule)
		pos.SetStack(0, make([]core.PieceID, core.MaxStack))
		assert.ErrorContains(t, m.Load(pos), "makes a stack of more than 100 pieces", rule)
	}
}

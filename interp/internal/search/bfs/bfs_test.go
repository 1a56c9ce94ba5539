package bfs

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/kernel"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func TestSetKeepsKeysOfAnyWidth(t *testing.T) {
	budget := memory.NewBudget(1 << 30)
	set := NewSet(budget)
	keyOf := func(i int) []uint64 { return []uint64{uint64(i), 7, 7}[:1+i/1000%3] }
	for range 2 {
		for i := range 3 * pageSize {
			id, err := set.Add(keyOf(i))
			require.NoError(t, err)
			require.EqualValues(t, i, id)
		}
	}
	for i := range set.Len() {
		id, found := set.Find(set.Key(ID(i)))
		require.True(t, found)
		require.EqualValues(t, i, id)
	}
	_, found := set.Find([]uint64{1 << 40})
	assert.False(t, found)
	set.Release()
	assert.Zero(t, budget.Used())
}

func TestSetStopsAtItsBudget(t *testing.T) {
	set := NewSet(memory.NewBudget(1 << 20))
	var err error
	for i := uint64(0); err == nil; i++ {
		_, err = set.Add([]uint64{i})
	}
	require.ErrorIs(t, err, memory.ErrExhausted)
	assert.Less(t, 12*set.Len(), 1<<20)
}

// The positions of Connect Four after each ply are sequence A212693 of the OEIS.
func TestWalkIsBreadthFirstOnAnyThreads(t *testing.T) {
	source, _ := rulesets.Source("connect-four")
	ruleset, err := lang.Load("connect-four.roka", source)
	require.NoError(t, err)
	prog := opaque.Unwrap(ruleset).Program
	m, _ := kernel.New(prog)
	require.NoError(t, m.Load(prog.Start))

	want := []int{1, 7, 49, 238, 1120, 4263, 16422}
	trace := func(threads int) (hash uint64) {
		w := NewEnumerator(m, threads, memory.NewBudget(1<<30), func(m engine.Machine) (uint32, bool) { return uint32(m.Turn()), true })
		_, err := w.Add(m.AppendKey(nil))
		require.NoError(t, err)
		for len(w.Levels()) < len(want) {
			require.NoError(t, w.Step(t.Context(), func(id ID, note uint32, _ int, next []ID) error {
				for _, to := range next {
					if len(w.Levels()) < len(want) {
						hash = core.Mix(hash, uint64(id)<<33|uint64(to)<<1|uint64(note))
					}
				}
				return nil
			}))
		}
		assert.Equal(t, want, w.Levels())
		return hash
	}
	assert.Equal(t, trace(1), trace(5))
}

func TestBeamKeepsTheCheapestOfEachLevelOnce(t *testing.T) {
	beam := NewBeam(memory.Unlimited(), 2, 0)
	require.NoError(t, beam.AddRoot([]uint64{100}))
	for _, n := range []int{9, 4, 8, 4, 7, 6, 12, 11, 10, 5, 13} {
		beam.Offer([]uint64{uint64(n)}, 0, n)
	}
	least, err := beam.Commit()
	require.NoError(t, err)
	assert.Equal(t, 4, least)
	assert.True(t, beam.Pruned)

	beam.Offer([]uint64{50}, 2, 50)
	_, err = beam.Commit()
	require.NoError(t, err)
	assert.Equal(t, 4, beam.Len())
	assert.Equal(t, [][]uint64{{100}, {5}, {50}}, beam.Path(3))
}

package interp_test

import (
	"context"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/rulesets"
)

func TestPlayRefusesMovesOfOtherPositions(t *testing.T) {
	onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
		state := shipped(t, "tic-tac-toe", opts...).Start()
		first := state.Moves()[0]
		require.Error(t, state.Play(interp.Move{}))
		require.Error(t, state.Play(shipped(t, "tic-tac-toe", opts...).Start().Moves()[0]))

		require.NoError(t, state.Clone().Play(first))
		require.NoError(t, state.Play(first))
		require.Error(t, state.Play(first))
		assert.Empty(t, state.MoveText(first))
		assert.Equal(t, 1, state.Plies())

		require.True(t, state.Undo())
		assert.False(t, state.Undo())
		assert.NoError(t, state.Play(first))
	})
}

func TestHashCoversAllOfAPositionButItsClocks(t *testing.T) {
	onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
		game := compile(t, `game "Parts"; board { grid 3x3 }; player a; player b
			marker spent; counter score; clock idle since capture
			piece man { step }`, opts...)
		hashes := map[uint64]bool{}
		for _, text := range []string{
			"a: a1; b: c3", "a: a2; b: c3", "a: c3; b: a1", "a: a1; b: c3; turn: b",
			"a: a1, 1 in hand; b: c3", "a: a1; b: c3; spent: b2", "a: a1; b: c3; score: 1",
		} {
			hash := position(t, game, text).Hash()
			assert.False(t, hashes[hash], text)
			hashes[hash] = true
		}
		assert.True(t, hashes[position(t, game, "a: a1; b: c3; idle: 7").Hash()])
	})
}

func TestLosersDropOutUntilOneIsLeft(t *testing.T) {
	onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
		game := compile(t, `game "Three"; board { grid 4x1 }; player a; player b; player c
			piece man { step to empty or enemy }`, opts...)
		state := position(t, game, "a: a1; b: b1; c: d1")
		play(t, state, "a1xb1")
		assert.Equal(t, "a: b1; b: ; c: d1; turn: c; dropped out: b", state.String())
		play(t, state, "d1-c1 b1xc1")
		result, over := state.Result()
		assert.True(t, over)
		assert.Equal(t, interp.Result{Winner: "a", Losers: []string{"b", "c"}, Reason: "blockade"}, result)

		for state.Undo() {
			require.NotEmpty(t, state.Moves())
		}
		assert.Equal(t, "a: a1; b: b1; c: d1; turn: a", state.String())
	})
}

func TestPlayoutsDoNotAllocate(t *testing.T) {
	for _, name := range rulesets.Names() {
		state := shipped(t, name).Start()
		before := state.String()
		rng := rand.NewPCG(0, 0)
		// The first run, which is not counted, lets the buffers grow. The mean is rounded down,
		// which forgives a stray allocation of the runtime's.
		allocations := testing.AllocsPerRun(4, func() {
			rng.Seed(1, 2)
			for range 2 {
				if _, err := state.Playout(rng, 1000); err != nil {
					t.Fatal(err)
				}
			}
		})
		assert.Zero(t, allocations, name)
		assert.Equal(t, before, state.String())
	}
}

func TestPerftStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := shipped(t, "chess").Start().Perft(ctx, 50)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestGameSharedBetweenGoroutines(t *testing.T) {
	for _, name := range []string{"chess", "hex", "lines-of-action", "international-draughts", "chinese-checkers"} {
		game := shipped(t, name)
		type summary struct {
			playout interp.Playout
			leaves  uint64
			moves   []string
		}
		summaries := make([]summary, 4)
		var group sync.WaitGroup
		for i := range summaries {
			group.Go(func() {
				state := game.Start()
				playout, err := state.Playout(rand.NewPCG(1, 2), 200)
				assert.NoError(t, err)
				leaves, err := state.Perft(t.Context(), 3)
				assert.NoError(t, err)
				summaries[i] = summary{playout, leaves, legal(state)}
			})
		}
		group.Wait()
		for _, s := range summaries[1:] {
			assert.Equal(t, summaries[0], s, name)
		}
	}
}

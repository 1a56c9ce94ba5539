package rulesets_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

// readsPerPly bounds the moves that are read back where there are thousands.
const readsPerPly = 8

// budget is the work that a ruleset has left, over as many games as it takes.
// Plies bound it where moves are few, and listed moves where they are many.
type budget struct{ plies, moves int }

func (b *budget) spent() bool { return b.plies <= 0 || b.moves <= 0 }

func TestRandomPlay(t *testing.T) {
	t.Parallel()
	eachGame(t, func(t *testing.T, name string) {
		ruleset := load(t, name)
		kernels, walker := compile(t, ruleset), compile(t, ruleset, interp.WalkerOnly())
		rng := rand.New(rand.NewPCG(1, 2))
		left := budget{plies: 400, moves: 25_000}
		if *deep {
			left = budget{4 * left.plies, 4 * left.moves}
		}
		for !left.spent() {
			checkRandomGame(t, kernels.Start(), walker.Start(), rng, &left)
		}
	})
}

// view is everything that a state shows of its position.
type view struct {
	Position    string
	Turn        int
	Moves       []string
	Result      interp.Result
	Over        bool
	Repetitions int
}

func viewOf(state *interp.State) view {
	result, over := state.Result()
	return view{state.String(), state.Turn(), legal(state), result, over, state.Repetitions()}
}

// checkRandomGame plays one game on both move generators, and takes it all back.
func checkRandomGame(t *testing.T, kernels, walker *interp.State, rng *rand.Rand, left *budget) {
	var views []view
	var hashes []uint64
	for {
		now := viewOf(kernels)
		require.Equal(t, viewOf(walker), now, "the walker and the kernels differ")
		require.Equal(t, now.Over, len(now.Moves) == 0, "there must be a move or a result: %s", now.Position)
		checkMovesReadBack(t, kernels, now, rng)
		checkPositionReadsBack(t, kernels, now)
		if now.Over || left.spent() {
			break
		}
		left.plies--
		left.moves -= len(now.Moves)
		views, hashes = append(views, now), append(hashes, kernels.Hash())
		move := now.Moves[rng.IntN(len(now.Moves))]
		playBesideAClone(t, kernels, move)
		play(t, walker, move)
	}
	require.NotEmpty(t, views, "the game is over before it starts")

	for ply, want := range slices.Backward(views) {
		require.True(t, kernels.Undo())
		require.True(t, walker.Undo())
		require.Equal(t, want, viewOf(kernels), "after undoing ply %d", ply)
		require.Equal(t, hashes[ply], kernels.Hash(), "after undoing ply %d", ply)
		require.Equal(t, want.Position, walker.String(), "after undoing ply %d", ply)
		require.Equal(t, want.Repetitions, walker.Repetitions(), "after undoing ply %d", ply)
	}
	require.False(t, kernels.Undo())
}

func checkMovesReadBack(t *testing.T, state *interp.State, now view, rng *rand.Rand) {
	require.Equal(t, now.Moves, slices.Compact(slices.Clone(now.Moves)), "two moves look alike: %s", now.Position)
	moves := state.Moves()
	for _, i := range rng.Perm(len(moves))[:min(len(moves), readsPerPly)] {
		text := state.MoveText(moves[i])
		read, err := state.ParseMove(text)
		require.NoError(t, err, now.Position)
		require.Equal(t, moves[i], read, "%s in %s", text, now.Position)
	}
}

func checkPositionReadsBack(t *testing.T, state *interp.State, now view) {
	read, err := state.Game().Position(now.Position)
	require.NoError(t, err)
	require.Equal(t, now.Position, read.String())
	require.Equal(t, state.Hash(), read.Hash(), now.Position)
	// The text leaves out repetitions, which can end a game.
	if now.Repetitions == 1 {
		require.Equal(t, now, viewOf(read))
	}
}

// playBesideAClone plays a move, and checks that a clone made before it is left
// alone, and then follows it to the same position.
func playBesideAClone(t *testing.T, state *interp.State, move string) {
	clone, before := state.Clone(), state.String()
	play(t, state, move)
	require.Equal(t, before, clone.String(), "a clone shares its position")

	play(t, clone, move)
	require.Equal(t, state.String(), clone.String())
	require.Equal(t, state.Hash(), clone.Hash())
	require.Equal(t, state.Repetitions(), clone.Repetitions())
	require.Equal(t, outcome(state), outcome(clone))
}

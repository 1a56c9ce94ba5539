package rulesets_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/opaque"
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
		left := budget{plies: 250, moves: 10_000}
		if *deep {
			left = budget{10 * left.plies, 10 * left.moves}
		}
		for !left.spent() {
			checkRandomGame(t, kernels.Start(), walker.Start(), rng, &left)
		}
	})
}

// view is everything that a state shows of its position. Moves are values, which
// cost far less than their texts but compare only within one game.
type view struct {
	Position    string
	Turn        int
	Result      interp.Result
	Over        bool
	Repetitions int
	Hash        uint64
	Moves       []interp.Move
}

func viewOf(state *interp.State) view {
	result, over := state.Result()
	return view{state.String(), state.Turn(), result, over, state.Repetitions(), state.Hash(), state.Moves()}
}

// portable returns the part of a view that two games can share.
func (v view) portable() view {
	v.Hash, v.Moves = 0, nil
	return v
}

// checkRandomGame plays one game on both move generators, and takes it all back.
func checkRandomGame(t *testing.T, kernels, walker *interp.State, rng *rand.Rand, left *budget) {
	var views []view
	for {
		now, texts := viewOf(kernels), legal(kernels)
		require.Equal(t, viewOf(walker).portable(), now.portable(), "the walker and the kernels differ")
		require.Equal(t, legal(walker), texts, "the walker and the kernels differ: %s", now.Position)
		require.Equal(t, now.Over, len(texts) == 0, "there must be a move or a result: %s", now.Position)
		require.Len(t, slices.Compact(slices.Clone(texts)), len(texts), "two moves look alike: %s", now.Position)
		require.NotContains(t, strings.Join(texts, " "), "/", "a move has a number for a name: %s", now.Position)
		checkMovesReadBack(t, kernels, now, rng)
		checkPositionReadsBack(t, kernels, now)
		if now.Over || left.spent() {
			break
		}
		left.plies--
		left.moves -= len(texts)
		views = append(views, now)
		move := now.Moves[rng.IntN(len(now.Moves))]
		play(t, walker, kernels.MoveText(move))
		playBesideAClone(t, kernels, move)
	}
	require.NotEmpty(t, views, "the game is over before it starts")

	for ply, want := range slices.Backward(views) {
		require.True(t, kernels.Undo())
		require.True(t, walker.Undo())
		require.Equal(t, want, viewOf(kernels), "after undoing ply %d", ply)
		require.Equal(t, want.Position, walker.String(), "after undoing ply %d", ply)
		require.Equal(t, want.Repetitions, walker.Repetitions(), "after undoing ply %d", ply)
	}
	require.False(t, kernels.Undo())
}

func checkMovesReadBack(t *testing.T, state *interp.State, now view, rng *rand.Rand) {
	moves := now.Moves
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
	// The text leaves out repetitions, which can end a game or bar a move.
	if now.Repetitions == 1 && !opaque.Unwrap(state.Game().Ruleset()).Program.BansRepetition() {
		require.Equal(t, now, viewOf(read))
	}
}

// playBesideAClone plays a move, and checks that a clone made before it is left
// alone, and then follows it to the same position.
func playBesideAClone(t *testing.T, state *interp.State, move interp.Move) {
	clone, before := state.Clone(), state.String()
	require.NoError(t, state.Play(move))
	require.Equal(t, before, clone.String(), "a clone shares its position")

	require.NoError(t, clone.Play(move))
	require.Equal(t, viewOf(state), viewOf(clone))
}

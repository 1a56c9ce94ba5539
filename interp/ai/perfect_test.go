package ai_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/solve"
)

func TestPerfectIsNamed(t *testing.T) {
	player := playerOf(t, " Perfect ")
	assert.True(t, player.Perfect())
	assert.Equal(t, "perfect", player.String())
	assert.Zero(t, player.Limits().Time)
	_, err := ai.ParsePlayer("perfect:1s")
	assert.ErrorContains(t, err, "takes no time or level")
	_, err = ai.ParsePlayer("perfekt")
	assert.ErrorContains(t, err, `did you mean "perfect"?`)
}

func TestPerfectHurriesAndDelays(t *testing.T) {
	game := gameOf(t, "hare-and-hounds")
	assert.Equal(t, 23, choiceOf(t, "perfect", game.Start(), 1).WinsIn)
	for seed := range uint64(5) {
		state := game.Start()
		assert.Equal(t, "hounds", playedOut(t, state, seed, "perfect", "perfect"))
		assert.Equal(t, 23, state.Plies())
	}
}

func TestPerfectNeverLosesADraw(t *testing.T) {
	game := gameOf(t, "tic-tac-toe")
	for seed := range uint64(20) {
		assert.NotEqual(t, "o", playedOut(t, game.Start(), seed, "perfect", "random"))
		assert.NotEqual(t, "x", playedOut(t, game.Start(), seed, "random", "perfect"))
	}
	assert.Empty(t, playedOut(t, game.Start(), 1, "perfect", "perfect"))
}

// Red must get to f1 for its draw, since blue wins if play goes round.
func TestPerfectForcesADrawWhereEndlessPlayLoses(t *testing.T) {
	game := gameOf(t, `game "Errand"; board { grid 6x2 }
player red { piece man at a1 { step east or west }; draws when mine in f1 }
player blue { piece man at a2 { step east or west }; wins when repeated(2) }`)
	state := game.Start()
	assert.Empty(t, playedOut(t, state, 1, "perfect", "perfect"))
	assert.Equal(t, 9, state.Plies())
}

func TestPerfectSaysWhenItCannotPlay(t *testing.T) {
	game := gameOf(t, `game "Blame"; board { grid 2x2 }
player red { piece man at a1 { step east or west } }
player blue { piece man at a2 { step east or west } }
loses by repetition when just moved and repeated(3)`)
	mind := playerOf(t, "perfect").Start(game, 1)
	_, err := mind.Choose(t.Context(), game.Start())
	require.ErrorContains(t, err, "perfect cannot play, because the result depends on the history")
}

func TestPerfectMovesAtOnceWhenCalledOff(t *testing.T) {
	game := gameOf(t, "chess")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	choice, err := playerOf(t, "perfect").Start(game, 1).Choose(ctx, game.Start())
	require.NoError(t, err)
	assert.Contains(t, game.Start().Moves(), choice.Move)
}

func TestPerfectPlaysFromTheSolverThatItIsGiven(t *testing.T) {
	game := gameOf(t, "hare-and-hounds")
	choose := func(options solve.Options) (ai.Choice, error) {
		return playerOf(t, "perfect").WithSolver(solve.New(game, options)).Start(game, 1).Choose(t.Context(), game.Start())
	}
	choice, err := choose(solve.Options{})
	require.NoError(t, err)
	assert.Equal(t, 23, choice.WinsIn)

	_, err = choose(solve.Options{Method: solve.Search, Depth: 2, Memory: 16 << 20})
	assert.ErrorIs(t, err, ai.ErrUnsolved)
	assert.ErrorIs(t, err, solve.ErrHorizon)
}

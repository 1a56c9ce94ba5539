package session

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/ai"
)

func TestOnlyATrainedSeatAndItsHintsUseTheWeights(t *testing.T) {
	c := config(t, "tic-tac-toe", "", "human", "computer:depth=2")
	weights, _, err := ai.Train(t.Context(), c.Start.Game(), ai.TrainOptions{Time: 50 * time.Millisecond})
	require.NoError(t, err)
	c.Weights = weights
	s := begin(t, c)
	playerOf := func(task *Task) ai.Player { return task.searcher.(*searcher).player.WithSolver(nil) }
	hint, move := ai.Limits{Time: hintTime}, ai.Limits{Depth: 2}

	assert.Equal(t, ai.Computer(hint), playerOf(s.BeginHint()))
	s.SetSeat(1, Seat{Player: ai.Trained(move, nil)})
	assert.Equal(t, ai.Trained(hint, weights), playerOf(s.BeginHint()))
	play(t, s, "b2")
	assert.Equal(t, ai.Trained(move, weights), playerOf(s.BeginMove()))
	s.SetWeights(nil)
	assert.Equal(t, ai.Computer(move), playerOf(s.BeginMove()))
}

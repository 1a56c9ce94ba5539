package api

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestThinkingEndsWhateverThePlayer(t *testing.T) {
	s := newService(Config{})
	s.config.SearchTimeout = time.Millisecond
	for _, player := range []string{"computer:1000h", "computer:depth=1000"} {
		reply := post(t, s, playRequest{rulesRequest: rulesRequest{Game: "chess", Source: shippedSource(t, "chess")}, Action: "think", Progress: progress{Players: []string{player}}})
		assert.Len(t, reply.View.Progress.Moves, 1)
	}
}

func TestWorkEndsWhenThePageStopsWaiting(t *testing.T) {
	s := newService(Config{})
	s.config.SearchTimeout = 1000 * time.Hour
	r := playRequest{rulesRequest: rulesRequest{Game: "chess", Source: shippedSource(t, "chess")}, Action: "show", Progress: progress{Players: []string{"computer:1000h"}}}
	r.Progress, r.Action = post(t, s, r).View.Progress, "think"
	ctx, cancel := context.WithCancel(t.Context())
	cancel()

	reply, err := s.play(ctx, r)
	require.NoError(t, err)
	assert.Empty(t, reply.View.Progress.Moves)

	r.Progress.Moves = []string{"e2-e4"}
	_, err = s.play(ctx, r)
	assert.ErrorContains(t, err, "canceled")
	ctx, cancel = context.WithTimeout(t.Context(), 0)
	defer cancel()
	_, err = s.play(ctx, r)
	assert.ErrorContains(t, err, "take too long")
}

func TestAGameStopsAtTheLimitOfMoves(t *testing.T) {
	const shuttle = "game \"Shuttle\"\nboard { grid 2x1 }\nplayer one { piece man at a1 { step } }\nwithout goal repetition\n"
	moves := slices.Repeat([]string{"a1-b1", "b1-a1"}, maxMoves/2)
	reply := post(t, newService(Config{}), playRequest{rulesRequest: rulesRequest{Game: "chess", Source: shuttle}, Action: "play", Argument: "a1-b1", Progress: progress{Moves: moves}})
	assert.Contains(t, reply.Notice, "limit of 10000 moves")
	assert.Len(t, reply.View.Progress.Moves, maxMoves)
}

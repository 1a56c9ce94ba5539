package api

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// threats has x win at once on c1, draw on c2, and lose elsewhere.
const threats = "x: a1 b1; o: a2 b2; turn: x"

func askValues(t *testing.T, s *Service, game, start string) valuesReply {
	t.Helper()
	reply, err := s.values(t.Context(), playRequest{rulesRequest: rulesRequest{Game: game, Source: shippedSource(t, game)}, Progress: progress{Start: start}})
	require.NoError(t, err)
	return reply
}

func TestValuesComeBestFirst(t *testing.T) {
	reply := askValues(t, newService(Config{}), "tic-tac-toe", threats)
	require.Len(t, reply.Moves, 5)
	assert.Equal(t, valueView{Move: "@c1", Path: []string{"c1"}, Outcome: "win", Plies: 1, Sign: "+", Words: "wins in 1"}, reply.Moves[0])
	assert.Equal(t, "loses in 2", reply.Moves[4].Words)
}

func TestSolvingEndsAtItsLimit(t *testing.T) {
	s := newService(Config{})
	s.config.SolveTimeout = time.Nanosecond
	reply := askValues(t, s, "chess", "")
	assert.Contains(t, reply.Summary, "was not solved in")
	assert.Empty(t, reply.Moves)
}

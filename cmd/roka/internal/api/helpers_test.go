package api

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/rulesets"
)

// race is won by the first to make two steps.
const race = `game "Race"
setting goal = 3
board { grid 3x4 }
player south_side { piece runner at a1 { step forward } }
player north_side { piece runner at c4 { step forward } }
wins by arrival when mine in rank(goal)
`

var people = []string{"human", "human"}

func newService(config Config) *Service {
	config.Seed = func() uint64 { return 1 }
	return New(config)
}

// fileOf returns a file, and a function that saves another text in it.
func fileOf(name, text string) (File, func(string)) {
	var content atomic.Pointer[string]
	save := func(text string) { content.Store(&text) }
	save(text)
	return File{Name: name, Read: func() []byte { return []byte(*content.Load()) }}, save
}

func shippedSource(t *testing.T, game string) string {
	text, ok := rulesets.Source(game)
	require.True(t, ok)
	return string(text)
}

func post(t *testing.T, s *Service, r playRequest) playReply {
	t.Helper()
	reply, err := s.play(t.Context(), r)
	require.NoError(t, err)
	return reply
}

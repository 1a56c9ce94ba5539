package session

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// config sets up a shipped game, or the text of a ruleset. The sides that are
// given no seat are human.
func config(t *testing.T, game, position string, seats ...string) Config {
	t.Helper()
	src, shipped := rulesets.Source(game)
	if !shipped {
		src = []byte(game)
	}
	ruleset, err := lang.Load("test.roka", src, lang.WithResolver(rulesets.Resolve))
	require.NoError(t, err)
	compiled, err := interp.Compile(ruleset)
	require.NoError(t, err)
	c := Config{Start: compiled.Start()}
	if position != "" {
		c.Start, err = compiled.Position(position)
		require.NoError(t, err)
	}
	for side := range compiled.Players() {
		seat := Seat{Human: true}
		if side < len(seats) {
			seat, err = ParseSeat(seats[side])
			require.NoError(t, err)
		}
		c.Seats = append(c.Seats, seat)
	}
	return c
}

func begin(t *testing.T, c Config) *Session {
	t.Helper()
	s, err := New(c)
	require.NoError(t, err)
	return s
}

func newSession(t *testing.T, game, position string, seats ...string) *Session {
	t.Helper()
	return begin(t, config(t, game, position, seats...))
}

func click(t *testing.T, s *Session, cells ...string) {
	t.Helper()
	for _, cell := range cells {
		require.NoError(t, s.Click(cell))
	}
}

func play(t *testing.T, s *Session, moves ...string) {
	t.Helper()
	for _, move := range moves {
		require.NoError(t, s.Play(move))
	}
}

func run(t *testing.T, s *Session, task *Task) {
	t.Helper()
	require.NotNil(t, task)
	task.Run(t.Context())
	require.NoError(t, s.Finish(task))
}

// lit returns the cells that have a light.
func lit(s *Session, light view.Light) (cells []string) {
	lights := s.overlay().Lights
	for c := range s.program.Board.All().Cells() {
		if lights[c]&light != 0 {
			cells = append(cells, s.name(c))
		}
	}
	return cells
}

package session

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp"
)

func TestUndoGoesBackToThePersonsTurn(t *testing.T) {
	s := newSession(t, "tic-tac-toe", "", "random")
	require.ErrorIs(t, s.Play("a1"), ErrNotYourTurn)
	run(t, s, s.BeginMove())
	assert.False(t, s.CanUndo(), "only the computer has moved")
	assert.Nil(t, s.BeginMove())

	play(t, s, s.Legal()[0])
	run(t, s, s.BeginMove())
	moves := s.Moves()
	require.True(t, s.Undo())
	assert.Equal(t, moves[:1], s.Moves())
	require.True(t, s.Redo())
	assert.Equal(t, moves, s.Moves())
	assert.False(t, s.Redo())

	s.Undo()
	play(t, s, s.Legal()[1])
	assert.False(t, s.canRedo(), "a new move forgets the old line")
}

func TestUndoWithNoPersonIsOneMove(t *testing.T) {
	s := newSession(t, "tic-tac-toe", "", "random", "random")
	run(t, s, s.BeginMove())
	run(t, s, s.BeginMove())
	s.Undo()
	assert.Len(t, s.Moves(), 1)
	assert.False(t, s.Resign())
}

func TestUndoCancelsTheComputer(t *testing.T) {
	s := newSession(t, "chess", "", "human", "computer:1h")
	play(t, s, "e2-e4")
	task, done := s.BeginMove(), make(chan struct{})
	go func() {
		task.Run(t.Context())
		close(done)
	}()
	s.Undo()
	play(t, s, "d2-d4")
	<-done
	require.NoError(t, s.Finish(task))
	assert.Equal(t, []string{"d2-d4"}, s.Moves())
}

func TestHintIsShownAndNotPlayed(t *testing.T) {
	s := newSession(t, "tic-tac-toe", "x: a1 b1; o: a2 b2")
	run(t, s, s.BeginHint())
	assert.Equal(t, "@c1", s.Hint())
	assert.Equal(t, []string{"c1"}, lit(s, view.Hinted))
	play(t, s, s.Hint())
	assert.Empty(t, s.Hint())
	assert.Equal(t, "Game over: x won by row", s.Status())
	assert.Nil(t, s.BeginHint())
	require.ErrorIs(t, s.Click("c3"), interp.ErrOver)
}

func TestResignation(t *testing.T) {
	s := newSession(t, "tic-tac-toe", "", "human", "random")
	play(t, s, "b2")
	require.True(t, s.Resign(), "while the computer is to move")
	result, _ := s.Result()
	assert.Equal(t, interp.Result{Winner: "o", Losers: []string{"x"}, Reason: "resignation"}, result)
	assert.Nil(t, s.BeginMove())
	s.Undo()
	assert.False(t, s.Over())
	assert.Len(t, s.Moves(), 1)

	for game, status := range map[string]string{
		"peg-solitaire":    "Game over: solver lost by resignation",
		"chinese-checkers": "Game over: red resigned",
	} {
		s := newSession(t, game, "")
		s.Resign()
		assert.Equal(t, status, s.Status())
	}
}

func TestEveryChangeIsReported(t *testing.T) {
	c := config(t, "tic-tac-toe", "")
	c.Moves = []string{"a1"}
	var plies []int
	errFull := errors.New("the disk is full")
	c.OnChange = func(s *Session) error {
		if plies = append(plies, len(s.Moves())); len(plies) == 1 {
			return errFull
		}
		return nil
	}
	s := begin(t, c)
	play(t, s, "b2")
	require.ErrorIs(t, s.SaveError(), errFull)
	require.Error(t, s.Play("b2"))
	s.Undo()
	require.NoError(t, s.SaveError())
	s.Redo()
	s.Resign()
	s.Restart()
	s.SetSeat(0, Seat{})
	assert.Equal(t, []int{2, 1, 2, 2, 0, 0}, plies)
	assert.Equal(t, 1, s.Restarts())
	assert.False(t, s.Over())
}

func TestBadConfigIsRefused(t *testing.T) {
	for complaint, spoil := range map[string]func(*Config){
		"move 2":     func(c *Config) { c.Moves = []string{"a1", "a1"} },
		"2 sides":    func(c *Config) { c.Seats = nil },
		"not a side": func(c *Config) { c.Resigned = "z" },
	} {
		c := config(t, "tic-tac-toe", "")
		spoil(&c)
		_, err := New(c)
		require.ErrorContains(t, err, complaint)
	}
}

package session

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheHeadlineIsASentenceAndTheStatusKeepsTheGoalsName(t *testing.T) {
	s := newSession(t, "tic-tac-toe", "")
	require.NoError(t, s.PlayAll("b2 a1 c1 a3 a2 c2 b1 b3 c3"))
	assert.Equal(t, "Drawn: the board is full", s.Headline())
	assert.Equal(t, "Game over: drawn by full_board", s.Status())

	s = newSession(t, "fox-and-geese", "")
	assert.Equal(t, "To move: fox", s.Headline())
	require.True(t, s.Resign())
	assert.Equal(t, "The geese win by resignation", s.Headline())
}

package session

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Here x wins at once on c1, loses at once to o's row elsewhere, or blocks it on
// c2. Then o must block c1, x must block a3, and the last two cells draw.
const threats = "x: a1 b1; o: a2 b2; turn: x"

func appraise(t *testing.T, s *Session) Values {
	t.Helper()
	analysis := s.BeginAnalysis()
	require.True(t, s.Analysing())
	analysis.Run(t.Context())
	s.FinishAnalysis(analysis)
	values, ok := s.Values()
	require.True(t, ok)
	return values
}

func TestValuesOfEveryMove(t *testing.T) {
	s := newSession(t, "tic-tac-toe", threats)
	assert.Equal(t, "With perfect play the game is won by x in 1 move.\n"+
		"  @c1  wins in 1\n  @c2  draws\n  @a3  loses in 2\n  @b3  loses in 2\n  @c3  loses in 2\n", appraise(t, s).String())
	assert.Nil(t, s.BeginAnalysis(), "a position is solved once")

	play(t, s, "c2")
	_, known := s.Values()
	assert.False(t, known, "the values were of the position before")
	assert.Equal(t, "With perfect play the game is drawn.", appraise(t, s).Summary)
}

func TestValuesFollowTheMoveBeingEntered(t *testing.T) {
	s := newSession(t, "hare-and-hounds", "")
	assert.Len(t, appraise(t, s).Moves, 7)
	click(t, s, "b1")
	values, _ := s.Values()
	require.Len(t, values.Moves, 1)
	b2, _ := s.cell("b2")
	value, ok := s.ValueAt(b2)
	assert.True(t, ok)
	assert.Equal(t, "b1-b2", value.Move)
}

func TestAMoveCancelsTheAnalysis(t *testing.T) {
	s := newSession(t, "chess", "")
	analysis := s.BeginAnalysis()
	play(t, s, "e2-e4")
	analysis.Run(t.Context())
	s.FinishAnalysis(analysis)
	_, known := s.Values()
	assert.False(t, known)
	assert.False(t, s.Analysing())
}

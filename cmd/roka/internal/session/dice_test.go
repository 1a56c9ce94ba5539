package session

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/rulesets"
)

// rollsOf plays the first legal move at each decision, and returns the next rolls.
func rollsOf(t *testing.T, s *Session, n int) (rolls []string) {
	t.Helper()
	for len(rolls) < n {
		if !s.Rolling() {
			play(t, s, s.Legal()[0])
			continue
		}
		run(t, s, s.BeginMove())
		last, _ := s.Last()
		rolls = append(rolls, last.Text)
	}
	return rolls
}

func TestNoPlayerChoosesAnOutcome(t *testing.T) {
	s := newSession(t, "pig", "")
	require.ErrorIs(t, s.Play("roll:6"), ErrRolling)
	require.ErrorIs(t, s.Click("=roll:6"), ErrRolling)
	assert.Empty(t, s.Choices())
	assert.Nil(t, s.BeginHint())

	require.NoError(t, s.Replay("roll:2"))
	require.ErrorIs(t, s.PlayAll("roll roll:6"), ErrRolling)
	assert.Equal(t, []string{"roll:2", "roll"}, s.Moves())
}

func TestRollsFollowTheOdds(t *testing.T) {
	const games = 1600
	s, counts := newSession(t, "royal-game-of-ur", ""), map[string]int{}
	for range games {
		counts[rollsOf(t, s, 1)[0]]++
		s.Restart()
	}
	// Four coins fall in 16 ways. The margin is four standard deviations of the commonest total.
	for roll, ways := range map[string]int{"roll:0": 1, "roll:1": 4, "roll:2": 6, "roll:3": 4, "roll:4": 1} {
		assert.InDelta(t, games*ways/16, counts[roll], 78, roll)
	}
}

func TestUndoGoesBackToADecisionAndKeepsTheRolls(t *testing.T) {
	c := config(t, "backgammon", "")
	c.Moves = []string{"roll:2-1", "l2-j2", "l2-k2", "roll:6-6"}
	s := begin(t, c)
	later := rollsOf(t, s, 5)
	for s.Undo() {
		require.True(t, s.HumanToMove())
	}
	assert.Equal(t, []string{"roll:2-1"}, s.Moves())
	play(t, s, "a2-b1", "b1-c1")
	assert.Equal(t, append([]string{"roll:6-6"}, later...), rollsOf(t, s, 6))
}

func TestASaveKeepsTheRollsToCome(t *testing.T) {
	c := config(t, "pig", "")
	c.Seed = 5
	s := begin(t, c)
	rollsOf(t, s, 3)
	source, _ := rulesets.Source("pig")
	text, err := s.Save(record.Rules{Files: []record.File{{Name: "pig.roka", Text: source}}}, "")
	require.NoError(t, err)
	saved, _, err := record.Read(bytes.NewReader(text))
	require.NoError(t, err)

	c.Seed, c.DiceSeed, c.Moves = 6, saved.Seed, saved.Moves
	assert.Equal(t, rollsOf(t, s, 12), rollsOf(t, begin(t, c), 12))
}

func TestARollLeavesTheLastMoveLitAndAPassWaiting(t *testing.T) {
	c := config(t, "royal-game-of-ur", "")
	c.Moves = []string{"roll:2", "@c1", "roll:0"}
	s := begin(t, c)
	assert.Equal(t, []string{"c1"}, lit(s, view.Moved))
	assert.Nil(t, s.BeginMove())
	assert.Equal(t, map[string]string{"pass": "pass"}, offered(s))
}

func TestValuesWithDiceAreChances(t *testing.T) {
	// Only a 6 wins, so whoever rolls next wins 1/6 + 25/36 * 1/6 + ... = 6/11 of the games.
	s := newSession(t, "die pips = 1 to 6\nplayer one\nplayer two\nmoves { roll pips }\npasses when stuck\nwins by six when pips = 6 and not just moved", "")
	require.NoError(t, s.Replay("roll:1"))
	assert.Equal(t, "With perfect play the chances of winning are one 45.5% and two 54.5%.\n  pass  wins 45.5%\n", appraise(t, s).String())
}

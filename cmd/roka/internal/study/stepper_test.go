package study

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func TestStepperPlaysTheGamesOfItsPlan(t *testing.T) {
	source, _ := rulesets.Source("tic-tac-toe")
	ruleset, err := lang.Load("a.roka", source)
	require.NoError(t, err)
	game, err := interp.Compile(ruleset)
	require.NoError(t, err)
	plan := Plan{
		Options: Options{Players: []string{"computer:easy", "computer:easy"}, Games: 12, Seed: 3, MaxPlies: 20, Opening: 1},
		Entries: []CompiledEntry{{Entry: Entry{Game: "a", Sides: game.Players()}, Start: game.Start()}}, Shard: Shard{1, 1}, Threads: 2,
	}
	whole := plan.NewResults()
	require.NoError(t, plan.Play(t.Context(), whole, func() {}))

	stepper, err := NewStepper(plan)
	require.NoError(t, err)
	steps := 0
	for ; stepper.Played() < stepper.Planned(); steps++ {
		require.NoError(t, stepper.Advance(t.Context(), 0))
	}
	assert.Greater(t, steps, plan.Games)
	for i := range whole.games {
		whole.games[i].firstMove = "" // The page has no use for it.
	}
	assert.Equal(t, whole.stats(), stepper.stats())
	assert.Equal(t, whole.games, stepper.games)
}

func TestAnswerClaimsNoMoreThanTheGamesShow(t *testing.T) {
	for want, wins := range map[string][]int{
		"It is not fair: the a side wins 90%":                            {90, 10},
		"It is not quite fair: the b side wins 55%":                      {450, 550},
		"It looks fair: the a side wins 52%":                             {52, 48},
		"It may not be fair: the a side wins 100%":                       {5, 0},
		"There are too few wins to tell: the a side wins 75%":            {3, 1},
		"It is not fair: the a side wins 46% (37 to 56), and the c side": {46, 44, 10},
		"This game for one is won in 100%":                               {7},
	} {
		res := Results{entries: []Entry{{Game: "g", Sides: []string{"a", "b", "c"}[:len(wins)]}}}
		for side, count := range wins {
			for range count {
				res.games = append(res.games, gameResult{winner: side})
			}
		}
		assert.Contains(t, res.Answer(600).Sentence, want)
	}
}

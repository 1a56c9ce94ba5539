package ai_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// lastThrow is won on reaching 6 exactly, and lost beyond. A player adds the throw, or else 1.
const lastThrow = `board { grid 1x1 }; player a; player b; counter total
	dice throw = 2 of 1, 2
	moves { roll throw; add throw to total as far; add 1 to total as near }
	wins when total = 6 and just moved
	loses when total > 6 and just moved`

func TestEveryPlayerRollsByTheOdds(t *testing.T) {
	state := gameOf(t, lastThrow).Start()
	for _, player := range []string{"random", "computer:easy", "computer:1h", "perfect"} {
		mind, counts := playerOf(t, player).Start(state.Game(), 1), map[string]int{}
		for range 1000 {
			choice, err := mind.Choose(t.Context(), state)
			require.NoError(t, err)
			counts[state.MoveText(choice.Move)]++
		}
		assert.InDeltaMapValues(t, map[string]int{"roll:2": 250, "roll:3": 500, "roll:4": 250}, counts, 55, player)
	}
}

func TestOnlyWhatNoRollCanChangeIsForced(t *testing.T) {
	game := gameOf(t, lastThrow)
	// At 3, going on to 5 loses. Going to 4 loses only to a throw of 2, which is one in four.
	gamble := stateOf(t, game, "", "roll:3 far roll:2")
	for _, player := range []string{"computer:nodes=1000", "computer:depth=3", "perfect"} {
		choice := choiceOf(t, player, gamble, 1)
		assert.Equal(t, "near", gamble.MoveText(choice.Move), player)
		assert.Equal(t, []int{500, 0, 0, 1}, []int{choice.Score, choice.WinsIn, choice.LosesIn, len(choice.Line)}, player)
	}
	// At 4 with a throw of 3, the other wins from 5 whatever is thrown.
	assert.Equal(t, 3, choiceOf(t, "computer:nodes=1000", stateOf(t, game, "", "roll:4 far roll:3"), 1).LosesIn)
}

// From 4, a lone player wins by adding a throw of 2, or else by adding 1 twice.
func TestALonePlayerWithDice(t *testing.T) {
	game := gameOf(t, strings.Replace(lastThrow, "player b; ", "", 1))
	state := stateOf(t, game, "", "roll:4 far roll:3")
	choice := choiceOf(t, "computer:nodes=1000", state, 1)
	assert.Equal(t, "near", state.MoveText(choice.Move))
	assert.Equal(t, 3, choice.WinsIn)
}

// A roll risks a sixth of the pot to gain 20/6 points. Against 99, rolling on is the only hope.
func TestPigHoldsOnlyWhenItPays(t *testing.T) {
	game := gameOf(t, "pig")
	for position, want := range map[string]string{"pot: one 4": "roll", "pot: one 60": "hold", "pot: one 60; score: two 99": "roll"} {
		state := stateOf(t, game, position+"; pips: 4", "")
		assert.Equal(t, want, state.MoveText(choiceOf(t, "computer:nodes=5000", state, 1).Move), position)
	}
}

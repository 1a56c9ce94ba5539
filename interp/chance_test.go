package interp_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

// rolling is a game with no board, in which each die adds its pips to a pot.
func rolling(t testing.TB, dice string) *interp.Game {
	return compile(t, `game "Rolls"; dice pips = `+dice+`; counter pot; player a; player b
		moves { roll pips; use pips as n then add n to pot }`)
}

func TestOddsAreThoseOfTheDice(t *testing.T) {
	state := rolling(t, "4 of 0, 1").Start()
	require.True(t, state.Game().HasChance())
	require.True(t, state.Chance())
	want := map[string]float64{"roll:0": 1.0 / 16, "roll:1": 4.0 / 16, "roll:2": 6.0 / 16, "roll:3": 4.0 / 16, "roll:4": 1.0 / 16}
	odds, drawn, rng := map[string]float64{}, map[string]float64{}, rand.NewPCG(1, 2)
	for _, move := range state.Moves() {
		odds[state.MoveText(move)] = state.Odds(move)
	}
	const rolls = 4000
	for range rolls {
		move, _ := state.RandomMove(rng)
		drawn[state.MoveText(move)] += 1.0 / rolls
	}
	assert.Equal(t, want, odds)
	assert.InDeltaMapValues(t, want, drawn, 0.03)

	play(t, state, "3")
	assert.False(t, state.Chance())
	assert.Zero(t, state.Odds(state.Moves()[0]))
	assert.Equal(t, map[string][]int{"pips": {1, 1, 1, 0}}, state.Position().Dice())
	assert.Equal(t, map[string]interp.Counter{"pot": {interp.PerGame, []int{0}}}, state.Position().Counters())
	assert.False(t, shipped(t, "tic-tac-toe").HasChance())
}

func TestRollsAreReadInAList(t *testing.T) {
	game := rolling(t, "2 of 1 to 6")
	for _, list := range []string{"roll:6-5 5 6", "6-5 5 6", "1. 5-6 2. 5 3. 6", "65, 5, 6", "ROLL:56 5 6"} {
		played, err := game.Start().PlayMoves(list)
		require.NoError(t, err, list)
		assert.Equal(t, []string{"roll:6-5", "5", "6"}, played, list)
	}
	for _, typed := range []string{"7-1", "6", "655", "a1", ""} {
		_, err := game.Start().ParseMove(typed)
		require.ErrorIs(t, err, interp.ErrIllegalMove, typed)
		assert.ErrorContains(t, err, "a must roll, and the dice can give 1-1, 2-1, 2-2, 3-1 and so on up to 6-6")
	}
}

func TestDiceInPositions(t *testing.T) {
	for _, c := range []struct {
		dice, typed, written string
		pips                 []int
	}{
		{"2 of 1 to 6 doubles twice", "5 6", "6 5", []int{6, 5}},
		{"2 of 1 to 6 doubles twice", "5-6", "6 5", []int{6, 5}},
		{"2 of 1 to 6 doubles twice", "3-3", "3 3 3 3", []int{3, 3, 3, 3}},
		{"2 of 1 to 6 doubles twice", "3, 3", "3 3", []int{3, 3}},
		{"2 of 1 to 12", "12", "12", []int{12}},
		{"4 of 0, 1", "1", "1", []int{1, 0, 0, 0}},
		{"4 of 0, 1", "0 1 0 1", "2", []int{1, 1, 0, 0}},
		{"4 of 0, 1", "1 left", "1 left", []int{1}},
	} {
		state := position(t, rolling(t, c.dice), "pips: "+c.typed)
		assert.Equal(t, c.pips, state.Position().Dice()["pips"], c.typed)
		assert.Equal(t, "turn: a; pips: "+c.written, state.String())
	}
	game := rolling(t, "2 of 1 to 6 doubles twice")
	for _, typed := range []string{"7", "6 6 5", "2 2 2 2 2", "six", "0-1"} {
		_, err := game.Position("pips: " + typed)
		assert.ErrorContains(t, err, `at "pips: `+typed+`": the dice cannot show that; they can give 1-1, 2-1`)
	}
}

func FuzzPositionsWithDiceAndStacks(f *testing.F) {
	game := compile(f, `game "All"; board { grid 3x3 }; dice pips = 2 of 1 to 12 doubles twice; player a; player b
		moves { roll pips }; piece man { stack }; piece king`)
	for _, seed := range []string{"pips: 6-5", "pips: 12 left", "a1 b1: 2 a man, b king; a: man c3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if state, err := game.Position(text); err == nil {
			assert.Equal(t, state.Hash(), position(t, game, state.String()).Hash())
		}
	})
}

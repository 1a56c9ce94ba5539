package zrf_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/interp/solve"
)

// diceRace compiles the game with a die, varied by some parts.
func diceRace(t *testing.T, parts string) *interp.Game {
	text, err := os.ReadFile("testdata/dice.zrf")
	require.NoError(t, err)
	return compile(t, string(text)+"(variant (default) "+parts+")")
}

func TestTheNextSeatRollsForARandomPlayer(t *testing.T) {
	game := diceRace(t, "")
	assert.Equal(t, []string{"White", "Black"}, game.Players())
	for _, c := range []struct {
		moves, mover string
		odds         float64
	}{{"", "White", 1.0 / 3}, {"z-x", "White", 0}, {"z-x a1-b1", "Black", 1.0 / 3}} {
		state := after(t, game, c.moves)
		assert.Equal(t, c.mover, game.Players()[state.Turn()], c.moves)
		assert.Equal(t, c.odds > 0, state.Chance(), c.moves)
		assert.InDelta(t, c.odds, state.Odds(state.Moves()[0]), 1e-9, c.moves)
	}
}

func TestChancesWithRandomPlayers(t *testing.T) {
	const noDie = "(board-setup (White (Runner a1)) (Black (Runner a2)))"
	const againstChance = `(players White ?Black ?Dice) (turn-order ?Dice White ?Dice ?Black) (board (track ?Black))
		(board-setup (White (Runner a1)) (?Black (Runner a2)) (?Dice (Die z)))`
	// Black gets home first only if White goes one cell, and Black two: 1/3 of 2/3.
	for parts, chances := range map[string][]float64{
		"": {7.0 / 9, 2.0 / 9},
		againstChance + "(win-condition (White ?Black) (absolute-config Runner (home)))":           {7.0 / 9},
		againstChance + "(loss-condition (White ?Black) (absolute-config Runner (home)))":          {2.0 / 9},
		noDie + "(loss-condition (White Black) stalemated)":                                        {0, 0},
		noDie + "(turn-order ?Dice White) (loss-condition (?Dice) stalemated)":                     {1},
		noDie + "(turn-order (White ?Dice) Black ?Dice) (loss-condition (White Black) stalemated)": {0, 1},
	} {
		game := diceRace(t, parts)
		a, err := solve.New(game, solve.Options{}).Solve(t.Context(), game.Start())
		require.NoError(t, err, parts)
		assert.InDeltaSlice(t, chances, a.Chances, 1e-6, parts)
	}
}

func TestCheckDoesNotStopARoll(t *testing.T) {
	const check = `(players White Black ?Dice) (turn-order ?Dice White Black) (loss-condition (White Black) (checkmated King))
		(piece (name Pip) (drops ((verify (position? c3)) add)))`
	for _, c := range []struct{ more, roll string }{
		{"(board-setup (White (King a1)) (Black (King c1) (Man a2)) (?Dice (Pip off 1)))", "@c3"},
		{`(board-setup (White (King a1)) (Black (King c1) (Man a2))) (option "pass turn" forced)`, "pass"},
	} {
		assert.Equal(t, []string{c.roll}, legal(compile(t, varied(t, check+c.more)).Start()))
	}
}

func TestASaveReplaysItsRolls(t *testing.T) {
	rules, err := os.ReadFile("testdata/dice.zrf")
	require.NoError(t, err)
	save, err := os.ReadFile("testdata/dice.zsg")
	require.NoError(t, err)
	game, state, err := record.ReadZillions(bytes.NewReader(save), func(name, _ string) ([]record.Rules, error) {
		return []record.Rules{{Files: []record.File{{Name: name, Text: rules}}}}, nil
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"z-x", "a1-b1", "x-y", "a2-c2"}, game.Moves)
	result, _ := state.Result()
	assert.Equal(t, "Black", result.Winner)
}

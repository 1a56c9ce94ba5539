package rulesets_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Each test here is named for the rule that other engines have got wrong.

func TestAChainDoesNotStopBeforeItsLastCapture(t *testing.T) {
	state := begin(t, "english-draughts", "black: man b2 d4 f6 b8; white: man a1; turn: white")
	assert.Equal(t, []string{"a1xc3xe5xg7"}, legal(state))
	for _, short := range []string{"a1xc3", "a1xc3xe5"} {
		_, err := state.ParseMove(short)
		assert.Error(t, err, short)
	}
	play(t, state, "a1xc3xe5xg7")
	assert.Equal(t, "black: man b8; white: man g7; turn: black", state.String())
}

func TestAKingsChainMayReturnToItsStartingCell(t *testing.T) {
	state := begin(t, "english-draughts", "black: man b4 b6 d4 d6 h8; white: king c3; turn: white")
	assert.Equal(t, []string{"c3xa5xc7xe5xc3", "c3xe5xc7xa5xc3"}, legal(state))
	play(t, state, "c3xa5xc7xe5xc3")
	assert.Equal(t, "black: man h8; white: king c3; turn: black", state.String())

	state = begin(t, "international-draughts", "white: king c3; black: man b4 b6 d4 d6 j10; turn: white")
	play(t, state, "c3xa5xc7xe5xc3")
	assert.Equal(t, "white: king c3; black: man j10; turn: black", state.String())
}

func TestARepetitionNeedsTheSamePlayerToMove(t *testing.T) {
	state := begin(t, "fox-and-geese-diagonal", "fox: c1; geese: c6:e7; turn: fox")
	start := state.Hash()

	// The fox comes home in three moves, and the goose in two.
	play(t, state, "c1-d1 d6-d5 d1-d2 d5-d6 d2-c1")
	assert.Equal(t, "fox: c1; geese: c6 c7 d6 d7 e6 e7; turn: geese", state.String())
	assert.NotEqual(t, start, state.Hash())
	assert.Equal(t, 1, state.Repetitions())

	play(t, state, "c6-c5 c1-c2 c5-c6 c2-c1")
	assert.Equal(t, "none", outcome(state), "the pieces stand so for the third time, but the geese move for the second")

	play(t, state, "e6-e5 c1-c2 e5-e6 c2-c1")
	assert.Equal(t, "draw", outcome(state))
}

func TestASinglePieceIsConnected(t *testing.T) {
	state := begin(t, "lines-of-action", "black: a1 c4 f1; white: c2 h8; turn: black")
	play(t, state, "c4xc2")
	assert.Equal(t, "white", outcome(state))
}

func TestTheThroneIsHostileToTheRightSide(t *testing.T) {
	for _, c := range []struct{ name, before, move, after string }{
		{
			"with the king on it, not to a guard",
			"attackers: a4; defenders: king f6, guard f5; turn: attackers", "a4-f4",
			"attackers: f4; defenders: king f6, guard f5; turn: defenders",
		},
		{
			"with the king on it, to a soldier",
			"attackers: b9 f5; defenders: king f6, guard a4; turn: defenders", "a4-f4",
			"attackers: b9; defenders: king f6, guard f4; turn: attackers",
		},
		{
			"empty, to a guard",
			"attackers: a4; defenders: king h8, guard f5; turn: attackers", "a4-f4",
			"attackers: f4; defenders: king h8; turn: defenders",
		},
		{
			"empty, to a soldier",
			"attackers: b9 f5; defenders: king h8, guard a4; turn: defenders", "a4-f4",
			"attackers: b9; defenders: king h8, guard f4; turn: attackers",
		},
	} {
		for _, game := range []string{"fetlar", "copenhagen"} {
			state := begin(t, game, c.before)
			play(t, state, c.move)
			assert.Equal(t, tidy(c.after), tidy(state.String()), "%s: %s", game, c.name)
		}
	}
}

func TestOneMoveMakesBothItsCaptures(t *testing.T) {
	for _, game := range []string{"tablut", "hnefatafl", "fetlar", "copenhagen"} {
		state := begin(t, game, "attackers: a3 e3 c1; defenders: king h8, guard b3 d3; turn: attackers")
		play(t, state, "c1-c3")
		assert.Equal(t, "attackers: a3 c3 e3; defenders: king h8; turn: defenders", state.String(), game)
	}
}

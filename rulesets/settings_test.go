package rulesets_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/lang"
)

// A ruleset's own tests see only its default settings, so the others are here.

func TestSettingsChangeTheMoves(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ game, setting, value, position, moves, legal string }{
		{"wolf-and-4-dogs", "dog_ways", "diagonal", "wolf: a1; dogs: e5; turn: dogs", "", "e5-d4 e5-f4 e5-d6 e5-f6"},
		{"wolf-and-4-dogs", "pack", "d8", "", "e1-d2", "d8-c7 d8-e7"},
		{"wolf-and-4-dogs", "pack_size", "1", "", "e1-d2", "b8-a7 b8-c7"},
		{"fox-and-geese", "flock_size", "5", "", "d4-d3", "c6-c5 d6-d5 d6-e6 e7-e6"},
		{"fox-and-geese-17", "flock", "c7:e6", "", "d4-d3", "c6-c5 d6-d5 e6-e5"},
		{"wolf-and-12-dogs", "wolf_ways", "northeast", "wolf: c3; dogs: d4 b4; turn: wolf", "", "c3xe5"},
		{"spider-web", "brood", "2", "", "@c1 @c2", "@a1 @a2 @a3 @a4 @a5 @a6"},
		{"peg-solitaire", "gap", "c1", "", "", "c3xc1 e1xc1"},
		{"nine-mens-morris", "flying", "no", "white: a1 a7 g7; black: a4 d7 g4; turn: white", "", "a1-d1"},
		{"ataxx", "reach", "leaps(2, 2)", "black: a1; white: g7; turn: black", "", "@a2 @b1 @b2 a1-c3"},
	} {
		t.Run(c.game+"/"+c.setting, func(t *testing.T) {
			state := begin(t, c.game, c.position, lang.WithSetting(c.setting, c.value))
			play(t, state, c.moves)
			assert.ElementsMatch(t, strings.Fields(c.legal), legal(state))
		})
	}
}

func TestSettingsChangeTheResult(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ game, setting, value, position, moves, outcome string }{
		{"fox-and-geese", "fewest", "1", "fox: d4; geese: d5 c7; turn: fox", "d4xd6", "none"},
		{"sheep-and-leopards", "kills", "1", "", "@b2 a1xc3", "leopards"},
		{"sheep-and-leopards", "flock", "10", "", "@b2 a1xc3", "none"},
		{"rebels", "remnant", "15", "", "c3-c2 b1-b2 c2-c3 a1-b1 c3xa1", "policeman"},
		{"tic-tac-toe", "length", "2", "", "@a1 @c3 @a2", "x"},
		{"connect-four", "length", "3", "", "@a1 @a2 @b1 @b2 @c1", "red"},
		{"gomoku", "length", "6", "black: a1:d1; white: a3:d3; turn: black", "@e1", "none"},
		{"nine-mens-morris", "men", "3", "", "@a1 @b2 @a4 @b4 @a7xb2", "white"},
		{"peg-solitaire", "finish", "board", "solver: d2 d3; turn: solver", "d3xd1", "solver"},
	} {
		t.Run(c.game+"/"+c.setting, func(t *testing.T) {
			state := begin(t, c.game, c.position, lang.WithSetting(c.setting, c.value))
			play(t, state, c.moves)
			assert.Equal(t, c.outcome, outcome(state))
		})
	}
}

func TestParachuteReserve(t *testing.T) {
	state := begin(t, "lines-of-action-parachute", "", lang.WithSetting("reserve", "1"))
	play(t, state, "h2-g1@d4")
	assert.Equal(t, "black: a3 a5 a7 g1 h4 h6; white: a2 a4 a6 d4 h3 h5 h7, 1 in hand; turn: white", state.String())
}

func TestHexSwap(t *testing.T) {
	const cells = 11 * 11
	for first, mirrored := range map[string]string{"b5": "e2", "c3": "c3"} {
		state := begin(t, "hex", "", lang.WithSetting("swap", "yes"))
		play(t, state, "@"+first)
		assert.Len(t, state.Moves(), cells, "every empty cell, and the swap")

		play(t, state, "x"+first+"@"+mirrored+"=swap")
		assert.Equal(t, "black: ; white: "+mirrored+"; turn: black", state.String())
		assert.Len(t, state.Moves(), cells-1, "black cannot swap back")

		play(t, state, "@k1")
		assert.Len(t, state.Moves(), cells-2, "white cannot swap again")
	}
}

func TestChessMaterial(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ white, black, outcome string }{
		{"", "", "draw"},
		{"knight c3", "", "draw"},
		{"", "bishop f8", "draw"},
		{"bishop c1 e3", "bishop f8", "draw"},
		{"bishop f1", "bishop f8", "none"},
		{"knight c3", "knight f6", "none"},
		{"knight c3", "bishop f8", "none"},
		{"pawn c3", "", "none"},
	} {
		position := "white: king e1, " + c.white + "; black: king e8, " + c.black
		assert.Equal(t, c.outcome, outcome(begin(t, "chess", position, lang.WithSetting("material_draws", "yes"))), position)
	}
}

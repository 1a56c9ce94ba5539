package interp_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang/zrf"
)

func resultText(t *testing.T, state *interp.State) string {
	result, over := state.Result()
	require.True(t, over, state)
	return state.ResultText(result)
}

func TestAResultIsASentence(t *testing.T) {
	const game = `board { grid 3x1 }
player FIRST { piece PIECE at a1 { step east } }
player black { piece man at c1 }
`
	for _, c := range []struct{ first, piece, goal, want string }{
		{"white", "man", "", "White wins: Black cannot move"},
		{"fox", "fox", "wins by feast \"`enemy`'s time is up.\" when mine in b1", "The fox wins: Black's time is up"},
		{"geese", "goose", "wins by x \"`mine` has got there\" when mine in b1", "The geese win: the geese have got there"},
		{"white", "pawn", "wins when just moved and (no enemy or pawn in beside(man))", "White wins: the pawn is next to the man"},
		{"white", "man", "draws by no_room when no white in a1", "Drawn by no room"},
		{"white", "man", "counter n = 1; draws by long_odds when n > 0 and mine in b1", "Drawn by long odds"},
		{"white", "man", "counter n = 1; wins when n > 0 and mine in b1", "White wins"},
		{"one", "man", "", "Player one wins: Black cannot move"},
		{"white", "man", "without goal blockade", "Drawn by deadlock"},
	} {
		state := compile(t, strings.NewReplacer("FIRST", c.first, "PIECE", c.piece).Replace(game)+c.goal).Start()
		play(t, state, "a1-b1")
		assert.Equal(t, c.want, resultText(t, state))
	}
}

func TestThePlayerOfAPuzzleIsYou(t *testing.T) {
	state := compile(t, "board { grid 2x1 }; player solver { piece peg at a1 { step east } }").Start()
	play(t, state, "a1-b1")
	assert.Equal(t, "You lost: you cannot move", resultText(t, state))
}

func TestTheResultOfAZillionsGameIsASentence(t *testing.T) {
	for goal, want := range map[string]string{
		"(win-condition (X O) (relative-config Man e Man))": "X wins: X has 2 in a row",
		"(count-condition stalemated)":                      "X wins: X has the most pieces",
		"":                                                  "Drawn: O cannot move",
	} {
		file, err := zrf.Parse("line.zrf", []byte(`(game (players X O) (turn-order X O)
  (board (grid (start-rectangle 0 0 9 9) (dimensions ("a/b/c" (9 0)) ("1" (0 9))) (directions (e 1 0))))
  (board-setup (X (Man off 2)) (O (Man off 2)))
  (piece (name Man) (drops ((verify empty?) add)))`+goal+`)`), nil)
		require.NoError(t, err)
		ruleset, err := file.Load(1)
		require.NoError(t, err)
		game, err := interp.Compile(ruleset)
		require.NoError(t, err)
		state := game.Start()
		play(t, state, "@a1 @c1 @b1")
		assert.Equal(t, want, resultText(t, state))
	}
}

package zrf_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

const (
	// facing lets White capture on b1 at once.
	facing = "(board-setup (White (Man a1)) (Black (Man b1) (King c3))) "
	// frozen leaves Black a piece that cannot move.
	frozen = "(piece (name King)) (board-setup (White (Man a1 b1)) (Black (King c3))) "
	// twice brings the start back for the third time, by a move of Black's.
	twice = "a1-a2 c3-c2 a2-a1 c2-c3 a1-a2 c3-c2 a2-a1 c2-c3"
	// alone is a puzzle.
	alone = "(turn-order White) "
	// dropping has each side drop men on empty cells.
	dropping = "(piece (name Man) (drops ((verify empty?) add))) (board-setup (White (Man off 5)) (Black (Man off 5))) "
)

// Each game must go on until its last move, or playing that would fail.
func TestGoals(t *testing.T) {
	for name, c := range map[string]struct{ rules, moves, want string }{
		"every listed position":              {dropping + "(win-condition (White) (absolute-config Man (b2 a2)))", "@a2 @c3 @b2", "White by position"},
		"a position, and anywhere in a zone": {dropping + "(win-condition (White) (absolute-config Man (a1 far)))", "@b3 @c3 @a1", "White by position"},
		"a position within a zone":           {"(win-condition (White) (absolute-config Man (a3 far)))", "a1-a2 c3-c2 a2-a3", "White by position"},
		"none of the listed positions":       {frozen + "(pass-turn forced) (win-condition (White) (absolute-config (not Man) (a1 b1)))", "a1-a2 pass b1-b2", "White by position"},
		"a bare position":                    {"(win-condition (White) (absolute-config Man a2))", "a1-a2", "White by position"},
		"any listed piece":                   {"(win-condition (White) (absolute-config King Man (a2)))", "a1-a2", "White by position"},
		"only one's own":                     {"(win-condition (White) (absolute-config Man (c2)))", "a1-a2 c3-c2", ""},
		"each its own zone":                  {"(win-condition (White Black) (absolute-config Man (far)))", "a1-a2 c3-c2 a2-b2 c2-c1", "Black by position"},
		"an opponent's piece":                {"(loss-condition (White) (absolute-config (opponent Man) (c2)))", "a1-a2 c3-c2", "Black by position"},
		"anyone's piece":                     {"(draw-condition (White) (absolute-config (any-owner Man) (c2)))", "a1-a2 c3-c2", "nobody by position"},
		"an empty cell":                      {"(loss-condition (White) (absolute-config (not Man) (a1)))", "a1-a2", "Black by position"},
		"and, with not": {
			"(win-condition (White) (and (absolute-config Man (a2)) (not (absolute-config (opponent Man) (c3)))))", "a1-a2 c3-c2", "White by position",
		},
		"overlapping alternatives": {
			dropping + "(win-condition (White) (or (absolute-config Man (a1 b1)) (absolute-config Man (a1 a2))))", "@a1 @c3 @a2", "White by position",
		},
		"a list that is partly met at the start": {
			"(board-setup (White (Man a1 b2)) (Black (Man c3))) (win-condition (White) (absolute-config Man (a1 b1)))", "b2-a2 c3-c2 a2-b2 c2-c3 b2-b1", "White by position",
		},
		"a row":                  {dropping + "(win-condition (White Black) (or (relative-config Man n Man n Man) (relative-config Man e Man e Man)))", "@a1 @a2 @b1 @b2 @c3 @c2", "Black by pattern"},
		"a bent chain":           {dropping + "(win-condition (White) (relative-config Man e (opponent Man) n Man))", "@a1 @b1 @c1 @c3 @b2", "White by pattern"},
		"a gap":                  {dropping + "(win-condition (White) (relative-config Man n n Man))", "@a1 @c3 @a2 @b2 @b1 @c2 @b3", "White by pattern"},
		"a knight's move":        {dropping + "(win-condition (White) (relative-config Man n n e Man))", "@a1 @c3 @a3 @b2 @b3", "White by pattern"},
		"a step that must exist": {dropping + "(win-condition (White) (relative-config Man n))", "@a3 @c3 @a2", "White by pattern"},
		"a mirrored chain":       {dropping + "(win-condition (Black) (relative-config Man n (opponent Man)))", "@a2 @a1 @c1 @a3", "Black by pattern"},

		"no pieces of a type":      {facing + "(loss-condition (Black) (pieces-remaining 0 Man))", "a1xb1", "White by count"},
		"exactly so many":          {facing + "(loss-condition (Black) (pieces-remaining 3))", "a1xb1", ""},
		"everyone's pieces":        {facing + "(draw-condition (White) (total-piece-count 2))", "a1xb1", "nobody by count"},
		"reserves do not count":    {"(board-setup (White (Man a1)) (Black (Man b1 off 1))) (loss-condition (Black) (pieces-remaining 0))", "a1xb1", "White by count"},
		"reserves, by the option":  {`(board-setup (White (Man a1)) (Black (Man b1 c3 off 1))) (option "include off-pieces" true) (loss-condition (Black) (pieces-remaining 2))`, "a1xb1", "White by count"},
		"pieces yet to be dropped": {dropping + "(loss-condition (White Black) (pieces-remaining 0))", "@a1", "White by count"},
		"a total has no reserves":  {dropping + `(option "include off-pieces" true) (draw-condition (White) (total-piece-count 2))`, "@a1 @b1", "nobody by count"},
		"a count has no reserves": {
			`(board-setup (White (Man a1 b1)) (Black (Man c3 off 5))) (option "include off-pieces" true) (count-condition (total-piece-count 3))`, "a1-a2", "White by count",
		},
		"a total wins for the mover":  {dropping + "(win-condition (total-piece-count 2))", "@a1 @b1", "Black by count"},
		"a total loses for the mover": {dropping + "(loss-condition (total-piece-count 3 Man))", "@a1 @b1 @c1", "Black by count"},

		"a capture":              {facing + "(loss-condition (Black) (captured Man))", "a1xb1", "White by capture"},
		"a capture of another":   {facing + "(loss-condition (White Black) (captured King))", "a1xb1", ""},
		"stalemate is a draw":    {frozen, "a1-a2", "nobody by stalemate"},
		"stalemate loses":        {frozen + "(loss-condition (White Black) stalemated)", "a1-a2", "White by stalemate"},
		"stalemate wins":         {frozen + "(win-condition (Black) stalemated)", "a1-a2", "Black by stalemate"},
		"a pass is no stalemate": {frozen + "(pass-turn forced) (loss-condition (White Black) stalemated)", "a1-a2 pass", ""},
		"no check, no checkmate": {
			frozen + "(win-condition (Black) stalemated) (loss-condition (Black) (checkmated King))", "b1-b2", "Black by stalemate",
		},
		"checkmate": {
			"(piece (name King)) (board-setup (White (Man b2)) (Black (King c3))) (win-condition (Black) stalemated) (loss-condition (Black) (checkmated King))",
			"b2-b3", "White by checkmate",
		},

		"repetition is a draw": {"", twice, "nobody by repetition"},
		"repetition loses":     {"(loss-condition (White Black) repetition)", twice, "White by repetition"},
		"another's repetition": {"(loss-condition (White) repetition)", twice, "nobody by repetition"},
		"repetition ignores reserves": {
			"(piece (name Man) (drops (b2 add))) (board-setup (White (Man off 9)) (Black (Man off 9)))", "@b2 xb2@b2 xb2@b2 xb2@b2 xb2@b2", "nobody by repetition",
		},
		"a puzzle may repeat": {alone + "(loss-condition (White) repetition)", "a1-a2 a2-a1 a1-a2 a2-a1 a1-a2 a2-a1", ""},
		"most pieces":         {frozen + "(count-condition (White Black) stalemated)", "a1-a2", "White by count"},
		"equal pieces":        {"(count-condition (White Black) repetition)", twice, "nobody by count"},
		"a count when all must pass": {
			dropping + `(option "pass turn" forced) (count-condition stalemated)`, "@a1 @a2 @a3 @b1 @b2 @b3 @c1 @c2 @c3", "White by count",
		},

		"file order, not the mover's": {
			"(win-condition (Black) (absolute-config (opponent Man) (a2))) (win-condition (White) (absolute-config Man (a2)))", "a1-a2", "Black by position",
		},
		"the board before stalemate": {frozen + "(win-condition (Black) stalemated) (win-condition (White) (absolute-config Man (a2)))", "a1-a2", "White by position"},
		"not at the start":           {"(win-condition (Black) (absolute-config Man (c3)))", "a1-a2", "Black by position"},
		"a neutral player's win": {
			"(players White Black Ball) (turn-order White (Black Ball)) (board-setup (White (Man a1)) (Ball (Man c3))) (win-condition (Ball) (absolute-config Man (c2)))",
			"a1-a2 c3-c2", "Black by position",
		},
	} {
		t.Run(name, func(t *testing.T) {
			game := compile(t, varied(t, c.rules))
			walked, err := interp.Compile(game.Ruleset(), interp.WalkerOnly())
			require.NoError(t, err)
			assert.Equal(t, c.want, outcome(after(t, game, c.moves)))
			assert.Equal(t, c.want, outcome(after(t, walked, c.moves)))
		})
	}
}

func outcome(state *interp.State) string {
	result, over := state.Result()
	if !over {
		return ""
	}
	return cmp.Or(result.Winner, "nobody") + " by " + result.Reason
}

func TestAPieceThatCanBeMatedMayNotBeLeftAttacked(t *testing.T) {
	game := compile(t, varied(t, "(board-setup (White (King a1)) (Black (Man a3))) (loss-condition (White) (checkmated King))"))
	assert.Equal(t, []string{"a1-b1"}, legal(game.Start()))
}

func TestBeingStuckLosesAPuzzle(t *testing.T) {
	const stuck = alone + "(piece (name Man) (moves (n add))) "
	result, _ := after(t, compile(t, varied(t, stuck)), "a1-a2 a2-a3").Result()
	assert.Equal(t, interp.Result{Losers: []string{"White"}, Reason: "stalemate"}, result)
	assert.Equal(t, "White by stalemate", outcome(after(t, compile(t, varied(t, stuck+"(win-condition (White) stalemated)")), "a1-a2 a2-a3")))
}

func TestAnyPositionWillDoOnlyWhereAllCannotBeMeant(t *testing.T) {
	const (
		board = `(board (grid (dimensions ("a/b/c/d/e" (9 0)) ("3/2/1" (0 9))) (directions (n 0 -1) (s 0 1) (e 1 0) (w -1 0))))`
		rank  = "(Black (Man a3 b3 c3 d3 e3))) (win-condition (White) (absolute-config Man (a3 b3 c3 d3 e3)))"
		two   = "(board-setup (White (Man a2)) (Black (Man e3))) (win-condition (White) (absolute-config Man (a3 b3)))"
	)
	for rules, evidence := range map[string]string{
		two: "never enough pieces",
		two + "(piece (name King) (moves (n (add Man))))":       "",
		two + "(piece (name Man) (moves (n add) (s add-copy)))": "",
		two + "(piece (name King) (moves (n flip add)))":        "",
		"(board-setup (White (Man a2 a1 b1 c1 d1 e1)) " + rank:  "the rank on which the opponent starts",
		"(board-setup (White (Man a2 b1 c1 d1 e1)) " + rank:     "",
	} {
		game := compile(t, varied(t, board+rules))
		if reached := outcome(after(t, game, "a2a3")); evidence == "" {
			assert.Empty(t, reached, rules)
			assert.Empty(t, game.Ruleset().Warnings(), rules)
		} else {
			assert.Equal(t, "White by position", reached, rules)
			assert.ErrorContains(t, game.Ruleset().Warnings(), evidence)
		}
	}
}

package moves_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

func TestMistakesAreRefusedByName(t *testing.T) {
	for _, c := range []struct{ man, message, hint string }{
		{"(moves (n (varify empty?) add))", "`varify` is not an instruction, a macro, a direction or a position", "did you mean `verify`?"},
		{"(moves ((n add)))", "`n` takes no arguments", "a block has one pair of parentheses around it"},
		{"(moves (((verify empty?) add)))", "`((verify empty?) add)` is not an instruction", "a block has one pair of parentheses around it"},
		{"(moves (n (verify emty?) add))", "`emty?` is not a condition or an attribute", "did you mean `empty?`?"},
		{"(moves (n (verify) add))", "`verify` is incomplete", "write `(verify CONDITION)`"},
		{"(moves (n (verify empty? enemy?) add))", "`verify` does not take `enemy?`", "write `(verify CONDITION)`"},
		{"(moves (n else add))", "this `else` has no `if`", ""},
		{"(moves (n (add Kng)))", "there is no piece `Kng`", "did you mean `King`?"},
		{"(moves ((create Kng) add))", "there is no piece `Kng`", "did you mean `King`?"},
		{"(moves ((verify (in-zone? fra)) add))", "there is no zone `fra`", "did you mean `far`?"},
		{"(moves ((verify (position? zz99)) add))", "there is no position `zz99`", ""},
		{"(moves ((capture upwards) add))", "`upwards` is not a direction or a position", ""},
		{"(moves ((opposite upwards) add))", "there is no direction `upwards`", ""},
		{"(moves ((go home) add))", "`go` cannot go to `home`", "it takes `from`, `to`, `mark`, `last-from` or `last-to`"},
		{"(moves ((set-flag (f) true) add))", "`(f)` is not a name", ""},
		{"(drops (n from add))", "`from` in a drop is not supported, except after `cascade`", ""},
	} {
		t.Run(c.man, func(t *testing.T) {
			_, err := load("test.zrf", example{man: c.man, setup: "(White (Man a1 off 1))"}.text(), "")
			var found lang.Diagnostics
			require.ErrorAs(t, err, &found)
			require.Len(t, found, 1)
			assert.Equal(t, []any{2, c.message, c.hint}, []any{found[0].Line, found[0].Message, found[0].Hint})
		})
	}
}

func TestReadingsThatCannotBeKnownAreRefused(t *testing.T) {
	for message, e := range map[string]example{
		"`defended?` is supported only for": {
			man: "(moves (n (verify defended?) add))", forms: "(players White Black Red) (turn-order White Black Red)",
		},
		"`opposite` is not supported for `in`, which leads to r from several positions": {
			man:   "(moves ((opposite in) add))",
			forms: "(board (positions (p 0 0 9 9) (q 9 0 18 9) (r 18 0 27 9)) (links in (p r) (q r)))",
		},
	} {
		_, err := load("test.zrf", e.text(), "")
		assert.ErrorContains(t, err, message)
	}
}

func TestWarnings(t *testing.T) {
	for message, man := range map[string]string{
		"no block has the move type `jupm`, so the move ends here":     "(moves (move-type jump) (n (add-partial jupm)))",
		"`Man` is never dropped, because nobody has any off the board": "(drops (add))",
	} {
		game := compile(t, example{man: man, setup: "(White (Man a1))"}.text(), "")
		assert.ErrorContains(t, game.Warnings(), message)
	}
}

func TestEndlessLoopIsAnErrorAtItsLine(t *testing.T) {
	ruleset, err := load("test.zrf", example{man: "(moves ((while true n s) add))", setup: "(White (Man a1))"}.text(), "")
	require.NoError(t, err)
	for _, opts := range [][]interp.Option{nil, {interp.WalkerOnly()}} {
		_, err = interp.Compile(ruleset, opts...)
		assert.ErrorContains(t, err, `test.zrf:2:26: the rule "((while true n s) add)" needs more than`)
	}
}

func TestGameTooLargeIsRefused(t *testing.T) {
	var block strings.Builder
	for _, file := range "abcde" {
		fmt.Fprintf(&block, "(set-flag %c true) ", file)
	}
	// Each level of nesting writes the loops inside it out once more.
	nest := strings.Repeat("(while empty? add ", 90) + strings.Repeat(block.String(), 3000) + strings.Repeat(" add)", 90)
	_, err := load("test.zrf", example{man: "(moves (" + nest + "))", setup: "(White (Man a1))"}.text(), "")
	assert.ErrorContains(t, err, "the moves of this game are too large")
}

func TestATestThatNeverPassesExplainsARefusal(t *testing.T) {
	state := compile(t, file(
		"(piece (name Man) (moves (n add) (e (set-flag seen true) (verify false) add)))", "(board-setup (White (Man a1)))",
	), "").Start()
	why, err := state.Why("a1-b1")
	require.NoError(t, err)
	assert.Contains(t, why.Reason, "the condition `(verify false)` is not met")
}

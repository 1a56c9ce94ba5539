package plan_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/lang/zrf"
)

// No block here has legs, since each uses a flag.
func TestOriginsOfSearchedLines(t *testing.T) {
	load := func(block string) *core.Program {
		file, err := zrf.Parse("test.zrf", []byte(`(game (players White Black) (turn-order White Black)
			(board (grid (start-rectangle 0 0 10 10) (dimensions ("a/b/c/d" (10 0)) ("4/3/2/1" (0 10)))
				(directions (n 0 -1) (e 1 0))))
			(piece (name Man) (moves ((set-flag seen false) `+block+`)))
			(board-setup (White (Man a1)) (Black (Man d4)))
			(loss-condition (White Black) (checkmated Man)))`), nil)
		require.NoError(t, err)
		ruleset, err := file.Load(1)
		require.NoError(t, err)
		return opaque.Unwrap(ruleset).Program
	}
	for block, origins := range map[string][]string{
		"n e add":                  {"b3"},
		"n (while empty? n) add":   {"c1", "c2", "c3"},
		"(if empty? n else e) add": {"b4", "c3"},
		"n capture n add":          {"c2", "c3"},
		"n mark a1 (while (on-board? e) e flip) back add":         {"c3"},
		"(while (on-board? e) e mark) n back (verify enemy?) add": {"a4", "b4", "c4"},
	} {
		prog := load(block)
		assert.ElementsMatch(t, origins, names(prog, firstLine(prog).Attacks.Origins[cell(prog, "c4")]), block)
	}
	assert.Nil(t, firstLine(load("n (capture a1) add")).Attacks.Origins)
}

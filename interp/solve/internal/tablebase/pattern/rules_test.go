package pattern_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// Package tablebase holds the patterns to the move generator.

// compile returns the patterns of a shipped game, or else of a chase on a square
// board with some more statements.
func compile(t *testing.T, nameOrRules string) (*pattern.Rules, error) {
	t.Helper()
	src, shipped := rulesets.Source(nameOrRules)
	if !shipped {
		src = []byte(`game "Chase"; board { grid 4x4 }
			player cat { faces north; piece cat at a1 }
			player mice { faces south; piece mouse at c4 d4 { step } }
			` + nameOrRules)
	}
	ruleset, err := lang.Load("test.roka", src, lang.WithResolver(rulesets.Resolve))
	require.NoError(t, err)
	prog := opaque.Unwrap(ruleset).Program
	return pattern.Compile(t.Context(), prog, prog.Start, math.MaxUint64)
}

func TestSymmetriesAreThoseOfBothBoardAndRules(t *testing.T) {
	for game, want := range map[string]int{
		"fox-and-geese":    8,
		"fox-and-geese-17": 2, // The geese never step back.
		"spider-web":       12,
		"wolf-and-4-dogs":  1, // A mirror would turn the dark cells light.

		"piece cat { slide; chain jump }":                              8,
		"piece cat { step north or south }":                            4,
		"piece cat { step all except back }":                           2,
		"piece cat { step }; wins when mine in a1":                     2,
		"piece cat { step }; wins when mine in b1":                     1,
		"piece cat { step north or south; must step east or west }":    4,
		"piece cat { step; jump then jump north or south }":            4,
		"piece cat { step }; wins when mine in b1 d2 c4 a3":            4, // Turns, but no mirror.
		"piece cat { step north; step east; step (south or west) }":    8,
		"piece cat { step }; wins when lowest_rank(cat) > count(mice)": 2,
	} {
		rules, err := compile(t, game)
		require.NoError(t, err, game)
		assert.Len(t, rules.Symmetries(t.Context()), want, game)
	}
}

func TestLayersFollowThoseThatTheyLeadTo(t *testing.T) {
	rules, err := compile(t, "fox-and-geese")
	require.NoError(t, err)
	var geese []int8
	for _, layer := range rules.Layers {
		if len(layer.Phases) > 0 {
			geese = append(geese, layer.Material.Count[2])
		}
	}
	assert.Equal(t, []int8{5, 6, 7, 8, 9, 10, 11, 12, 13}, geese, "fewer than five have lost")
}

func TestAnUnsupportedGameIsRefusedWithTheReason(t *testing.T) {
	for game, want := range map[string]string{
		"peg-solitaire":    "it is not for two players",
		"tablut":           "it has more than 64 cells",
		"chess":            "it has more than 7 kinds of piece",
		"english-draughts": "its positions hold marks, counters or clocks",
		"lines-of-action":  "it has too many positions",

		"piece cat { step; must longest chain jump }":              "only the longest captures are legal",
		"piece cat { step }; passes when mine in edge":             "a player who can move may pass",
		"piece cat { step to empty except attacked }":              "it has a rule that cannot be run backwards",
		"piece cat { step; jump; drop; leave }; returns captures":  "its numbers of pieces can change and change back",
		"piece cat { chain (jump else step east or west) }":        "it has a move that may never end",
		"piece cat { step then repeat (face north) exactly 5000 }": "its rules are too intricate to be run backwards",
	} {
		_, err := compile(t, game)
		var unsupported *pattern.UnsupportedError
		if assert.ErrorAs(t, err, &unsupported, game) {
			assert.Equal(t, want, unsupported.Reason, game)
		}
	}
}

// snatch is a capture that the compiler does not know.
type snatch struct{ core.Capture }

func TestAnUnknownNodeIsRefusedByName(t *testing.T) {
	rules, err := compile(t, "piece cat { step }")
	require.NoError(t, err)
	prog := rules.Program
	line := &prog.Pieces[0].Lines[0]
	line.Action = core.Seq(core.At{}, line.Action, snatch{core.Capture{Cells: core.Cursor{}}})

	_, err = pattern.Compile(t.Context(), prog, prog.Start, math.MaxUint64)
	assert.ErrorContains(t, err, "the tablebase cannot handle the operation snatch")
}

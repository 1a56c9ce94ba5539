package lang_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/lang"
)

var forebears = map[string]string{"court": `
board """
K - . - k
|   |   |
P - . - p
"""
zone keep = b1
rule crown(prey = enemy) { step to empty or prey then become queen or rook }
player north { piece king "K"; piece pawn "P"; wins by first when pawn in keep }
player south { piece king "k"; piece pawn "p" }
piece king { step north or south; convert beside(here) to north }
piece pawn { crown }
piece queen { slide }
piece rook { slide orthogonal }
clock idle since pawn
colour north = red
wins by second when king in mine in keep and north in a1
loses by third when no mine in pawn`}

// Flatten itself refuses a text whose program differs from the variant's.
func TestFlatten(t *testing.T) {
	for name, c := range map[string]struct {
		variant string
		has     []string
	}{
		"a renamed player, whose name is also a direction": {
			"rename player north to white",
			[]string{"step north or south", "to white", "and white in a1", "colour white = red"},
		},
		"a renamed piece":            {"rename piece pawn to man", []string{"since man", "when man in keep", `piece man "P"`}},
		"a new symbol":               {`player north { piece king "Z" }`, []string{"Z - . - k"}},
		"a new start":                {"player north { piece pawn at b2 }", []string{". - . - p", `"P" at b2`}},
		"a later setup":              {"setup \"\"\"\nk . K\np . P\n\"\"\"", []string{". - . - .\n|   |   |\n. - . - .", "k . K"}},
		"a dropped piece":            {"without piece king", []string{". - . - .", "without piece king"}},
		"one player's dropped piece": {"player south { without piece queen }", []string{"piece queen; without piece queen"}},
		"an own goal after inherited shared ones": {
			"player south { wins by late when pawn in a2 }", []string{"when no mine in pawn # from court\n  wins by late"},
		},
		"standard goals dropped": {
			"without goal repetition\nplayer south { without goal blockade }", []string{"  without goal blockade", "\nwithout goal repetition"},
		},
		"a zone that makes a condition always true": {"zone keep = nowhere\nwithout goal first", []string{"keep = nowhere"}},
		"dice and own moves": {
			"die pips = 1 to 6\nmoves { roll pips }\nplayer south { moves { choose keep as rest } }", []string{"die pips = 1 to 6", "  moves { roll pips }"},
		},
		"stacks":            {"player north { piece pawn stacked 2 at b2 }", []string{`"P" stacked 2 at b2`, ". - . - p"}},
		"traits":            {"trait size = tall or short\nneutral box { piece block with size at b1:b2 }", []string{"at b1:b2 with size"}},
		"quotes in a title": {`game "A \"B\""` + "\nabout \"\"\"\n\"C\"\nD\"\n\"\"\"", []string{`game "A \"B\""`}},
	} {
		t.Run(name, func(t *testing.T) {
			text, err := lang.Flatten("heir.roka", []byte("extends \"court\"\n"+c.variant), from(forebears))
			require.NoError(t, err)
			for _, part := range c.has {
				assert.Contains(t, text, part)
			}
		})
	}
}

func TestFlattenRefusesWhatWouldPlayDifferently(t *testing.T) {
	parent := map[string]string{"hunt": `board { grid 3x3 }; rule strike(prey = enemy) { step to prey except king }
		player a { piece king at a1 { strike } }; player b { piece man at a2 }`}
	_, err := lang.Flatten("heir.roka", []byte(`extends "hunt"; rename piece king to prey`), from(parent))
	assert.ErrorContains(t, err, "cannot be written as one file")
}

func TestFlattenReportsMistakes(t *testing.T) {
	_, err := lang.Flatten("heir.roka", []byte("extends \"court\"\nzone keep = z9"), from(forebears))
	var mistakes lang.Diagnostics
	require.ErrorAs(t, err, &mistakes)
	assert.Equal(t, 2, mistakes[0].Line)
}

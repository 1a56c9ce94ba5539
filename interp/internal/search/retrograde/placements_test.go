package retrograde

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func TestCountsPositions(t *testing.T) {
	duel := func(move string) string {
		return "board { grid 4x1 }; player a { piece man at a1 }; player b { piece man at d1 }; piece man { " + move + " }"
	}
	for name, want := range map[string]float64{
		"hare-and-hounds": 165 * 8 * 2, "hex": math.Inf(1), "chess": math.Inf(1),
		duel("step"): 4 * 3 * 2,
		// Both pieces, either one, or neither.
		duel("step to empty or enemy"): (4*3 + 4 + 4 + 1) * 2,
		duel("jump"):                   (4*3 + 4 + 4 + 1) * 2,
		duel("step then flip"):         math.Inf(1),
		// Each cell is empty, or has a piece of either player.
		"board { grid 4x1 }; player a; player b; piece man unlimited in hand { drop }": 3 * 3 * 3 * 3 * 2,
	} {
		source, shipped := rulesets.Source(name)
		if !shipped {
			source = []byte(name)
		}
		ruleset, err := lang.Load("test.roka", source)
		require.NoError(t, err, name)
		prog := opaque.Unwrap(ruleset).Program
		assert.Equal(t, want, math.Round(PlacementsOf(prog).Count(prog.Start)), name)
	}
}

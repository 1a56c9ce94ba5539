package kernel_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

// The boards have bitboards of one word, of two, and of more. Random play makes no long rows.
func TestRowsOfEveryLength(t *testing.T) {
	for _, size := range []int{8, 11, 12} {
		for length := 2; length < size; length++ {
			ruleset, err := lang.Load("rows.roka", fmt.Appendf(nil, `game "Rows"; board { grid %[1]dx%[1]d }; player a; player b
				piece man { step }; wins by row when row(%[2]d)`, size, length))
			require.NoError(t, err)
			game, err := interp.Compile(ruleset)
			require.NoError(t, err)
			// wins puts men on cells that are stride apart in reading order, so a row may cross an edge.
			wins := func(first, stride, men int) bool {
				var cells []string
				for i := first; len(cells) < men; i += stride {
					cells = append(cells, fmt.Sprintf("%c%d", 'a'+i%size, 1+i/size))
				}
				state, err := game.Position("a: " + strings.Join(cells, " ") + "; turn: b")
				require.NoError(t, err)
				result, _ := state.Result()
				return result.Reason == "row"
			}
			for stride, first := range map[int]int{1: 0, size: 0, size + 1: 0, size - 1: size - 1} {
				assert.True(t, wins(first, stride, length), "%d by %d on %d", length, stride, size)
				assert.False(t, wins(first, stride, length-1), "%d by %d on %d", length-1, stride, size)
			}
			for _, stride := range []int{1, size + 1} {
				assert.False(t, wins(size-1, stride, length), "%d by %d over the edge of %d", length, stride, size)
			}
		}
	}
}

package draw_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// onePawn is the rest of a ruleset that is about its board.
const onePawn = `
player solo { piece pawn "P" at a1 { step } }`

func start(t *testing.T, rules string) *interp.State {
	t.Helper()
	ruleset, err := lang.Load("test.roka", []byte("game \"Test\"\n"+rules))
	require.NoError(t, err)
	return compile(t, ruleset)
}

func shipped(t *testing.T, name string) *interp.State {
	t.Helper()
	ruleset, err := rulesets.Load(name)
	require.NoError(t, err)
	return compile(t, ruleset)
}

func compile(t *testing.T, ruleset *lang.Ruleset) *interp.State {
	t.Helper()
	game, err := interp.Compile(ruleset)
	require.NoError(t, err)
	return game.Start()
}

// board returns a picture without its legend, and with a newline before it.
func board(state *interp.State) string {
	text := draw.Text(state)
	return "\n" + text[:strings.LastIndex(text, "\n\n")]
}

func TestBoards(t *testing.T) {
	for _, tc := range []struct{ name, board, want string }{
		{"holes", `{ grid 3x3 without b2 c3 }`, `
3  . .
2  .   .
1  P . .
   a b c`},
		{"dark squares", `{ grid 4x2 only dark }`, `
2    .   .
1  P   .
   a b c d`},
		{"one cell", `{ grid 1x1 }`, `
1  P
   a`},
		{"rhombus", `{ hex 3x2 }`, `
  2  .   .   .
1  P   .   .
 a   b   c`},
		{"lines that cross", `"""
. - .
| X |
. - .
"""`, `
2  . - .
   | X |
1  P - .
   a   b`},
		{"triangles", `"""
  . - .
 / \ / \
. - . - .
"""`, `
2    . - .
    / \ / \
1  P - . - .
   a b c d e`},
		{"long lines", `"""
. ----- .
|       |
|   . - .
|   |   |
. - . - .
"""`, `
3  . ----- .
   |       |
2  |   . - .
   |   |   |
1  P - . - .
   a   b   c`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			assert.Equal(t, tc.want, board(start(t, "board "+tc.board+onePawn)))
		})
	}
}

func TestHexagonHasItsFilesAbove(t *testing.T) {
	assert.Equal(t, `       a   b
  3  .   .   c
2  .   P   .
  1  .   .

solo: P pawn
files run up and to the right
`, draw.Text(start(t, `board { hexagon 2 }
player solo { piece pawn "P" at b2 { step } }`)))
}

func TestDrawnBoardLooksLikeItsDrawing(t *testing.T) {
	assert.Equal(t, `
5      R
     / | \
4  . - . - .
   | \ | / |
3  . - . - .
   | / | \ |
2  H - . - H
     \ | /
1      H
   a   b   c`, board(shipped(t, "hare-and-hounds")))
}

func TestWideSymbolsStayInLine(t *testing.T) {
	state := start(t, `board { grid 3x2 }
player one { piece fox "狐" at a1 { step } }
player two { piece goose "ő" at a2 b1 { step } }`)
	assert.Equal(t, `
2  ő  .  .
1  狐 ő  .
   a  b  c`, board(state))
}

// crowded has something of every kind on its board and in its legend.
const crowded = `board { grid 4x1 }
marker spent at a1 b1
marker unused
counter seeds per cell
counter score per player
counter round
clock idle since capture
player north_side { piece star "*" 2 in hand { drop } }
player south_side { piece moon "M" unlimited in hand { drop }; piece sun "S" { step } }`

func crowdedPosition(t *testing.T) *interp.State {
	t.Helper()
	state, err := start(t, crowded).Game().Position(
		"north_side: a1, 2 in hand; south_side: sun d1; spent: a1 b1; seeds: c1 12, d1 3; score: south_side 4; round: 7; idle: 5")
	require.NoError(t, err)
	return state
}

func TestMarksCountersAndHands(t *testing.T) {
	assert.Equal(t, `1  *  #  12 S3
   a  b  c  d

north_side: * star (2 in hand)
south_side: M moon, S sun
# spent, also on a1
score: north_side 0, south_side 4
round: 7
numbers on the board: seeds
idle: 5
`, draw.Text(crowdedPosition(t)))
}

func TestRingsAreRoundAndNameEveryPoint(t *testing.T) {
	picture := board(start(t, "board { rings 8 8 }"+onePawn))
	assert.Contains(t, picture, "a1[P]")
	for n := 2; n <= 8; n++ {
		assert.Contains(t, picture, fmt.Sprintf("a%d[ ]", n))
		assert.Contains(t, picture, fmt.Sprintf("b%d[ ]", n))
	}
	rows := strings.Split(picture[1:], "\n")
	middle := rows[len(rows)/2]
	assert.Regexp(t, `^b7\[ \] -+ a7\[ \] +a3\[ \] -+ b3\[ \]$`, middle)
	// A character is about twice as high as it is wide.
	assert.InDelta(t, 2.2, float64(len(middle)-len("b7[ ]"))/float64(len(rows)-1), 0.15)
}

func TestFreePointsAreNamed(t *testing.T) {
	picture := board(start(t, `board {
  point a1 at 0 0; point a2 at 2 0; point a3 at 1 2
  line a1-a2; line a2-a3; line a3-a1
}`+onePawn))
	assert.Regexp(t, `\A\n +a3\[ \]\n( +/ +\\\n)+a1\[P\] -+ a2\[ \]\z`, picture)
}

func TestPointsTooCrowdedToDrawAreListed(t *testing.T) {
	assert.Equal(t, `
a1[P] joins a2
a2[ ] joins a1 a3
a3[ ] joins a2`, board(start(t, `board {
  point a1 at 0 0; point a2 at 1 1; point a3 at 900 0
  line a1-a2; line a2-a3
}`+onePawn)))
}

package geometry_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/geometry"
)

func symbols(letters string) func(string) bool {
	return func(symbol string) bool { return strings.Contains(letters, symbol) }
}

func draw(t *testing.T, text string) *geometry.Board {
	t.Helper()
	b, _, flaws := geometry.ParseDrawing(text, symbols(""))
	require.Empty(t, flaws)
	return b
}

// straights returns the board's whole lines, each from its western or southern end.
func straights(b *geometry.Board) []string {
	var lines []string
	for _, direction := range b.Directions[:geometry.South] {
		for start, next := range direction.Links {
			if len(next) == 0 || len(b.Directions[direction.Opposite].Links[start]) > 0 {
				continue
			}
			line := b.Points[start].Name
			for ; len(next) > 0; next = direction.Links[next[0]] {
				line += "-" + b.Points[next[0]].Name
			}
			lines = append(lines, line)
		}
	}
	return lines
}

const alquerque = `a1-b1-c1-d1-e1 a2-b2-c2-d2-e2 a3-b3-c3-d3-e3 a4-b4-c4-d4-e4 a5-b5-c5-d5-e5
	a1-a2-a3-a4-a5 b1-b2-b3-b4-b5 c1-c2-c3-c4-c5 d1-d2-d3-d4-d5 e1-e2-e3-e4-e5
	a1-b2-c3-d4-e5 a5-b4-c3-d2-e1 a3-b4-c5 c1-d2-e3 a3-b2-c1 c5-d4-e3`

func TestDrawnLines(t *testing.T) {
	for name, c := range map[string]struct{ drawing, lines string }{
		"tight": {`
.-.-.-.-.
|\|/|\|/|
.-.-.-.-.
|/|\|/|\|
.-.-.-.-.
|\|/|\|/|
.-.-.-.-.
|/|\|/|\|
.-.-.-.-.`, alquerque},
		"barracks": {`
. - . - . - . - .       .
| \ | / | \ | / |     / |
. - . - . - . - .   .   |
| / | \ | / | \ | /   \ |
. - . - . - . - . - - - .
| \ | / | \ | / | \   / |
. - . - . - . - .   .   |
| / | \ | / | \ |     \ |
. - . - . - . - .       .`, strings.NewReplacer("a3-b3-c3-d3-e3", "a3-b3-c3-d3-e3-g3",
			"c1-d2-e3", "c1-d2-e3-f4-g5", "c5-d4-e3", "c5-d4-e3-f2-g1").Replace(alquerque) + " g1-g3-g5 f2-g3 f4-g3"},
		"triangles": {`
        . ----- . ----- .
          \     |     /
            . - . - .
              \ | /
.       . - . - . - . - .       .
| \     | \ | / | \ | / |     / |
    .   . - . - . - . - .   .
|   | \ | / | \ | / | \ | / |   |
. - . - . - . - . - . - . - . - .
|   | / | \ | / | \ | / | \ |   |
    .   . - . - . - . - .   .
| /     | / | \ | / | \ |     \ |
.       . - . - . - . - .       .
              / | \
            . - . - .
          /     |     \
        .   -   .   -   .`, `c9-e9-g9 d8-e8-f8 c7-d7-e7-f7-g7 c6-d6-e6-f6-g6 a5-b5-c5-d5-e5-f5-g5-h5-i5
			c4-d4-e4-f4-g4 c3-d3-e3-f3-g3 d2-e2-f2 c1-e1-g1
			a3-a5-a7 b4-b5-b6 c3-c4-c5-c6-c7 d3-d4-d5-d6-d7 e1-e2-e3-e4-e5-e6-e7-e8-e9
			f3-f4-f5-f6-f7 g3-g4-g5-g6-g7 h4-h5-h6 i3-i5-i7
			c3-d4-e5-f6-g7 c7-d6-e5-f4-g3 a3-b4-c5-d6-e7-f8-g9 c1-d2-e3-f4-g5-h6-i7 a7-b6-c5-d4-e3-f2-g1 c9-d8-e7-f6-g5-h4-i3`},
		"morris": {`
.-----.-----.
|     |     |
| .---.---. |
| |   |   | |
| | .-.-. | |
| | |   | | |
.-.-.   .-.-.
| | |   | | |
| | .-.-. | |
| |   |   | |
| .---.---. |
|     |     |
.-----.-----.`, `a1-d1-g1 b2-d2-f2 c3-d3-e3 a4-b4-c4 e4-f4-g4 c5-d5-e5 b6-d6-f6 a7-d7-g7
			a1-a4-a7 b2-b4-b6 c3-c4-c5 d1-d2-d3 d5-d6-d7 e3-e4-e5 f2-f4-f6 g1-g4-g7`},
		"crossings": {`
. - . - .
| X | X |
. - . - .`, "a1-b1-c1 a2-b2-c2 a1-a2 b1-b2 c1-c2 a1-b2 b1-c2 a2-b1 b2-c1"},
		"long crossing": {`
.     .
 \   /
  \ /
   X
  / \
 /   \
.     .`, "a1-b2 a2-b1"},
		"interrupted diagonal": {`
.


      \
        .`, "a2-b1"},
		"uneven diagonal": {`
.--.--.
|\ |  |
.--.--.
|  | \|
.--.--.`, "a1-b1-c1 a2-b2-c2 a3-b3-c3 a1-a2-a3 b1-b2-b3 c1-c2-c3 a3-b2-c1"},
		"bridge": {`
  .
.-|-.
  .`, "a2-c2 b1-b3"},
		"star": {`
      .
     / \
. - . - . - .
 \ / \ / \ /
  . - . - .
 / \ / \ / \
. - . - . - .
     \ /
      .`, "a4-c4-e4-g4 b3-d3-f3 a2-c2-e2-g2 a2-b3-c4-d5 c2-d3-e4 d1-e2-f3-g4 a4-b3-c2-d1 c4-d3-e2 d5-e4-f3-g2"},
	} {
		t.Run(name, func(t *testing.T) {
			assert.ElementsMatch(t, strings.Fields(c.lines), straights(draw(t, c.drawing)))
		})
	}
}

func TestDrawnLandmarks(t *testing.T) {
	for drawing, want := range map[string][3]string{
		`
.---.---.
|   |   |
| .-.-. |
.-. . .-.
| .-.-. |
|   |   |
.---.---.`: {"a1 a3 a5 c1 c5 e1 e3 e5", "a1 a5 e1 e5", "c3"},
		`
  .
 /|\
.-.-.-.
 \|/
  .`: {"a2 b1 b3 c2 d2", "?", "?"},
		`
.---.   .
| . |
.---.`: {"a1 a3 c1 c3 d3", "?", "?"},
	} {
		assert.Equal(t, want, landmarks(draw(t, drawing)), drawing)
	}
}

func TestLinksAreAboutOneUnit(t *testing.T) {
	square := draw(t, ". - .\n| / |\n. - .").Points[3]
	assert.InDeltaSlice(t, []float64{1, 1}, []float64{square.X, square.Y}, 1e-9)
	triangle := draw(t, "  .\n / \\\n. - .").Points[2]
	assert.InDeltaSlice(t, []float64{0.5, 0.866}, []float64{triangle.X, triangle.Y}, 1e-3)
}

func placed(b *geometry.Board, figures []geometry.DrawnPiece) []string {
	var all []string
	for _, f := range figures {
		all = append(all, fmt.Sprint(f.Symbol, b.Points[f.Cell].Name))
	}
	slices.Sort(all)
	return all
}

func TestPieceCalledX(t *testing.T) {
	b, figures, flaws := geometry.ParseDrawing("X - O\n| X |\n. - X", symbols("XO"))
	require.Empty(t, flaws)
	assert.Equal(t, []string{"Ob2", "Xa2", "Xb1"}, placed(b, figures))
	assert.Equal(t, "a2 b1 b2", neighbours(t, b, "a1"))
}

func TestSetupRowsMaySkipMissingCells(t *testing.T) {
	b, err := geometry.Lattice{Width: 4, Height: 2, OnlyDark: true}.Build()
	require.NoError(t, err)
	for _, text := range []string{". W . .\n. . B .", "  W   .\n.   B", "-W-.\n.-B-"} {
		figures, flaws := b.ParseSetup(text, symbols("WB"))
		assert.Empty(t, flaws, text)
		assert.Equal(t, []string{"Bc1", "Wb2"}, placed(b, figures), text)
	}
}

// FuzzDraw holds that every link of a drawn board has its way back.
func FuzzDraw(f *testing.F) {
	f.Add(". - X\n| X |\nO - .")
	f.Add("  .\n / \\\n. - .")
	f.Fuzz(func(t *testing.T, text string) {
		b, _, flaws := geometry.ParseDrawing(text, symbols("XO"))
		require.Equal(t, b == nil, flaws != nil)
		if b == nil {
			return
		}
		require.False(t, b.Edge().Empty())
		for _, direction := range b.Directions {
			for from, links := range direction.Links {
				for _, to := range links {
					require.Contains(t, b.Directions[direction.Opposite].Links[to], core.Cell(from))
				}
			}
		}
	})
}

package draw_test

import (
	"encoding/xml"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
)

func played(t *testing.T, state *interp.State, moves string) *interp.State {
	t.Helper()
	for _, text := range strings.Fields(moves) {
		move, err := state.ParseMove(text)
		require.NoError(t, err)
		require.NoError(t, state.Play(move))
	}
	return state
}

func TestKindsOfBoardInText(t *testing.T) {
	for _, tc := range []struct{ name, rules, moves, want string }{
		{"walls", `board { grid 2x2 with edges }
player solo { piece pawn "P" at a1 { step }; piece wall shaped a1n b1n 1 in hand { drop on inner_edges } }`, "@a1n", `
2    .   .
    -------
1    P   .

     a   b`},
		{"dots", `board { grid 2x1 with edges }
player solo { piece stroke unlimited in hand { drop on edges } }`, "@a1n @a1e", `
   +---+   +
1      |
   +   +   +
     a   b`},
		{"shapes", `board { grid 3x2 }
player solo { piece ell "L" shaped a1 b1 a2 1 in hand { drop } }`, "@a1:b1:a2", `
2  L   .   .
   |
1  L - L   .
   a   b   c`},
		{"blocks", "board { grid 2x2; blocks 1x1 }" + onePawn, "", `
2  . | .
   --+--
1  P | .
   a   b`},
		{"layers", `board { grid 4x1x2 }
player solo { piece pawn "P" at b1_2 { step } }`, "", `
   layer 1   layer 2
1  . . . .   . P . .
   a b c d   a b c d`},
		{"palace", "board { grid 3x2 on points; direction slant { a1-b2-c1 } }" + onePawn, "", `
2  . - . - .
   | / | \ |
1  P - . - .
   a   b   c`},
		{"pits", `board { grid 2x1 }
counter beans per cell shown as seeds
player solo
moves { choose a1 then add 12 to beans }`, "a1", `
1  (12) (  )
     a    b`},
		{"lanes", `board { grid 2x1 }
player solo { piece man "M" stacked 7 at a1 { stack east by 2 } }`, "", `
   7
   M
   M
   M
   M
1  M  .
   a  b`},
		{"kanji", `board { grid 2x1 }
player one { piece king "王" at a1 { step } }
player two { piece king "玉" at b1 { step } }`, "", `
1  王  v玉
   a   b`},
	} {
		t.Run(tc.name, func(t *testing.T) {
			assert.Equal(t, tc.want, board(played(t, start(t, tc.rules), tc.moves)))
		})
	}
}

func TestStacksKeepTheirOrder(t *testing.T) {
	state := played(t, start(t, `board { grid 2x3 }
player one { piece man "W" stacked 3 at a1 { stack north by 2 } }
player two { piece man "b" stacked 2 at a2 { stack north by 1 } }`), "a1-a2")
	assert.Contains(t, draw.Text(state), "2  4WW  .\n")
	assert.Contains(t, draw.Text(state), "from the bottom: a2 bbWW\n")
	assert.Equal(t, []string{"a2 bbWW"}, viewOf(state).Legend().Stacks)
	assert.Equal(t, 3, viewOf(state).Legend().Sides[0].Pieces[0].OnBoard)
	assert.Contains(t, viewOf(state).SVG(view.Overlay{}), `aria-label="a2, one man, one man, two man, two man"`)
}

func TestDiceWithoutABoard(t *testing.T) {
	state := start(t, "dice pips = 2 of 1 to 8\ncounter pot\nplayer solo\nmoves { roll pips; add pips to pot as keep }")
	assert.Equal(t, "pips: [ ] [ ]\npot: 0\n", draw.Text(state))
	played(t, state, "roll:8-5")
	assert.Equal(t, "pips: [8] [5]\npot: 0\n", draw.Text(state))
	faces := viewOf(state).Legend().Dice[0].Faces
	assert.Contains(t, faces[0].Icon, ">8</text>")
	assert.Equal(t, 5, strings.Count(faces[1].Icon, "<circle"))
	assert.Equal(t, 5, strings.Count(plain(state, 80, 24), "●"))
}

func TestHiddenPartsStayOut(t *testing.T) {
	state := start(t, "board { grid 2x1 }\nmarker secret at b1 hidden\ncounter covert hidden\nzone marked = secret"+onePawn)
	for _, picture := range []string{draw.Text(state), draw.SVG(state), draw.Sheet(state, ""), viewOf(state).SVG(view.Overlay{})} {
		assert.NotRegexp(t, "secret|covert", picture)
	}
	zone, err := draw.FindZone(state, "marked")
	require.NoError(t, err)
	assert.Equal(t, []string{"b1"}, zone.Parts()[0].Cells)
}

func TestEachPieceWithTraitsLooksDifferent(t *testing.T) {
	state := start(t, `board { grid 2x1 }
trait one = up or down; trait two = square or round; trait three = hot or cold; trait four = odd or old
player solo { piece block with one, two, three, four 1 in hand { drop } }`)
	icons, symbols := map[string]bool{}, map[string]bool{}
	for _, piece := range viewOf(state).Legend().Sides[0].Pieces {
		icons[piece.Icon], symbols[piece.Symbol] = true, true
		assert.NotContains(t, piece.Icon, "<text")
		assert.Equal(t, strings.Contains(piece.Name, "square"), strings.Contains(piece.Icon, "<rect"), piece.Name)
	}
	assert.Equal(t, []int{16, 16}, []int{len(icons), len(symbols)})
}

func TestAddedLinksAreShown(t *testing.T) {
	tunnel := start(t, "board { grid 4x4; direction tunnel { a1-d4 }; line a4-d1 }"+onePawn)
	assert.Equal(t, 2, strings.Count(draw.SVG(tunnel), `class="link"`))
	assert.ElementsMatch(t, []string{"tunnel: a1-d4", "southeast: a4-d1"}, viewOf(tunnel).Legend().GridNotes)

	race := start(t, "board { grid 3x2 }\nplayer solo { direction track { a1:c1-c2:a2 }; piece pawn \"P\" at a1 { step track } }")
	assert.Len(t, parseSVG(t, race).Polygons, 5)
	assert.Contains(t, draw.Text(race), "solo's track: a1:c1-c2:a2\n")
	assert.Equal(t, `
2  ·  ←  ←
1  P  →  ↑
   a  b  c`, plain(race, 12, 3))
}

func TestLargeBoardsFitATerminal(t *testing.T) {
	room := view.Room{Columns: 54, Rows: 21} // That leaves the panel and the footer their part of 80x24.
	for _, rules := range []string{
		"board { grid 9x9 with edges }" + onePawn,
		"board { grid 19x19 on points }" + onePawn,
		"board { grid 13x2 }\nplayer solo { piece man stacked 15 at a1 m2 { stack by 1 } }",
	} {
		assert.True(t, viewOf(start(t, rules)).Grid(view.Overlay{}, room).Fits(room), rules)
	}
}

// Whatever is put on whichever board, every view can be drawn and has every cell to click.
func TestAnyPiecesOnAnyBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, shape := range []string{
		"grid 2x1 with edges", "grid 4x2", "grid 4x4; blocks 2x2", "grid 4x4 on points; blocks 2x2; loops b1-a2 c1-c4", "grid 4x4; loops b1-a2",
		"grid 3x3; direction east { c1-a1 }", "grid 4x4 only dark", "hex 3x3; line a1-c3", "rings 4 4", "grid 2x2x2",
	} {
		for _, rules := range []string{
			"piece man 30 in hand { pile }",
			"counter beans per cell shown as seeds\npiece man 1 in hand { drop }\nmoves { choose board then add 60 to beans }",
			"counter floors per cell shown as floors\npiece man 1 in hand { drop }\nmoves { choose board then add 3 to floors }",
			"trait size = big or middling or small\npiece man with size 1 in hand { drop }",
		} {
			state := start(t, "board { "+shape+" }\nplayer one\nplayer two\n"+rules)
			for i := 0; i < 8 && len(state.Moves()) > 0; i++ {
				require.NoError(t, state.Play(state.Moves()[rng.IntN(len(state.Moves()))]))
			}
			checkViews(t, state, shape+": "+rules)
		}
	}
}

func checkViews(t *testing.T, state *interp.State, name string) {
	t.Helper()
	v, lit := viewOf(state), view.Overlay{Lights: map[core.Cell]view.Light{0: view.Cursor | view.Moved, 1: view.Target}}
	assert.NotContains(t, draw.Text(state), "joins", name)
	for _, picture := range []string{draw.SVG(state), v.SVG(lit)} {
		require.NoError(t, xml.Unmarshal([]byte(picture), new(struct{})), name)
		assert.NotContains(t, picture, "NaN", name)
	}
	for _, room := range []view.Room{{Columns: 80, Rows: 24}, {Columns: 1, Rows: 1, Plain: true}} {
		grid := v.Grid(lit, room)
		for c, spot := range grid.Spots {
			if !grid.Cramped {
				assert.EqualValues(t, c, grid.Rows[spot.Row][spot.Column].Cell, name)
			}
		}
	}
}

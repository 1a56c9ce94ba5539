package draw_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
)

func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, strings.Join(match[1:], ""))
	}
	return found
}

// faces gives the figure and the text of each piece on a board of one rank.
func faces(t *testing.T, players string) (all []string) {
	t.Helper()
	svg := viewOf(start(t, "board { grid 4x1 }\n"+players)).SVG(view.Overlay{})
	for _, piece := range matches(`(?s)<g class="piece">(.*?)</g>`, svg) {
		all = append(all, strings.Join(matches(`#figure-(\w+)|>([^<]+)</text>`, piece), " "))
	}
	return all
}

func TestFiguresAndLetters(t *testing.T) {
	for players, want := range map[string][]string{
		`player solo { piece hounds at a1 { step } }`:                                        {"dog"},
		`player foxes { piece man at a1 { step } }`:                                          {"fox"},
		`player solo { piece pebble at a1 { step } }`:                                        {""},
		`player solo { piece fox figure none at a1 { step } }`:                               {""},
		`player solo { piece fox figure wolf at a1 { step } }`:                               {"wolf"},
		`player solo { piece fox figure "🐙" at a1 { step } }`:                                {"🐙"},
		`player solo { piece king "王" at a1 { step } }`:                                      {"王"},
		`player solo { piece king at a1 { step }; piece pebble at b1 }`:                      {"king", ""},
		`player solo { piece man at a1 { step }; piece boss "B" at b1 }`:                     {"", "B"},
		`player solo { piece dog at a1 { step }; piece hound "H" at b1 }`:                    {"dog", "dog H"},
		`player solo { piece king at a1 { step }; piece rook at b1; piece wazir "W" at c1 }`: {"chess_king", "rook", "W"},
	} {
		assert.Equal(t, want, faces(t, players), players)
	}
}

func TestEachFigureIsDefinedOnce(t *testing.T) {
	state := shipped(t, "fox-and-geese")
	for _, picture := range []string{draw.SVG(state), draw.Sheet(state, ""), viewOf(state).SVG(view.Overlay{})} {
		assert.ElementsMatch(t, []string{"fox", "goose"}, matches(`id="figure-(\w+)"`, picture))
		assert.GreaterOrEqual(t, strings.Count(picture, `href="#figure-goose"`), 13)
	}
	icon := viewOf(state).Legend().Sides[0].Pieces[0].Icon
	assert.Contains(t, icon, "<path")
	assert.NotContains(t, icon, "href")
}

func TestSidesDifferWithoutColour(t *testing.T) {
	colour, icons := regexp.MustCompile(`#\w{6}`), map[string]bool{}
	for _, side := range viewOf(shipped(t, "chinese-checkers")).Legend().Sides {
		icons[colour.ReplaceAllString(side.Pieces[0].Icon, "")] = true
	}
	assert.Len(t, icons, 3)
	assert.NotContains(t, draw.SVG(shipped(t, "reversi")), "stroke-dasharray", "black and white need no rim")
}

func inColour(state *interp.State) string {
	var text strings.Builder
	for _, glyphs := range viewOf(state).Grid(view.Overlay{}, view.Room{Columns: 40, Rows: 12}).Rows {
		for _, glyph := range glyphs {
			text.WriteString(glyph.Text)
		}
	}
	return text.String()
}

func TestChessSymbolsNeedColour(t *testing.T) {
	state := shipped(t, "chess")
	assert.Equal(t, []string{"♚", "♔"}, matches(`([♔♚Kk])`, inColour(state)))
	assert.Equal(t, []string{"k", "K"}, matches(`([♔♚Kk])`, plain(state, 40, 12)))
	assert.NotContains(t, draw.Text(state), "♔")
}

func playedTo(t *testing.T, state *interp.State, moves string) *interp.State {
	t.Helper()
	_, err := state.PlayMoves(moves)
	require.NoError(t, err)
	return state
}

func lit(state *interp.State, light string) string {
	return strings.Join(matches(`class="cell `+light+`" data-cell="(\w+)"`, viewOf(state).SVG(view.Overlay{})), " ")
}

func TestCheckIsMarked(t *testing.T) {
	state := shipped(t, "chess")
	assert.Empty(t, lit(playedTo(t, state, "e4 f5"), "check"))
	assert.Equal(t, "e8", lit(playedTo(t, state, "Qh5"), "check"))
	assert.Contains(t, plain(state, 40, 12), "!k!")
	assert.Empty(t, lit(playedTo(t, state, "g6"), "check"))
	assert.Equal(t, "e1", lit(playedTo(t, shipped(t, "chess"), "f3 e5 g4 Qh4"), "check"))
}

func TestWhatDecidedTheGameIsMarked(t *testing.T) {
	const rules = "board { grid 3x3 }\nplayer solo { piece stone \"S\" unlimited in hand { drop } }\n"
	for goal, want := range map[string]string{
		"wins when row(3)":  "a1 a2 a3",
		"loses when row(3)": "a1 a2 a3",
		"draws when row(3)": "",
		"wins when joins(mine, side(south), side(north), orthogonal)": "a1 a2 a3",
		"wins when count(mine) = 5 and connected(mine)":               "a1 b1 a2 b3 a3",
		"wins when mine fill (a1 or a2)":                              "a1 a2",
		"wins when mine in a2 or mine in c3 and count(mine) > 8":      "a2",
		"wins when count(mine) = 5":                                   "",
	} {
		state := playedTo(t, start(t, rules+goal), "@a1 @b1 @b3 @a3")
		assert.Empty(t, lit(state, "decisive"), goal)
		assert.ElementsMatch(t, strings.Fields(want), strings.Fields(lit(playedTo(t, state, "@a2"), "decisive")), goal)
		assert.Equal(t, len(strings.Fields(want)), strings.Count(plain(state, 40, 12), "*S*"), goal)
	}
}

func TestBookkeepingIsOnlyInPlainText(t *testing.T) {
	state := start(t, "board { grid 3x1 }\nmarker fresh at a1 until moved\nclock idle since capture\ndraws when idle > 9 and no fresh"+onePawn)
	assert.Contains(t, draw.Text(state), "fresh: a1\nidle: 0")
	assert.Empty(t, viewOf(state).Legend().Notes)
	assert.NotRegexp(t, "fresh|idle", draw.SVG(state))

	race := start(t, "board { grid 3x1 }\nclock idle since capture\nloses when idle > 9"+onePawn)
	assert.Equal(t, []string{"idle: 0"}, viewOf(race).Legend().Notes)
}

func TestAChangingZoneWithAColourIsShaded(t *testing.T) {
	state := start(t, "board { grid 3x1 }\nzone behind_it = beside(pawn, west)\ncolour behind_it = blue"+onePawn)
	assert.Empty(t, zoneNames(state))
	assert.Equal(t, []string{"behind_it"}, zoneNames(playedTo(t, state, "a1-b1")))
}

package draw_test

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
	"github.com/roka-games/roka/rulesets"
)

func viewOf(state *interp.State) view.View { return opaque.Unwrap(draw.ViewOf(state)) }

func zoneNames(state *interp.State) (names []string) {
	for _, zone := range viewOf(state).Legend().Zones {
		names = append(names, zone.Name)
	}
	return names
}

func plain(state *interp.State, columns, rows int) string {
	var text strings.Builder
	for _, glyphs := range viewOf(state).Grid(view.Overlay{}, view.Room{Columns: columns, Rows: rows, Plain: true}).Rows {
		var row strings.Builder
		for _, glyph := range glyphs {
			row.WriteString(glyph.Text)
		}
		text.WriteString("\n" + strings.TrimRight(row.String(), " "))
	}
	return text.String()
}

func TestZonesWorthShading(t *testing.T) {
	for game, names := range map[string][]string{
		"tablut":     {"throne", "refuge"}, // What the field leaves out is shown already.
		"copenhagen": {"throne", "refuge"},
		"fortress":   {"fort"},
		"buffalo":    {"goal of buffalo", "outside prairie"},
		"hex":        {"goal of black", "goal of white"},
		"chess":      nil,
	} {
		assert.Equal(t, names, zoneNames(shipped(t, game)), game)
	}
}

func TestRulesetChoosesZonesAndColours(t *testing.T) {
	state := start(t, `board { grid 3x3 }
zone pond = b2; zone lawn = a1:c2
colour pond = none; colour lawn = green; colour solo = "#FD0"`+onePawn)
	assert.Equal(t, []string{"lawn"}, zoneNames(state))
	side := viewOf(state).Legend().Sides[0]
	assert.Equal(t, []string{"#ffdd00", "#2b2520"}, []string{side.Fill, side.Ink})
	assert.Contains(t, draw.SVG(state), `fill="#ffdd00"`)
}

func TestChequeredOnlyForDiagonalMoves(t *testing.T) {
	const darkWood = `fill="#d3ad7a"`
	assert.Equal(t, 32, strings.Count(draw.SVG(shipped(t, "chess")), darkWood))
	assert.NotContains(t, draw.SVG(shipped(t, "tablut")), darkWood)
}

func TestGridTakesTheRoomItHas(t *testing.T) {
	squares := start(t, "board { grid 3x2 }\nzone den = c2"+onePawn)
	assert.Equal(t, `
2  ·  ·  :
1  P  ·  ·
   a  b  c`, plain(squares, 12, 3))
	assert.Equal(t, `
2  · · :
1  P · ·
   a b c`, plain(squares, 1, 1))
	assert.Equal(t, `
2  ○───○
   │ ╲ │
1  P ──○
   a   b`, plain(start(t, "board \"\"\"\n. - .\n| \\ |\n. - .\n\"\"\""+onePawn), 20, 4))
}

func TestGridListsPointsThatCannotBeParted(t *testing.T) {
	state := start(t, "board { point a1 at 0 0; point b7 at 1 0; point c3 at 0 300; line a1-b7; line b7-c3 }"+onePawn)
	assert.Regexp(t, `a1 P +b7 b7 +c3 c3`, plain(state, 80, 24))
}

var cutoutHeading = regexp.MustCompile(`<h3>(.*) \((\d+)\)</h3>`)

func cutouts(state *interp.State) map[string]int {
	copies := map[string]int{}
	for _, match := range cutoutHeading.FindAllStringSubmatch(draw.Sheet(state, ""), -1) {
		copies[match[1]], _ = strconv.Atoi(match[2])
	}
	return copies
}

func TestSheetHasEnoughPieces(t *testing.T) {
	for game, copies := range map[string]map[string]int{
		"tablut":           {"attackers: soldier": 16, "defenders: guard": 8, "defenders: king": 1},
		"nine-mens-morris": {"white: man": 9, "black: man": 9},
		"tic-tac-toe":      {"x: token": 5, "o: token": 5},
		"reversi":          {"black: disc": 64, "white: disc": 64},
		"english-draughts": {"black: man": 12, "black: king": 12, "white: man": 12, "white: king": 12},
		"amazons":          {"white: amazon": 4, "black: amazon": 4, "arrows: arrow": 92},
	} {
		assert.Equal(t, copies, cutouts(shipped(t, game)), game)
	}
}

func TestCutoutsAreAtTheBoardsScale(t *testing.T) {
	page := draw.Sheet(shipped(t, "tablut"), "")
	number := func(pattern string) float64 {
		n, err := strconv.ParseFloat(regexp.MustCompile(pattern).FindStringSubmatch(page)[1], 64)
		require.NoError(t, err)
		return n
	}
	board := number(`\.board > svg { width: ([\d.]+)mm`) / number(`</h1>\s*<svg [^>]*? width="([\d.]+)"`)
	cutout := number(`\.cutouts-0 svg { width: ([\d.]+)mm`) / number(`cutouts-0"><svg [^>]*? width="([\d.]+)"`)
	assert.InEpsilon(t, board, cutout, 0.01)
}

func TestSheetsAndLiveBoardsAreWellFormed(t *testing.T) {
	for _, name := range rulesets.Names() {
		state := shipped(t, name)
		require.NoError(t, xml.Unmarshal([]byte(draw.Sheet(state, "a < b")), new(struct{})), name)
		live := viewOf(state).SVG(view.Overlay{})
		require.NoError(t, xml.Unmarshal([]byte(live), new(struct{})), name)
		assert.Equal(t, len(viewOf(state).Position().Cells), strings.Count(live, "data-cell="), name)
	}
}

func TestSheetKeepsTextAsText(t *testing.T) {
	page := draw.Sheet(start(t, "about \"<b>bold</b>\"\nboard { grid 2x1 }"+onePawn), "</pre><i>\x1b")
	assert.Contains(t, page, "&lt;b&gt;bold")
	assert.Contains(t, page, "&lt;/pre&gt;&lt;i&gt;\ufffd")
}

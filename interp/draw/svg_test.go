package draw_test

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
	"github.com/roka-games/roka/rulesets"
)

// document is the parts of an SVG picture.
type document struct {
	Width    float64    `xml:"width,attr"`
	Height   float64    `xml:"height,attr"`
	Title    string     `xml:"title"`
	Rects    []struct{} `xml:"rect"`
	Polygons []struct{} `xml:"polygon"`
	Paths    []struct {
		Data string `xml:"d,attr"`
	} `xml:"path"`
	Texts []string `xml:"text"`
}

// dressing is the groups and the shading, which the tests of shapes leave out.
var dressing = regexp.MustCompile(`</?g\b[^>]*>|<path [^>]*class="zone"[^>]*>`)

func parseSVG(t *testing.T, state *interp.State) document {
	t.Helper()
	var doc document
	require.NoError(t, xml.Unmarshal([]byte(dressing.ReplaceAllString(draw.SVG(state), "")), &doc))
	return doc
}

func (d document) arcs() int {
	arcs := 0
	for _, path := range d.Paths {
		arcs += strings.Count(path.Data, "A")
	}
	return arcs
}

func TestEveryShippedGameIsWellFormed(t *testing.T) {
	for _, name := range rulesets.Names() {
		state := shipped(t, name)
		doc := parseSVG(t, state)
		assert.Equal(t, state.Game().Ruleset().Title(), doc.Title)
		assert.Positive(t, min(doc.Width, doc.Height), name)
		assert.NotContains(t, draw.SVG(state), "NaN", name)
	}
}

func TestShapesFollowTheBoard(t *testing.T) {
	const page = 1
	assert.Len(t, parseSVG(t, shipped(t, "fox-and-geese")).Rects, page+33)
	assert.Len(t, parseSVG(t, start(t, "board { hex 4x3 }"+onePawn)).Polygons, 12)

	// Three rings of six, and two spokes from each point of the middle one.
	web := parseSVG(t, shipped(t, "spider-web"))
	assert.Len(t, web.Paths, 18+12)
	assert.Equal(t, 18, web.arcs())
	assert.Subset(t, web.Texts, []string{"a1", "b4", "c6"})

	// No line runs along a circle.
	hunt := parseSVG(t, shipped(t, "foxhunt"))
	assert.Len(t, hunt.Paths, 4+8+16+16)
	assert.Zero(t, hunt.arcs())
}

func TestLeapsAreNotLines(t *testing.T) {
	doc := parseSVG(t, start(t, `board """
. - . - .
|
. - . - .
"""
player solo { piece knight at a1 { step leaps(2, 1) } }`))
	assert.Len(t, doc.Paths, 5)
}

func TestSVGShowsMarksCountersAndHands(t *testing.T) {
	assert.Subset(t, parseSVG(t, crowdedPosition(t)).Texts,
		[]string{"#", "12", "3", "star (2 in hand)", "round: 7", "To move: north_side"})
}

func TestRulesetTextStaysText(t *testing.T) {
	doc := parseSVG(t, start(t, `board { grid 2x1 }
player solo { piece less "<" at a1 { step }; piece both "&" { step } }`))
	assert.Subset(t, doc.Texts, []string{"<", "&"})
}

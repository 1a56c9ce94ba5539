// Package draw makes pictures of positions, as text, as SVG and to print.
//
// A picture needs nothing but the ruleset. It shows the board with its lines
// and coordinates, the pieces, marks and counters on it, and a legend with the
// hands, the dice and every other counter. Where there is colour, it shades the zones that
// matter. Text from a ruleset stays text: a picture holds no control characters
// and no markup but its own.
//
// Pictures are for people, and their details may change. The functions only
// read the state that they are given.
package draw

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
)

// Text draws a position for a terminal or any other fixed-width text. The
// board itself is ASCII, apart from the ruleset's own symbols.
func Text(state *interp.State) string {
	_, over := state.Result()
	s := newScene(programOf(state), opaque.Unwrap(state).Position(), over).colourless()
	if len(s.places) == 0 {
		return s.textLegend()
	}
	return s.textBoard() + "\n" + s.textLegend()
}

// SVG draws a position as an SVG document that stands alone.
func SVG(state *interp.State) string {
	return sceneOf(state).svg()
}

// Sheet makes a page to print, in HTML that stands alone: the board with the
// position faint on it, pieces to cut out that fit it, and what the ruleset says
// about itself. Any rules follow that, as plain text with its lines kept.
func Sheet(state *interp.State, rules string) string {
	return sceneOf(state).printout(rules)
}

// A geometry says where the cells, lines and coordinates of a board lie, and a scene
// adds one position. Three renderers draw a scene: textLayout as plain text, screen
// as a terminal's coloured characters, and svgPage as SVG.

func sceneOf(state *interp.State) *scene {
	_, over := state.Result()
	return pictureScene(programOf(state), opaque.Unwrap(state).Position(), over)
}

func programOf(state *interp.State) *core.Program {
	return opaque.Unwrap(state.Game().Ruleset()).Program
}

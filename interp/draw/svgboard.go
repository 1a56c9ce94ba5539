package draw

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// goalLineWidth is the width of the stripe along a side that is a goal.
const goalLineWidth = 0.13

func (p *svgPage) drawBoard() {
	switch {
	case len(p.places) == 0:
		p.drawTable()
	case p.hasEdges():
		p.drawSites()
	case p.tiled():
		p.drawTiles()
	default:
		p.drawPoints()
	}
	for _, b := range p.blocks() {
		p.printf(`<g stroke-width="3.5">`)
		p.rectangle(b.grown(0.5), none, ink)
		p.printf("</g>")
	}
	p.drawLinks()
}

func (p *svgPage) drawPoints() {
	switch p.look {
	case core.Rings:
		p.circle(vector{}, p.radius()+0.85, p.boardColours.light, p.boardColours.dark)
	case core.Lines:
		p.rectangle(p.bounds.grown(0.55), p.boardColours.light, p.boardColours.dark)
	default:
		p.rectangle(p.bounds.grown(0.85), p.boardColours.light, p.boardColours.dark)
	}
	for _, z := range slices.Backward(p.zones) {
		p.drawPatch(z)
	}
	for _, l := range p.lines {
		p.printf(`<path d="%s" fill="none" stroke="%s" stroke-width="2"/>`, p.pathOf(l), faintInk)
	}
	if p.onPoints {
		return
	}
	for _, place := range p.places {
		p.circle(place, pointRadius, faintInk, none)
	}
}

// drawTiles draws squares or hexagons. Where only one shade is played on, the
// squares between are drawn too.
func (p *svgPage) drawTiles() {
	for _, z := range p.zones {
		if z.isLine() {
			p.drawGoalLine(z)
		}
	}
	if p.oneShade() {
		p.rectangle(p.bounds.grown(0.5), p.gapColour(), faintInk)
	}
	if p.hasPits() {
		p.rounded(p.bounds.grown(0.64), 0.25, p.boardColours.light, faintInk)
	}
	for c := range p.tiles.Cells() {
		p.drawTile(c)
	}
	if p.lanes {
		p.rectangle(p.bounds.grown(0.5), none, faintInk)
	}
}

func (p *svgPage) drawTile(c core.Cell) {
	at, fill := p.places[c], p.shadeAt(c, p.boardColourAt(c))
	switch {
	case p.hasPits():
		p.drawArea(at, fill, fill)
		p.circle(at, 0.41, p.boardColours.pit(), faintInk)
	case p.lanes:
		p.drawArea(at, fill, fill)
		shade, foot := mix(fill, p.boardColours.dark, 0.7), at.minus(p.laneWay(at).times(0.5))
		if p.isDark(c) {
			shade = mix(shade, markInk, 0.35)
		}
		p.polygon(shade, none, foot.minus(east.times(0.48)), foot.plus(east.times(0.48)), foot.plus(p.laneWay(at).times(laneLength-0.2)))
	default:
		p.drawArea(at, fill, faintInk)
	}
}

// drawGoalLine draws a zone's tiles a little way off the board, so that a stripe
// shows from under the real ones.
func (p *svgPage) drawGoalLine(z zone) {
	shifted := func(reach float64, fill core.Colour) {
		step := z.outward.times(reach)
		if p.oneShade() {
			p.rectangle(p.bounds.grown(0.5).moved(step), fill, none)
		}
		for c := range z.cells.Cells() {
			p.drawArea(p.places[c].plus(step), fill, none)
		}
	}
	shifted(goalLineWidth+0.05, ink)
	shifted(goalLineWidth, z.colour)
}

// drawPatch shades a zone's points, and the lines between them.
func (p *svgPage) drawPatch(z zone) {
	fill := z.on(p.boardColours.light)
	if p.onPoints {
		for c := range z.cells.Cells() {
			p.rectangle(boxAround(p.places[c]).grown(0.5), fill, fill)
		}
		return
	}
	for _, l := range p.lines {
		if z.cells.Has(l.from) && z.cells.Has(l.to) {
			p.printf(`<path d="%s" class="zone" fill="none" stroke="%s" stroke-width="%s"/>`, p.pathOf(l), fill, pixels(2*areaRadius))
		}
	}
	for c := range z.cells.Cells() {
		p.drawArea(p.places[c], fill, none)
	}
}

// drawArea draws the part of the board that belongs to the cell at a place.
func (p *svgPage) drawArea(at vector, fill, stroke core.Colour) {
	switch {
	case p.lanes:
		p.rectangle(boxAround(at, at.plus(p.laneWay(at).times(laneLength-0.5))).grown(0.5), fill, stroke)
	case p.look == core.Squares:
		p.rectangle(boxAround(at).grown(0.5), fill, stroke)
	case p.look == core.Hexagons:
		p.hexagon(at, math.Pi/6, fill, stroke)
	case p.look == core.FlatHexagons:
		p.hexagon(at, 0, fill, stroke)
	default:
		p.circle(at, areaRadius, fill, stroke)
	}
}

func (p *svgPage) pathOf(l line) string {
	from, to := p.places[l.from], p.places[l.to]
	if l.curve != nil {
		return "M" + strings.Join(xslices.Map(l.curve, pair), " L")
	}
	if !l.arc {
		return "M" + pair(from) + " L" + pair(to)
	}
	long := 0
	if p.sweep(l) > math.Pi {
		long = 1
	}
	return fmt.Sprintf("M%s A%[2]s,%[2]s 0 %d 0 %s", pair(from), pixels(from.length()), long, pair(to))
}

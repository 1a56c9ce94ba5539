package draw

import (
	"fmt"
	"math"
	"strconv"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/figure"
	"github.com/roka-games/roka/internal/xslices"
)

const (
	// maxSlabs, maxSeeds and maxFloors bound what is drawn. A number tells the rest.
	maxSlabs, maxSeeds, maxFloors = 10, 24, 4
	// goldenAngle spreads seeds evenly.
	goldenAngle = 2.399963
)

func (p *svgPage) drawPiece(at vector, radius float64, id core.PieceID) {
	colour, form, look := p.fillOf(id), p.forms[id], p.looks[id]
	if form[small] {
		radius *= 0.62
	}
	switch {
	case look.Standing && look.rim == 0 && !form[squared]:
		radius *= 1.17 // It has the room of the disc.
	case form[squared]:
		p.rounded(boxAround(at).grown(0.9*radius), radius/8, colour, ink)
	default:
		p.circle(at, radius, colour, ink)
	}
	if form[holed] {
		p.circle(at, 0.45*radius, mix(p.boardColours.dark, colour, 0.15), ink)
	}
	p.drawFace(at, radius, id)
}

// drawFace draws a piece's rim, its picture and its letter.
func (p *svgPage) drawFace(at vector, radius float64, id core.PieceID) {
	look, colour := p.looks[id], p.fillOf(id)
	switch {
	case look.rim == 0:
	case look.picture == picture{} && !look.lettered && !p.forms[id][holed]:
		p.drawRim(at, 0.5*radius, 0.28*radius, look.rim, inkOn(colour))
	default:
		p.drawRim(at, 0.84*radius, 0.13*radius, look.rim, inkOn(colour))
		radius *= 0.85
	}
	switch {
	case look.emoji != "":
		p.fitted(at, 1.1*radius, inkOn(colour), look.emoji)
	case look.Standing && look.rim > 0: // It must show against the disc.
		p.drawFigure(at, 0.9*radius, look.Figure, inkOn(colour))
	case look.Name != "":
		p.drawFigure(at, 0.9*radius, look.Figure, colour)
	}
	if look.lettered && look.picture != (picture{}) {
		at, radius = at.plus(polar(0.8*radius, -math.Pi/4)), 0.42*radius
		p.circle(at, radius, colour, inkOn(colour))
		radius *= 1.25
	}
	if look.lettered {
		p.fitted(at, radius, inkOn(colour), p.symbols[id])
	}
}

// fitted writes a few characters within a circle.
func (p *svgPage) fitted(at vector, radius float64, colour core.Colour, text string) {
	p.centred(at, radius*min(1.1, 2.4/float64(max(uniseg.StringWidth(text), 1))), colour, text)
}

// drawRim draws a ring that is whole for the first pattern, and then in ever more arcs.
func (p *svgPage) drawRim(at vector, radius, width float64, pattern int, colour core.Colour) {
	dashes := "none"
	if pattern > 1 {
		dashes = pixels(math.Pi * radius / float64(4*(pattern-1)))
	}
	p.ring(at, radius, colour, tenths(width*unitPixels), dashes)
}

func (p *svgPage) drawFigure(at vector, radius float64, f figure.Figure, fill core.Colour) {
	attributes := fmt.Sprintf(`transform="translate(%s) scale(%.3f)" fill="%s" color="%s"`, pair(at), radius*unitPixels/figure.Radius, fill, inkOn(fill))
	if p.inline {
		p.printf(`<g %s>%s</g>`, attributes, f.Shapes)
	} else {
		p.printf(`<use href="#figure-%s" %s/>`, f.Name, attributes)
	}
}

// definitions holds each of the pieces' figures once.
func (s *scene) definitions() string {
	var m markup
	for _, f := range xslices.Unique(xslices.Map(s.looks, func(l look) figure.Figure { return l.Figure })) {
		if f.Name != "" {
			m.printf(`<defs><g id="figure-%s">%s</g></defs>`, f.Name, f.Shapes)
		}
	}
	return m.String()
}

// drawStack draws what stands on a cell. The top of a stack is a disc, and the rest are slabs
// beneath it, seen from the side.
func (p *svgPage) drawStack(c core.Cell) {
	at, radius, stack := p.places[c], p.pieceRadius(), p.pos.Stack(c)
	top, under := stack[len(stack)-1], stack[max(0, len(stack)-1-maxSlabs):len(stack)-1]
	if len(under) == 0 {
		p.drawPiece(at, radius, top)
		return
	}
	foot, thickness := at.y-1.15*radius, radius*min(0.4, 1.25/float64(len(under)))
	for i, id := range under {
		low := vector{at.x - radius, foot + float64(i)*thickness}
		slab := box{low, low.plus(vector{2 * radius, thickness})}
		p.rounded(slab, thickness/2, p.fillOf(id), mix(p.fillOf(id), inkOn(p.fillOf(id)), 0.6))
		if thickness > radius/4 && p.looks[id] != (look{}) {
			p.centred(slab.middle(), 0.95*thickness, inkOn(p.fillOf(id)), p.symbols[id])
		}
	}
	foot += float64(len(under)) * thickness
	disc := (at.y + 1.2*radius - foot) / 2
	p.drawPiece(vector{at.x, foot + disc}, disc, top)
	if len(stack) > stackRoom {
		p.drawBadge(at.plus(vector{-0.9, 0.9}.times(radius)), 0.3*radius, faintInk, strconv.Itoa(len(stack)))
	}
}

// drawLane spreads a stack along its lane, more closely if it is tall. The class "fixed" keeps a
// part of a cell in its place when the page turns the board round.
func (p *svgPage) drawLane(c core.Cell) {
	at, radius, stack := p.places[c], p.pieceRadius(), p.pos.Stack(c)
	step := p.laneWay(at).times(min(2*radius, (laneLength-1)/float64(len(stack)-1)))
	p.printf(`<g class="fixed">`)
	for _, id := range stack[:len(stack)-1] {
		p.drawPiece(at, radius, id)
		at = at.plus(step)
	}
	p.printf(`</g><g class="piece fixed">`)
	p.drawPiece(at, radius, stack[len(stack)-1])
	p.printf("</g>")
	if len(stack) >= laneRows {
		p.printf(`<g class="fixed">`)
		p.drawBadge(at.plus(polar(radius, math.Pi/4)), 0.17, faintInk, strconv.Itoa(len(stack)))
		p.printf("</g>")
	}
}

// drawSeeds fills a pit, and writes how many there are on its rim.
func (p *svgPage) drawSeeds(at vector, seeds int) {
	shown := min(seeds, maxSeeds)
	spread := min(0.095, 0.3/math.Sqrt(float64(shown)))
	for i := range shown {
		p.circle(at.plus(polar(spread*math.Sqrt(float64(i)+0.4), float64(i)*goldenAngle)), min(0.068, 0.8*spread), seedColours[i%len(seedColours)], faintInk)
	}
	if seeds != 0 {
		p.drawCount(at.plus(vector{0.34, -0.36}), seeds)
	}
}

// drawFloors draws a tower from above, each floor smaller and paler than the one below.
func (p *svgPage) drawFloors(at vector, floors int) {
	for i := range min(floors, maxFloors) {
		p.rounded(boxAround(at).grown(0.46-0.07*float64(i)), 0.04, mix(stone, paper, float64(i)/(maxFloors-1)), faintInk)
	}
	if floors != 0 {
		p.drawCount(at.plus(vector{0.34, -0.34}), floors)
	}
}

func (p *svgPage) drawCount(at vector, n int) {
	text := strconv.Itoa(n)
	p.circle(at, 0.125, paper, faintInk)
	p.centred(at, min(0.18, 0.32/float64(len(text))), ink, text)
}

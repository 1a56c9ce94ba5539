package draw

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Sizes, in a board's units.
const (
	tilePieceRadius  = 0.39
	pointPieceRadius = 0.31
	pointRadius      = 0.08
	areaRadius       = 0.46
	smallType        = 0.26
	nameType         = 0.2
	tileNameType     = 0.16
	// namedPieceRadius leaves room on a hexagon for its name.
	namedPieceRadius = 0.32
	// pageMargin is the room round the outermost cells.
	pageMargin = 1
)

// svgPage is a picture in SVG.
type svgPage struct {
	*scene
	markup
}

func (s *scene) svg() string {
	p := &svgPage{scene: s}
	p.drawBoard()
	p.drawNames()
	for c := range s.program.Board.All().Cells() {
		p.drawContent(c)
	}
	frame := p.drawLegend(p.frame())

	return p.document(frame, `role="img"`)
}

// document returns what has been drawn, on paper of the size of a frame.
func (p *svgPage) document(frame box, attributes string) string {
	var whole markup
	whole.printf("<title>%s</title>", escape(p.program.Title))
	whole.printf(`<g class="paper">`)
	whole.rectangle(frame, paper, none)
	whole.printf("</g>")
	whole.WriteString(p.String())
	return whole.element(frame, attributes)
}

func (g *geometry) pieceRadius() float64 {
	switch {
	case g.tiled() && g.look != core.Squares && g.coordinates == nil:
		return namedPieceRadius
	case g.tiled():
		return tilePieceRadius
	}
	return pointPieceRadius
}

// frame holds the board and its coordinates.
func (p *svgPage) frame() box {
	board := p.bounds.grown(pageMargin)
	places := []vector{board.low, board.high}
	for _, c := range p.coordinates {
		room := boxAround(c.place()).grown(smallType)
		places = append(places, room.low, room.high)
	}
	return boxAround(places...)
}

// drawNames writes the coordinates or, failing them, each cell's name.
func (p *svgPage) drawNames() {
	distance := 0.85
	if p.look == core.Hexagons {
		distance = 1 // The corners of the tiles reach further.
	}
	for _, c := range p.coordinates {
		p.centred(c.end.plus(c.outward.times(distance)), smallType, faintInk, c.text)
	}
	if p.coordinates != nil {
		return
	}
	if p.tiled() {
		p.nameTiles()
		return
	}
	for c, direction := range p.labelDirections() {
		reach := pointRadius + nameType
		if p.content(core.Cell(c)) != "" {
			reach = pointPieceRadius + nameType
		}
		p.centred(p.places[c].plus(direction.times(reach)), nameType, ink, p.name(core.Cell(c)))
	}
}

// nameTiles writes each name at the foot of its tile, where a piece leaves room.
func (p *svgPage) nameTiles() {
	for c, place := range p.places {
		name := p.name(core.Cell(c))
		size := min(tileNameType, smallType/typeWidth(name))
		if p.look == core.Squares {
			p.text(place.plus(vector{-0.47, -0.42}), size, faintInk, "start", name)
		} else {
			p.centred(place.plus(vector{y: -0.41}), size, faintInk, name)
		}
	}
}

// labelDirections returns, for each cell, the direction of the widest gap between its
// lines. Of equal gaps it takes the one that leads away from the middle.
func (g *geometry) labelDirections() []vector {
	angles := make([][]float64, len(g.places))
	for _, l := range g.lines {
		angles[l.from] = append(angles[l.from], g.along(l, 0.1).minus(g.places[l.from]).angle())
		angles[l.to] = append(angles[l.to], g.along(l, 0.9).minus(g.places[l.to]).angle())
	}
	middle := g.bounds.low.plus(g.bounds.high).times(0.5)
	directions := make([]vector, len(g.places))
	for c, taken := range angles {
		directions[c] = widestGap(taken, polar(1, g.places[c].minus(middle).angle()))
	}
	return directions
}

func widestGap(angles []float64, preferred vector) vector {
	if len(angles) == 0 {
		return preferred
	}
	slices.Sort(angles)
	best, bestScore := preferred, math.Inf(-1)
	before := angles[len(angles)-1] - 2*math.Pi
	for _, angle := range angles {
		direction := polar(1, (before+angle)/2)
		if score := angle - before + 0.1*direction.dot(preferred); score > bestScore+tolerance {
			best, bestScore = direction, score
		}
		before = angle
	}
	return best
}

// drawContent draws what is on a cell. A piece pushes a number or a sign into
// a corner, and a number pushes a sign.
func (p *svgPage) drawContent(c core.Cell) {
	at, radius := p.places[c], p.pieceRadius()
	piece, counterText, sign := p.pos.Cells[c], p.counterText(c), p.sign(c)
	if piece != core.NoPiece {
		p.printf(`<g class="piece">`)
		p.drawPiece(at, radius, piece)
		p.printf("</g>")
	}
	switch {
	case counterText != "" && piece != core.NoPiece:
		p.drawBadge(at.plus(polar(radius, -math.Pi/4)), 0.14, faintInk, counterText)
	case counterText != "":
		p.drawBadge(at, 0.27, faintInk, counterText)
	}
	switch {
	case p.onlyUnmoved(c):
	case sign != "" && (piece != core.NoPiece || counterText != ""):
		p.drawBadge(at.plus(polar(radius, math.Pi/4)), 0.11, markInk, sign)
	case sign != "":
		p.drawBadge(at, 0.22, markInk, sign)
	}
}

// onlyUnmoved reports whether a cell's marks say no more than that its piece has
// not moved, which is left to the legend.
func (s *scene) onlyUnmoved(c core.Cell) bool {
	for m, marked := range s.pos.Marks {
		if marked.Has(c) && s.program.Markers[m].Lifetime != core.UntilMoved {
			return false
		}
	}
	return s.pos.Cells[c] != core.NoPiece
}

func (p *svgPage) drawPiece(at vector, radius float64, id core.PieceID) {
	colour := p.colours[p.program.Pieces[id].Owner]
	p.circle(at, radius, colour, ink)
	p.centred(at, 1.1*radius, inkOn(colour), p.symbols[id])
}

// drawBadge fits ASCII text into a square, which no piece can be taken for.
func (p *svgPage) drawBadge(at vector, reach float64, colour core.Colour, text string) {
	p.rectangle(boxAround(at).grown(reach), colour, none)
	p.centred(at, reach*min(1.7, 3/float64(len(text))), paper, text)
}

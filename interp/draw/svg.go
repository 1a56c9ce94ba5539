package draw

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Sizes, in a board's units.
const (
	tilePieceRadius  = 0.39
	pointPieceRadius = 0.31
	stoneRadius      = 0.45
	towerPieceRadius = 0.26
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
	// inline draws a figure in its place, where others refer to its definition.
	inline bool
}

func (s *scene) svg() string {
	p := &svgPage{scene: s}
	p.drawBoard()
	p.drawNames()
	p.drawShapes()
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
	whole.WriteString(p.definitions() + p.String())
	return whole.element(frame, attributes)
}

func (s *scene) pieceRadius() float64 {
	switch {
	case s.onPoints:
		return stoneRadius
	case s.hasEdges():
		return namedPieceRadius
	case s.counterAs(core.Floors) >= 0:
		return towerPieceRadius
	case s.tiled() && s.look != core.Squares && s.coordinates == nil:
		return namedPieceRadius
	case s.tiled():
		return tilePieceRadius + s.roomForPictures()
	}
	return pointPieceRadius + 2*s.roomForPictures()
}

// roomForPictures is how much larger than plain discs the pieces are.
func (s *scene) roomForPictures() float64 {
	if slices.ContainsFunc(s.looks, func(l look) bool { return l.picture != picture{} }) {
		return 0.04
	}
	return 0
}

// radiusAt is the room for what stands on a cell.
func (s *scene) radiusAt(c core.Cell) float64 {
	if !s.tiles.Has(c) {
		return 1.5 * wallReach
	}
	return s.pieceRadius()
}

// frame holds the board and its coordinates.
func (p *svgPage) frame() box {
	board := p.bounds.grown(pageMargin)
	places := []vector{board.low, board.high}
	for _, l := range p.links {
		places = append(places, xslices.Map(l.curve, func(v vector) vector { return v.plus(v.minus(board.middle()).unit().times(0.2)) })...)
	}
	for _, c := range p.coordinates {
		room := boxAround(c.place()).grown(smallType)
		places = append(places, room.low, room.high)
	}
	return boxAround(places...)
}

// drawNames writes the coordinates or, failing them, each cell's name.
func (p *svgPage) drawNames() {
	distance := 0.85
	switch {
	case p.look == core.Hexagons:
		distance = 1 // The corners of the tiles reach further.
	case p.hasEdges():
		distance = 1 - (p.tileBounds.low.y - p.bounds.low.y)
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
			reach = p.pieceRadius() + nameType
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
	middle := g.bounds.middle()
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
	seeds, floors := p.counterAs(core.Seeds), p.counterAs(core.Floors)
	piece, counterText, sign := p.pos.Cells[c], p.counterText(c, seeds, floors), p.sign(c)
	if floors >= 0 {
		p.drawFloors(at, p.pos.Counters[floors][c])
	}
	switch {
	case piece == core.NoPiece:
	case p.lies(c):
	case p.lanes:
		p.drawLane(c)
	default:
		p.printf(`<g class="piece">`)
		p.drawStack(c)
		p.printf("</g>")
	}
	if seeds >= 0 {
		p.drawSeeds(at, p.pos.Counters[seeds][c])
	}
	switch {
	case counterText != "" && piece != core.NoPiece:
		p.drawBadge(at.plus(polar(radius, -math.Pi/4)), 0.14, faintInk, counterText)
	case counterText != "":
		p.drawBadge(at, min(0.27, p.radiusAt(c)), faintInk, counterText)
	}
	switch {
	case sign != "" && (piece != core.NoPiece || counterText != ""):
		p.drawBadge(at.plus(polar(radius, math.Pi/4)), 0.11, markInk, sign)
	case sign != "":
		p.drawBadge(at, min(0.22, p.radiusAt(c)), markInk, sign)
	}
}

// drawBadge fits ASCII text into a square, which no piece can be taken for.
func (p *svgPage) drawBadge(at vector, reach float64, colour core.Colour, text string) {
	p.rectangle(boxAround(at).grown(reach), colour, none)
	p.centred(at, reach*min(1.7, 3/float64(len(text))), paper, text)
}

package draw

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// liveSVG draws the board alone, with each cell a group that can be clicked.
func (s *scene) liveSVG() string {
	p := &svgPage{scene: s}
	p.drawBoard()
	p.drawNames()
	for c := range s.program.Board.All().Cells() {
		if p.lies(c) { // Its light goes under the whole shape.
			p.drawHighlight(c, "under", p.overlay.Lights[c])
		}
	}
	p.drawShapes()
	for c := range s.program.Board.All().Cells() {
		p.drawLiveCell(c)
	}
	return p.document(p.frame(), `class="board" role="group"`)
}

func (p *svgPage) drawLiveCell(c core.Cell) {
	at, light := p.places[c], p.overlay.Lights[c]
	p.printf(`<g class="%s" data-cell="%s" data-x="%s" data-y="%s" aria-label="%s">`,
		strings.Join(append([]string{"cell"}, light.Names()...), " "),
		escape(p.name(c)), pixels(at.x), pixels(-at.y), escape(p.describe(c)))
	if p.lies(c) {
		p.drawHighlight(c, "area", 0)
	} else {
		p.drawHighlight(c, "area", light)
	}
	if ghost, ok := p.overlay.Ghosts[c]; ok && p.pos.Cells[c] == core.NoPiece {
		p.drawGhost(at, p.radiusAt(c), ghost)
	}
	if p.hasPits() { // The number of seeds lies on the ring.
		p.drawLights(c, light)
		p.drawContent(c)
	} else {
		p.drawContent(c)
		p.drawLights(c, light)
	}
	p.printf("</g>")
}

func (p *svgPage) drawHighlight(c core.Cell, class string, light view.Light) {
	fill, opacity := highlight(light)
	p.printf(`<g class="%s" fill-opacity="%g">`, class, opacity)
	if p.hasEdges() {
		p.drawSiteArea(c, fill)
	} else {
		p.drawArea(p.places[c], fill, none)
	}
	p.printf("</g>")
}

// drawLights rings or dots a cell, so that no light rests on colour alone.
func (p *svgPage) drawLights(c core.Cell, light view.Light) {
	at, radius := p.places[c], p.radiusAt(c)+0.055
	occupied := p.pos.Cells[c] != core.NoPiece || p.hasPits()
	switch {
	case light&view.Hinted != 0:
		p.ring(at, radius, hintInk, 4, "7 4")
	case light&(view.Target|view.Selected) != 0 && occupied:
		p.ring(at, radius, targetInk, 4, "none")
	case light&view.Check != 0:
		p.ring(at, radius, paper, 7, "none")
		p.ring(at, radius, markInk, 4, "none")
	case light&view.Decisive != 0 && occupied:
		p.ring(at, radius-0.02, ink, 7.5, "none")
		p.ring(at, radius-0.02, decisiveFill, 3, "none")
	case light&view.Captured != 0 && occupied:
		p.ring(at, radius, markInk, 3, "none")
	case light&view.Moved != 0 && occupied && p.onPoints: // The piece hides the light.
		p.ring(at, radius-0.04, movedFill, 4, "none")
	case light&view.Changed != 0:
		p.ring(at, radius, markInk, 2, "2 4")
	}
	if p.isTarget(c) && !occupied {
		p.printf(`<g class="dot" opacity="0.6">`)
		p.circle(at, min(0.12, radius/2), targetInk, none)
		if !p.tiled() && !p.onPoints {
			p.ring(at, 0.23, targetInk, 4, "none") // A dot alone is too like a point.
		}
		p.printf("</g>")
	}
}

// drawGhost shows a captured piece, faint and crossed out.
func (p *svgPage) drawGhost(at vector, radius float64, id core.PieceID) {
	p.printf(`<g class="ghost" opacity="0.35">`)
	p.drawPiece(at, 0.8*radius, id)
	p.printf("</g>")
	p.cross(at, 0.5*radius, markInk)
}

// highlight returns the fill of a cell. One that is not lit is transparent, and still
// takes clicks.
func highlight(light view.Light) (fill core.Colour, opacity float64) {
	switch {
	case light&view.Selected != 0:
		return selectedFill, 0.6
	case light&view.Check != 0:
		return checkFill, 0.7
	case light&view.Decisive != 0:
		return decisiveFill, 0.6
	case light&view.Moved != 0:
		return movedFill, 0.6
	}
	return movedFill, 0
}

// describe says what is on a cell, for someone who cannot see it. A stack is from the top.
func (s *scene) describe(c core.Cell) string {
	words := []string{s.name(c)}
	for _, id := range slices.Backward(s.pos.Stack(c)) {
		piece := s.program.Pieces[id]
		words = append(words, s.program.Players[piece.Owner].Name+" "+piece.Name)
	}
	if z, ok := s.zoneAt(c); ok {
		words = append(words, z.name)
	}
	for m, marked := range s.pos.Marks {
		if marked.Has(c) {
			words = append(words, s.program.Markers[m].Name)
		}
	}
	if counterText := s.counterText(c); counterText != "" {
		words = append(words, counterText)
	}
	switch light := s.overlay.Lights[c]; {
	case light&view.Check != 0:
		words = append(words, "in check")
	case light&view.Decisive != 0:
		words = append(words, "decided the game")
	}
	return strings.Join(words, ", ")
}

// icon draws a piece alone.
func (s *scene) icon(id core.PieceID) string {
	p := &svgPage{scene: s, inline: true}
	return p.element(p.drawAlone(id), `class="icon" aria-hidden="true"`)
}

// drawAlone draws a piece with no board, and returns a square that holds it.
func (p *svgPage) drawAlone(id core.PieceID) box {
	cells := p.shapeOf(id)
	if cells == nil {
		p.drawPiece(vector{}, p.pieceRadius(), id)
		return box{}.grown(p.cutoutReach())
	}
	p.drawShape(cells, id)
	bars, reach := p.bars(cells)
	whole := boxAround(xslices.FlatMap(bars, func(b box) []vector { return []vector{b.low, b.high} })...).grown(reach + 0.04)
	return boxAround(whole.middle()).grown(max(whole.size().x, whole.size().y) / 2)
}

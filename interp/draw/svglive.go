package draw

import (
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
)

// liveSVG draws the board alone, with each cell a group that can be clicked.
func (s *scene) liveSVG() string {
	p := &svgPage{scene: s}
	p.drawBoard()
	p.drawNames()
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
	fill, opacity := highlight(light)
	p.printf(`<g class="area" fill-opacity="%g">`, opacity)
	p.drawArea(at, fill, none)
	p.printf("</g>")
	if ghost, ok := p.overlay.Ghosts[c]; ok && p.pos.Cells[c] == core.NoPiece {
		p.drawGhost(at, ghost)
	}
	p.drawContent(c)
	p.drawLights(c, light)
	p.printf("</g>")
}

// drawLights rings or dots a cell, so that no light rests on colour alone.
func (p *svgPage) drawLights(c core.Cell, light view.Light) {
	at, radius := p.places[c], p.pieceRadius()+0.055
	occupied := p.pos.Cells[c] != core.NoPiece
	switch {
	case light&view.Hinted != 0:
		p.ring(at, radius, hintInk, 4, "7 4")
	case light&(view.Target|view.Selected) != 0 && occupied:
		p.ring(at, radius, targetInk, 4, "none")
	case light&view.Captured != 0 && occupied:
		p.ring(at, radius, markInk, 3, "none")
	case light&view.Changed != 0:
		p.ring(at, radius, markInk, 2, "2 4")
	}
	if p.isTarget(c) && !occupied {
		p.printf(`<g class="dot" opacity="0.6">`)
		p.circle(at, 0.12, targetInk, none)
		if !p.tiled() {
			p.ring(at, 0.23, targetInk, 4, "none") // A dot alone is too like a point.
		}
		p.printf("</g>")
	}
}

// drawGhost shows a captured piece, faint and crossed out.
func (p *svgPage) drawGhost(at vector, id core.PieceID) {
	p.printf(`<g class="ghost" opacity="0.35">`)
	p.drawPiece(at, 0.8*p.pieceRadius(), id)
	p.printf("</g>")
	p.cross(at, 0.5*p.pieceRadius(), markInk)
}

// highlight returns the fill of a cell. One that is not lit is transparent, and still
// takes clicks.
func highlight(light view.Light) (fill core.Colour, opacity float64) {
	switch {
	case light&view.Selected != 0:
		return selectedFill, 0.6
	case light&view.Moved != 0:
		return movedFill, 0.6
	}
	return movedFill, 0
}

// describe says what is on a cell, for someone who cannot see it.
func (s *scene) describe(c core.Cell) string {
	words := []string{s.name(c)}
	if id := s.pos.Cells[c]; id != core.NoPiece {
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
	return strings.Join(words, ", ")
}

// icon draws a piece alone.
func (s *scene) icon(id core.PieceID) string {
	p := &svgPage{scene: s}
	p.drawPiece(vector{}, s.pieceRadius(), id)
	return p.element(box{}.grown(s.cutoutReach()), `class="icon" aria-hidden="true"`)
}

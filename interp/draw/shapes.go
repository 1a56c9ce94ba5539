package draw

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
)

// joinsOf returns the pairs of cells that one shaped piece covers.
func joinsOf(program *core.Program, pos *core.Position) (joins []line) {
	for _, join := range program.Joins {
		for from := range pos.Marks[join.Marker].And(program.Board.All()).Cells() {
			for _, to := range program.Board.Directions[join.Dir].Links[from] {
				if pos.Cells[from] != core.NoPiece && pos.Cells[from] == pos.Cells[to] {
					joins = append(joins, line{from: from, to: to})
				}
			}
		}
	}
	return joins
}

// headsOf gives, for each of some cells, the first cell of the piece that covers it.
func headsOf(cells int, joins []line) []core.Cell {
	heads := make([]core.Cell, cells)
	for c := range heads {
		heads[c] = core.Cell(c)
	}
	for _, join := range joins {
		first, second := min(heads[join.from], heads[join.to]), max(heads[join.from], heads[join.to])
		for c, head := range heads {
			if head == second {
				heads[c] = first
			}
		}
	}
	return heads
}

// lies reports whether a cell holds a piece that is drawn as a shape, and not as a disc.
func (s *scene) lies(c core.Cell) bool {
	id := s.pos.Cells[c]
	return id != core.NoPiece && (s.program.Pieces[id].Shaped || !s.tiles.Has(c))
}

// shapeAt returns the cells of the piece whose first cell this is, if it lies there.
func (s *scene) shapeAt(head core.Cell) (cells []core.Cell) {
	for c := head; int(c) < len(s.heads) && s.lies(head); c++ {
		if s.heads[c] == head {
			cells = append(cells, c)
		}
	}
	return cells
}

// shapeOf returns some cells that a kind of piece could cover, or nil if it is a disc.
func (s *scene) shapeOf(id core.PieceID) []core.Cell {
	if placings := s.program.Pieces[id].Placings; len(placings) > 0 {
		return slices.Collect(placings[0].And(s.program.Board.All()).Cells())
	}
	if c := slices.Index(s.pos.Cells, id); c >= 0 {
		return s.shapeAt(core.Cell(c))
	}
	return nil
}

// Half the width of a shape.
const tileShapeReach, wallReach, penReach = 0.39, 0.08, 0.035

// bars returns boxes that together make a shape: one on each cell, and one over each set of
// neighbours.
func (s *scene) bars(cells []core.Cell) (bars []box, reach float64) {
	reach, pitch := tileShapeReach, 1.0
	if s.look != core.Squares {
		reach = namedPieceRadius
	}
	if !slices.ContainsFunc(cells, s.tiles.Has) {
		reach, pitch = wallReach, 0.5
		if s.dotted {
			reach = penReach
		}
	}
	covers := func(p vector) bool {
		return slices.ContainsFunc(cells, func(c core.Cell) bool { return s.places[c].near(p) })
	}
	for _, c := range cells {
		at, way := s.places[c], s.edgeWay(c).times(0.5-2*reach)
		bars = append(bars, boxAround(at.minus(way), at.plus(way)))
		for _, step := range []vector{{pitch, 0}, {0, pitch}, {pitch, pitch}} {
			if covers(at.plus(step)) && covers(at.plus(vector{x: step.x})) && covers(at.plus(vector{y: step.y})) {
				bars = append(bars, boxAround(at, at.plus(step)))
			}
		}
	}
	return bars, reach
}

// slants returns the pairs of a shape's hexagons that touch, and that no bar covers.
func (s *scene) slants(cells []core.Cell) (pairs []line) {
	for i, from := range cells {
		for _, to := range cells[:i] {
			if l := (line{from: from, to: to}); s.look != core.Squares && abs(s.span(l)-1) < tolerance && s.step(l).y != 0 {
				pairs = append(pairs, l)
			}
		}
	}
	return pairs
}

// drawShape outlines all the parts of a piece, and then fills them, so that no seam shows.
func (p *svgPage) drawShape(cells []core.Cell, id core.PieceID) {
	bars, reach := p.bars(cells)
	p.printf(`<g class="shape" data-head="%s">`, escape(p.name(cells[0])))
	for i, fill := range []core.Colour{ink, p.fillOf(id)} {
		edge := float64(1-i) / unitPixels
		for _, bar := range bars {
			p.rounded(bar.grown(reach+edge), reach/2+edge, fill, none)
		}
		for _, join := range p.slants(cells) {
			p.printf(`<path d="%s" stroke="%s" stroke-width="%s"/>`, p.pathOf(join), fill, pixels(1.4*reach+2*edge))
		}
	}
	switch head := cells[0]; {
	case p.tiles.Has(head):
		p.drawFace(p.places[head], reach, id)
	case p.looks[id].rim > 0 && !p.program.Players[p.program.Pieces[id].Owner].Neutral: // A wall is too thin for a rim.
		p.drawPiece(p.places[head], 2*wallReach, id)
	}
	p.printf("</g>")
}

func (p *svgPage) drawShapes() {
	for c := range p.program.Board.All().Cells() {
		if cells := p.shapeAt(c); cells != nil {
			p.drawShape(cells, p.pos.Cells[c])
		}
	}
}

// junction returns the box character that joins a cell to the other ends of some lines. Its
// characters are in the order of the bits for east, north, west and south.
func (g *geometry) junction(c core.Cell, lines []line, characters string) string {
	bits := 0
	for _, l := range lines {
		if l.from != c && l.to != c {
			continue
		}
		share := 0.01
		if l.to == c {
			share = 1 - share
		}
		way := g.along(l, share).minus(g.places[c]).unit()
		for i, compass := range []vector{east, north, east.times(-1), north.times(-1)} {
			if way.dot(compass) > 0.9 {
				bits |= 1 << i
			}
		}
	}
	return string([]rune(characters)[bits])
}

// The characters of a junction.
const (
	thinJunctions  = "·╶╵└╴─┘┴╷┌│├┐┬┤┼"
	heavyJunctions = "■╺╹┗╸━┛┻╻┏┃┣┓┳┫╋"
)

// shapeFace returns what a cell of a shaped piece shows in colour: its symbol once or, if there
// are no rows between ranks to join them, the way the piece runs.
func (sc *screen) shapeFace(c core.Cell) string {
	switch {
	case sc.scale.y < 2:
		return sc.junction(c, sc.joins, heavyJunctions)
	case sc.heads[c] == c && !sc.onlyKind(sc.pos.Cells[c]):
		return sc.content(c)
	}
	return " "
}

// drawJoins fills the room between the cells of each shaped piece on tiles.
func (sc *screen) drawJoins() {
	for _, join := range sc.joins {
		if !sc.tiles.Has(join.from) || !sc.tiles.Has(join.to) {
			continue
		}
		from, to := sc.positions[join.from], sc.positions[join.to]
		steps := max(abs(to.row-from.row), abs(to.column-from.column))
		for i := 1; i < steps; i++ {
			at := textPos{from.column + i*(to.column-from.column)/steps, from.row + i*(to.row-from.row)/steps}
			sc.drawJoin(at, join)
		}
	}
}

func (sc *screen) drawJoin(at textPos, join line) {
	glyph, fill := sc.glyphAt(at), sc.fillOf(sc.pos.Cells[join.from])
	switch level := sc.positions[join.from].row == sc.positions[join.to].row; {
	case !slices.Contains([]string{" ", "▐", "▌", "▀", "▄"}, glyph.Text):
	case sc.plain && level:
		sc.write(at, "═", glyph)
	case sc.plain:
		sc.write(at, "║", glyph)
	case level:
		glyph.Paper = fill
		sc.write(at, " ", glyph)
	default:
		ground := view.Glyph{Paper: sc.paperAt(join.from), Cell: glyph.Cell}
		sc.chip(at, strings.Repeat(" ", sc.width), fill, ground)
	}
}

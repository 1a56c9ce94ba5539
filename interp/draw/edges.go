package draw

import (
	"cmp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// A grid with edges is drawn as tiles with grooves between them or, if no piece ever moves, as
// dots to be joined with a pen.

// edgeStrokes draw the first kinds of piece that lie on edges, level and upright. Any others
// show their symbols.
var edgeStrokes = []string{"-|", "=#"}

func (g *geometry) hasEdges() bool { return g.tiles.Count() < len(g.places) }

func nothingMoves(program *core.Program) bool {
	return !slices.ContainsFunc(program.AllLines(), func(l core.PieceLine) bool {
		return core.Contains[core.Land](l.Line.Action) || core.Contains[core.Stack](l.Line.Action) || core.Contains[core.Shift](l.Line.Action)
	})
}

// edgeWay returns the way in which an edge runs, and zero for any other cell.
func (s *scene) edgeWay(c core.Cell) vector {
	switch offset := s.places[c].x - s.origin.x; {
	case s.program.Board.Points[c].Site != core.Edge:
		return vector{}
	case abs(offset-float64(round(offset))) < tolerance:
		return east
	}
	return north
}

// corners returns the places where tiles meet, or would.
func (g *geometry) corners() (corners []vector) {
	for c := range g.tiles.Cells() {
		for _, step := range []vector{{-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}} {
			corners = append(corners, g.places[c].plus(step))
		}
	}
	return xslices.Unique(corners)
}

// edgeKinds lists the kinds of piece that have one of the edgeStrokes.
func (s *scene) edgeKinds() (kinds []core.PieceID) {
	for c := range s.program.Board.All().Except(s.tiles).Cells() {
		if id := s.pos.Cells[c]; id != core.NoPiece {
			kinds = append(kinds, id)
		}
	}
	slices.Sort(kinds)
	kinds = slices.Compact(kinds)
	return kinds[:min(len(kinds), len(edgeStrokes))]
}

func (s *scene) edgeNotes() (notes []string) {
	for i, id := range s.edgeKinds() {
		piece := s.program.Pieces[id]
		notes = append(notes, edgeStrokes[i][:1]+" "+edgeStrokes[i][1:]+" "+s.ownedName(piece.Name, piece.Owner))
	}
	return notes
}

// wallWay returns the way in which the piece on an edge or a joint runs, or zero.
func (s *scene) wallWay(c core.Cell) vector {
	switch s.junction(c, s.joins, thinJunctions) {
	case "─":
		return east
	case "│":
		return north
	}
	return s.edgeWay(c)
}

// siteBox returns the corners of the text that is a cell's own, on a grid with edges.
func (t textLayout) siteBox(c core.Cell) (low, high textPos) {
	at, way := t.textPosOf(t.places[c]), t.edgeWay(c)
	if t.tiles.Has(c) {
		way = vector{1, 1}
	}
	columns, rows := round(way.x*(t.scale.x/2-1)), round(way.y*(t.scale.y/2-1))
	return textPos{at.column - columns, at.row - rows}, textPos{at.column + columns, at.row + rows}
}

func (t textLayout) eachInSite(c core.Cell, visit func(textPos)) {
	low, high := t.siteBox(c)
	for row := low.row; row <= high.row; row++ {
		for column := low.column; column <= high.column; column++ {
			visit(textPos{column, row})
		}
	}
}

// writeEdges draws all of a grid with edges but its tiles.
func (t textLayout) writeEdges() bool {
	if t.dotted {
		for _, corner := range t.corners() {
			t.strokes[t.textPosOf(corner)] = '+'
		}
	}
	kinds := t.edgeKinds()
	for c := range t.program.Board.All().Except(t.tiles).Cells() {
		kind, way := slices.Index(kinds, t.pos.Cells[c]), t.wallWay(c)
		switch content := t.content(c); {
		case kind >= 0 && way != vector{} && t.counterText(c) == "":
			t.eachInSite(c, func(at textPos) { t.strokes[at] = edgeStrokes[kind][round(way.y)] })
		case content != "" && !t.write(t.textPosOf(t.places[c]), content):
			return false
		}
	}
	return true
}

// drawEdge is drawCell for an edge or a joint.
func (sc *screen) drawEdge(c core.Cell) {
	light, id, way := sc.overlay.Lights[c], sc.pos.Cells[c], sc.wallWay(c)
	style := view.Glyph{Ink: sc.boardColours.dark, Paper: sc.paperAt(c), Cell: c}
	strokes := "┼─│" // For a joint, a level edge and an upright one.
	switch {
	case id != core.NoPiece && sc.plain && slices.Index(sc.edgeKinds(), id) != 0:
		strokes = "╬═║"
	case id != core.NoPiece && (sc.plain || sc.dotted):
		strokes, style.Ink, style.Bold = "╋━┃", sc.fillOf(id), true
	case id != core.NoPiece:
		strokes, style.Ink = "███", sc.fillOf(id)
	case light&view.Hinted != 0:
		strokes, style.Ink = "?┅┇", hintInk
	case sc.isTarget(c):
		strokes, style.Ink = "•··", targetInk
	case sc.dotted:
		strokes, style.Ink = "•  ", ink
	case sc.plain:
		strokes = "   "
	}
	if light&view.Cursor != 0 {
		style.Paper, style.Reverse = hintInk, sc.plain
		strokes = strings.ReplaceAll(strokes, "█", "▒")
	}
	sc.eachInSite(c, func(at textPos) { sc.write(at, string([]rune(strokes)[round(way.x+2*way.y)]), style) })
	if text := cmp.Or(sc.overlay.Signs[c], sc.content(c)); id == core.NoPiece {
		style.Ink = markInk
		sc.write(sc.positions[c], text, style)
	}
}

// drawSites is drawTiles for a grid with edges.
func (p *svgPage) drawSites() {
	ground, reach := p.boardColours.dark, 0.5-wallReach
	if p.dotted {
		ground = p.boardColours.light
	}
	p.rounded(p.tileBounds.grown(0.72), 0.12, ground, faintInk)
	for c := range p.tiles.Cells() {
		p.rounded(boxAround(p.places[c]).grown(reach), 0.06, p.tinted(c, p.boardColours.light), none)
	}
	if !p.dotted {
		return
	}
	for c, place := range p.places {
		if way := p.edgeWay(core.Cell(c)).times(0.5); way != (vector{}) {
			p.printf(`<path d="M%s L%s" stroke="%s" stroke-dasharray="2 5"/>`, pair(place.minus(way)), pair(place.plus(way)), p.boardColours.dark)
		}
	}
	for _, corner := range p.corners() {
		p.circle(corner, 0.095, ink, none)
	}
}

// drawSiteArea draws what takes a cell's clicks. An edge takes far more than its own width,
// from the tiles on each side.
func (p *svgPage) drawSiteArea(c core.Cell, fill core.Colour) {
	at, way, half := p.places[c], p.edgeWay(c), 0.17
	if p.dotted {
		half = 0.25
	}
	switch tip, shoulder, side := way.times(0.39), way.times(0.5-half), way.left().times(half); p.program.Board.Points[c].Site {
	case core.Tile:
		p.rounded(boxAround(at).grown(0.5-half), 0.06, fill, none)
	case core.Joint:
		p.circle(at, 0.12, fill, none)
	case core.Edge:
		p.polygon(fill, none, at.plus(tip), at.plus(shoulder).plus(side), at.minus(shoulder).plus(side),
			at.minus(tip), at.minus(shoulder).minus(side), at.plus(shoulder).minus(side))
	}
}

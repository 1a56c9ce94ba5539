package draw

import (
	"maps"
	"math"
	"slices"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// fit is one scale at which a board can be drawn in a terminal.
type fit struct {
	// scale is the columns and the rows to a unit.
	scale vector
	// cramped leaves out the lines, or the room beside a piece.
	cramped bool
}

// grid draws the board as large as a room allows or, if it never fits, as small
// as it can be.
func (s *scene) grid(room view.Room) view.Grid {
	if len(s.places) == 0 {
		return s.tableGrid(room)
	}
	if room.Plain {
		s = s.colourless()
	} else {
		s = s.withChessSymbols()
	}
	width := s.contentWidth()
	if s.tiled() && s.coordinates == nil {
		width = max(width, s.nameWidth())
	}
	var smallest *screen
	for _, f := range s.fits(width) {
		sc := &screen{textLayout: textLayout{scene: s, scale: f.scale, width: width}, plain: room.Plain, cramped: f.cramped}
		if !sc.spaced() {
			continue
		}
		smallest = sc
		if size := s.bounds.size(); size.x*f.scale.x < float64(room.Columns) && size.y*f.scale.y < float64(room.Rows) {
			if g := sc.draw(); g.Fits(room) {
				return g
			}
		}
	}
	if smallest == nil {
		return s.listed(room, width)
	}
	return smallest.draw()
}

// fits lists the scales to try, the largest first. A cell takes the width of
// its content and a column on each side.
func (s *scene) fits(width int) []fit {
	w := float64(width)
	switch {
	case s.hasEdges():
		return []fit{{scale: vector{2*w + 6, 4}}, {scale: vector{2*w + 2, 2}}, {vector{2 * w, 2}, true}}
	case s.lanes:
		rows := laneRows / laneLength
		return []fit{{scale: vector{w + 4, rows}}, {scale: vector{w + 2, rows}}, {vector{w + 1, rows}, true}}
	case s.look == core.Squares:
		return []fit{{scale: vector{w + 6, 3}}, {scale: vector{w + 4, 2}}, {scale: vector{w + 2, 1}}, {vector{w + 1, 1}, true}}
	case s.look == core.Hexagons:
		even, row := 2*math.Ceil(w/2), 1/northeast.y
		return []fit{{scale: vector{even + 4, 2 * row}}, {scale: vector{even + 2, row}}, {vector{2 * math.Ceil((w+1)/2), row}, true}}
	case s.look == core.FlatHexagons:
		return []fit{{scale: vector{(w + 3) / northeast.y, 2}}, {scale: vector{(w + 2) / northeast.y, 2}}, {vector{(w + 1) / northeast.y, 2}, true}}
	case s.coordinates != nil:
		return s.lineFits(w)
	}
	var fits []fit
	for rows := 6.0; rows >= 1; rows -= 0.125 {
		fits = append(fits, fit{vector{2.2 * rows, rows}, rows < 2})
	}
	return fits
}

// lineFits keeps the nearest files and ranks a whole number of characters apart.
func (s *scene) lineFits(width float64) (fits []fit) {
	gap := s.pitch()
	for _, rows := range []float64{4, 3, 2} {
		fits = append(fits, fit{scale: lineScale(gap, rows)})
	}
	for columns := width + 3; columns > 1; columns-- {
		fits = append(fits, fit{vector{columns / gap.x, 1 / gap.y}, true})
	}
	return fits
}

// listed sets the cells out in rows, each with its name, for a board whose
// points lie too close together for any scale.
func (s *scene) listed(room view.Room, width int) view.Grid {
	sc := &screen{textLayout: textLayout{scene: s, width: width}, plain: room.Plain, cramped: true, glyphs: map[textPos]view.Glyph{}}
	names := sc.nameWidth()
	step := names + max(width, names) + 3
	across := max(1, room.Columns/step)
	for c := range s.program.Board.All().Cells() {
		at := textPos{int(c) % across * step, int(c) / across}
		sc.write(at, s.name(c), view.Glyph{Cell: c})
		sc.positions = append(sc.positions, textPos{at.column + names + 1, at.row})
		sc.drawCell(c)
	}
	return sc.crop()
}

// screen is a board being drawn for a terminal, at one scale.
type screen struct {
	textLayout
	plain, cramped bool
	// positions says where each cell's content begins.
	positions []textPos
	glyphs    map[textPos]view.Glyph
	// halves holds the board's colour for each half of a row.
	halves map[textPos]core.Colour
}

// spaced places the cells, and reports whether each is clear of the others.
func (sc *screen) spaced() bool {
	width := sc.width
	if sc.coordinates == nil {
		width = max(width, sc.nameWidth())
	}
	if size := sc.bounds.size(); size.x*sc.scale.x > maxColumns || size.y*sc.scale.y > maxRows {
		return false
	}
	taken := map[textPos]bool{}
	sc.positions = xslices.Map(sc.places, sc.textPosOf)
	for c := range sc.tiles.Cells() {
		at := sc.positions[c]
		for i := range width + 1 {
			if taken[textPos{at.column + i, at.row}] {
				return false
			}
			taken[textPos{at.column + i, at.row}] = true
		}
	}
	return true
}

func (s *scene) nameWidth() (width int) {
	for c := range s.places {
		width = max(width, uniseg.StringWidth(s.name(core.Cell(c))))
	}
	return width
}

func (sc *screen) draw() view.Grid {
	sc.glyphs, sc.halves = map[textPos]view.Glyph{}, map[textPos]core.Colour{}
	sc.paintBoard()
	sc.drawLines()
	// Where cells share a column, the brackets of the stronger light must win.
	for _, lit := range []view.Light{0, view.Target | view.Hinted, view.Selected, view.Cursor} {
		for c := range sc.program.Board.All().Cells() {
			switch {
			case lit != 0 && sc.overlay.Lights[c]&lit == 0:
			case sc.tiles.Has(c):
				sc.drawCell(c)
			default:
				sc.drawEdge(c)
			}
		}
	}
	sc.drawJoins()
	for _, c := range sc.coordinates {
		text := printable.Line(c.text)
		sc.write(sc.coordinatePos(c, text, sc.reach()), text, view.Glyph{Cell: core.NoCell})
	}
	return sc.crop()
}

// write puts text at a position, in the style of a glyph.
func (sc *screen) write(at textPos, text string, style view.Glyph) {
	for state := -1; text != ""; {
		var width int
		style.Text, text, width, state = uniseg.FirstGraphemeClusterInString(text, state)
		for range width {
			sc.glyphs[at] = style
			style.Text = ""
			at.column++
		}
	}
}

// crop returns all that has been drawn, with no margin.
func (sc *screen) crop() view.Grid {
	low, high := extent(slices.Collect(maps.Keys(sc.glyphs)))
	g := view.Grid{Cramped: sc.cramped}
	for row := low.row; row <= high.row; row++ {
		glyphs := xslices.Tabulate(high.column-low.column+1, func(i int) view.Glyph { return sc.glyphAt(textPos{low.column + i, row}) })
		g.Rows = append(g.Rows, glyphs)
	}
	for _, at := range sc.positions {
		g.Spots = append(g.Spots, view.Spot{Column: at.column - low.column, Row: at.row - low.row})
	}
	// Whatever points at a hidden cell finds the first.
	for range sc.hidden {
		g.Spots = append(g.Spots, append(g.Spots, view.Spot{})[0])
	}
	return g
}

func (sc *screen) glyphAt(at textPos) view.Glyph {
	glyph, ok := sc.glyphs[at]
	if !ok {
		return view.Glyph{Text: " ", Cell: core.NoCell}
	}
	if sc.plain {
		glyph.Ink, glyph.Paper = none, none
	}
	return glyph
}

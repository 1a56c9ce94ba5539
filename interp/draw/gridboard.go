package draw

import (
	"cmp"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// reach returns how many columns and rows the board shows beyond a cell's content.
func (sc *screen) reach() textPos {
	if sc.hasEdges() {
		return textPos{column: 1}
	}
	columns, rows := sc.cellSize()
	return textPos{max(1, (columns-sc.width)/2), rows / 2}
}

// cellSize returns how much of the screen is a cell's own.
func (sc *screen) cellSize() (columns, rows int) {
	if sc.lanes {
		rows = 1
	}
	switch sc.look {
	case core.Squares:
		return round(sc.scale.x), cmp.Or(rows, round(sc.scale.y))
	case core.Hexagons:
		return round(sc.scale.x), round(sc.scale.y * northeast.y)
	case core.FlatHexagons:
		return round(sc.scale.x * northeast.y), round(sc.scale.y)
	}
	return sc.width + 2, 1
}

// paintBoard lays down the colours, and gives each character its cell.
func (sc *screen) paintBoard() {
	columns, rows := sc.cellSize()
	switch {
	case sc.hasEdges() || sc.lanes:
		sc.paintBox(sc.boardColours.light, 1)
	case sc.look == core.Rings:
		sc.paintDisc()
	case !sc.tiled() || sc.hasPits() && sc.look == core.Squares:
		sc.paintBox(sc.boardColours.light, rows)
	case sc.oneShade():
		sc.paintBox(sc.gapColour(), rows)
	}
	if sc.onPoints {
		sc.paintPatches()
	}
	for c := range sc.program.Board.All().Cells() {
		at := textPos{sc.positions[c].column - sc.reach().column, sc.positions[c].row}
		end := textPos{at.column + columns - 1, at.row}
		switch {
		case sc.hasEdges():
			at, end = sc.siteBox(c)
			rows = 1
		case sc.lanes && sc.laneWay(sc.places[c]) == north:
			at.row -= laneRows - 1
		case sc.lanes:
			end.row += laneRows - 1
		}
		sc.paint(at, end, rows, sc.paperAt(c), c)
	}
	for at, glyph := range sc.glyphs {
		sc.glyphs[at] = sc.shaded(glyph, sc.halves[textPos{at.column, 2 * at.row}], sc.halves[textPos{at.column, 2*at.row + 1}])
	}
}

// paint colours from one corner to the other, each of which is the middle of
// something that is some rows high.
func (sc *screen) paint(from, to textPos, rows int, colour core.Colour, c core.Cell) {
	for column := from.column; column <= to.column; column++ {
		for half := 2*from.row + 1 - rows; half <= 2*to.row+rows; half++ {
			sc.halves[textPos{column, half}] = colour
			sc.glyphs[textPos{column, half >> 1}] = view.Glyph{Cell: c}
		}
	}
}

func (sc *screen) paintBox(colour core.Colour, rows int) {
	from, to := sc.textPosOf(vector{sc.bounds.low.x, sc.bounds.high.y}), sc.textPosOf(vector{sc.bounds.high.x, sc.bounds.low.y})
	reach := sc.reach().column
	sc.paint(textPos{from.column - reach, from.row}, textPos{to.column + sc.width - 1 + reach, to.row}, rows, colour, core.NoCell)
}

// paintPatches shades the room between the points of each zone.
func (sc *screen) paintPatches() {
	for _, z := range slices.Backward(sc.zones) {
		for a := range z.cells.Cells() {
			for b := range z.cells.Cells() {
				if step := sc.places[b].minus(sc.places[a]); step.x >= 0 && step.y <= 0 && step.length() < 1.5 {
					from, to := sc.positions[a], sc.positions[b]
					sc.paint(textPos{from.column - 1, from.row}, textPos{to.column + sc.width, to.row}, 1, z.on(sc.boardColours.light), core.NoCell)
				}
			}
		}
	}
}

// paintDisc colours a circle that holds the rings and what is written on them.
func (sc *screen) paintDisc() {
	top := round(sc.radius() * sc.scale.y)
	for row := -top; row <= top; row++ {
		height := max(0, math.Abs(float64(row))-0.9) / sc.scale.y
		half := round(math.Sqrt(max(0, sc.radius()*sc.radius()-height*height))*sc.scale.x) + 2
		sc.paint(textPos{-half, row}, textPos{half, row}, 1, sc.boardColours.light, core.NoCell)
	}
}

// shaded gives a blank glyph the colours of its upper and lower halves.
func (sc *screen) shaded(glyph view.Glyph, upper, lower core.Colour) view.Glyph {
	switch {
	case upper == lower || sc.plain:
		glyph.Text, glyph.Paper = " ", upper
	case upper == none:
		glyph.Text, glyph.Ink = "▄", lower
	default:
		glyph.Text, glyph.Ink, glyph.Paper = "▀", upper, lower
	}
	return glyph
}

// paperAt returns the colour under a cell. With no lines to part them, squares
// are always faintly chequered.
func (sc *screen) paperAt(c core.Cell) core.Colour {
	colour := sc.boardColourAt(c)
	if sc.look == core.Squares && !sc.twoShades && !sc.hasEdges() && !sc.hasPits() && sc.counterAs(core.Floors) < 0 && sc.isDark(c) {
		colour = mix(colour, sc.boardColours.dark, 0.65) // Any paler turns green among 256 colours.
	}
	colour = sc.tinted(c, colour)
	if id := sc.counterAs(core.Floors); id >= 0 && sc.pos.Counters[id][c] > 0 {
		colour = mix(mix(stone, ink, 0.15), paper, float64(min(sc.pos.Counters[id][c], maxFloors)-1)/(maxFloors-1))
	}
	if fill, opacity := highlight(sc.overlay.Lights[c]); opacity > 0 {
		colour = mix(colour, fill, 0.75)
	}
	return colour
}

var boxStrokes = map[byte]string{'-': "─", '|': "│", '/': "╱", '\\': "╲", 'X': "╳", '+': "┼"}

// drawLines draws in box characters if those can show every line, and otherwise
// in Braille dots. With no room between the ranks it draws none, since some would
// mislead, unless the points are junctions that show them.
func (sc *screen) drawLines() {
	if len(sc.lines) > maxStrokedLines || sc.cramped && sc.coordinates != nil && !sc.onPoints {
		return
	}
	straight := xslices.Filter(sc.lines, func(l line) bool { return l.curve == nil })
	if !sc.onPoints && (sc.coordinates == nil || slices.ContainsFunc(straight, func(l line) bool { return sc.boxStroke(l) == 0 })) {
		sc.dotLines(sc.lines)
		return
	}
	sc.dotLines(xslices.Filter(sc.lines, func(l line) bool { return l.curve != nil }))
	strokes := map[textPos]byte{}
	for _, l := range straight {
		from, to, char := sc.positions[l.from], sc.positions[l.to], sc.boxStroke(l)
		steps := cmp.Or(abs(to.row-from.row), abs(to.column-from.column))
		for i := 1; i < steps; i++ {
			share := float64(i) / float64(steps)
			at := textPos{from.column + round(share*float64(to.column-from.column)), from.row + round(share*float64(to.row-from.row))}
			strokes[at] = crossing(strokes[at], char)
		}
	}
	for at, char := range strokes {
		sc.stroke(at, boxStrokes[char])
	}
}

// boxStroke returns the character that a straight line is drawn with, or zero
// if it is too flat or too short for any.
func (sc *screen) boxStroke(l line) byte {
	from, to := sc.positions[l.from], sc.positions[l.to]
	across, down := to.column-from.column, to.row-from.row
	switch {
	case down == 0:
		return '-'
	case abs(down) < 2 || abs(across) > 3*abs(down):
		return 0
	case across == 0:
		return '|'
	case across*down < 0:
		return '/'
	}
	return '\\'
}

// brailleDots gives the bit of each dot of a Braille character, by row and column.
var brailleDots = [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

const blankBraille = '\u2800'

func (sc *screen) dotLines(lines []line) {
	dots := map[textPos]rune{}
	for _, l := range lines {
		samples := int(sc.span(l)*sc.scale.x+1) * samplesPerColumn
		for i := range samples {
			p := sc.trace(l, float64(i)/float64(samples))
			x, y := int(math.Floor(2*p.x+1)), int(math.Floor(4*p.y+2))
			dots[textPos{x >> 1, y >> 2}] |= brailleDots[y&3][x&1]
		}
	}
	for at, bits := range dots {
		sc.stroke(at, string(blankBraille+bits))
	}
}

func (sc *screen) stroke(at textPos, text string) {
	glyph := sc.glyphAt(at)
	glyph.Text, glyph.Ink = text, faintInk
	sc.glyphs[at] = glyph
}

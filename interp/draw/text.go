package draw

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/xslices"
)

const (
	// maxColumns and maxRows bound a board in text. One that needs more, or
	// whose points lie on top of each other, is listed instead.
	maxColumns, maxRows = 400, 200
	// maxZoom is how many ever larger scales are tried before that.
	maxZoom = 16
	// minNamedRows keeps the lines of a small board clear of its points' names.
	minNamedRows = 12
	// legendColumns is where a list of pieces is broken.
	legendColumns = 100
)

// textLayout is one attempt to draw a board as text, at one scale.
type textLayout struct {
	*scene
	*canvas
	// scale is the columns and the rows to a unit.
	scale vector
	// width is the columns that the widest content of a cell takes.
	width int
}

// textBoard draws the board at the smallest scale at which all of it shows.
func (s *scene) textBoard() string {
	width := s.contentWidth()
	if s.hasPits() {
		width += len("()")
	}
	for zoom := range maxZoom {
		t := textLayout{scene: s, canvas: newCanvas(), scale: s.textScale(width, zoom), width: width}
		if size := s.bounds.size(); size.x*t.scale.x > maxColumns || size.y*t.scale.y > maxRows {
			break
		}
		if t.writeCells() && t.writeEdges() && t.writeCoordinates() && t.strokeLines() {
			t.ruleBlocks()
			return t.String()
		}
	}
	return s.textList()
}

// contentWidth allows for every symbol, on the board or not, so that the board
// keeps its size as pieces come and go.
func (s *scene) contentWidth() int {
	width := 1
	for _, symbol := range s.symbols {
		width = max(width, uniseg.StringWidth(symbol))
	}
	switch {
	case s.program.Stacks && !s.lanes:
		width *= stackRoom
	case s.hasPits() || s.counterAs(core.Floors) >= 0:
		width = max(width, 2)
	}
	for c := range s.places {
		width = max(width, uniseg.StringWidth(s.content(core.Cell(c))))
	}
	return width
}

// centres reports whether contents vary so much in width that they are best centred.
func (s *scene) centres() bool {
	return s.coordinates != nil && !s.hasEdges() && (s.program.Stacks && !s.lanes || s.program.Traits != nil || s.hasPits())
}

// indented returns where some text starts in the cell at a position.
func (t textLayout) indented(at textPos, text string) textPos {
	if t.centres() {
		at.column += (t.width - uniseg.StringWidth(text) + 1) / 2
	}
	return at
}

// textScale returns the columns and rows to a unit. A character is about twice
// as high as it is wide.
func (s *scene) textScale(width, zoom int) vector {
	if s.coordinates == nil && s.tiled() {
		width += s.nameWidth() + len("[]")
	}
	switch {
	case s.look == core.FlatHexagons:
		return vector{float64(width+zoom) / northeast.y, 2}
	case s.coordinates == nil && !s.tiled():
		size := s.bounds.size()
		rows := max(3, minNamedRows/max(size.x, size.y, 1)) + float64(zoom)/2
		return vector{2.2 * rows, rows}
	case s.hasEdges():
		return vector{float64(2 * (width + 1 + zoom)), 2}
	case s.lanes:
		return vector{float64(width + 2 + zoom), laneRows / laneLength}
	case s.onPoints && !s.bareGrid():
		return vector{float64(2 * (max(2, width/2+1) + zoom)), 2}
	case s.look == core.Squares && s.program.Joins != nil:
		return vector{float64(width + 3 + zoom), 2}
	case s.look == core.Squares || s.bareGrid():
		return vector{float64(width + 1 + zoom), 1}
	case s.look == core.Hexagons && s.program.Joins != nil:
		return vector{float64(2 * (width/2 + 2 + zoom)), 2 / northeast.y}
	case s.look == core.Hexagons:
		return vector{float64(2 * (width/2 + 2 + zoom)), 1 / northeast.y}
	}
	return lineScale(s.pitch(), float64(2+zoom))
}

// bareGrid reports whether a board is on points, and has no lines but a grid's.
func (g *geometry) bareGrid() bool {
	return g.onPoints && !slices.ContainsFunc(g.lines, func(l line) bool { return g.span(l) > 1+tolerance })
}

// lineScale gives about some rows to a unit. The nearest files are an even number of
// columns apart, and the nearest ranks a whole number of rows, so that equal lines
// look alike.
func lineScale(gap vector, rows float64) vector {
	return vector{2 * max(1, math.Round(rows*gap.x)) / gap.x, max(1, math.Round(rows*gap.y)) / gap.y}
}

// project returns a place's column and row, before rounding. Blocks are set apart.
func (t textLayout) project(place vector) vector {
	origin := t.bounds.low
	if t.look == core.Rings {
		origin = vector{} // Rounding is then the same on every side.
	}
	block := t.blockOf(place)
	place = place.minus(origin)
	return vector{place.x*t.scale.x + 2*block.x, -place.y*t.scale.y - block.y}
}

func (t textLayout) textPosOf(place vector) textPos {
	p := t.project(place)
	return textPos{round(p.x), round(p.y)}
}

// round rounds a half away from zero, even one that is a rounding error short.
func round(x float64) int { return int(math.Round(x * (1 + 1e-9))) }

func (t textLayout) writeCells() bool {
	for c := range t.tiles.Cells() {
		at, label := t.textPosOf(t.places[c]), t.content(c)
		switch {
		case t.coordinates == nil:
			label = t.namedLabel(c)
			at.column -= t.overhang(label)
		case t.hasPits():
			label = "(" + strings.Repeat(" ", t.width-2-uniseg.StringWidth(label)) + label + ")"
		case t.dotted:
			label = cmp.Or(label, " ")
		default:
			label = cmp.Or(label, ".")
		}
		if !t.write(t.indented(at, label), label) {
			return false
		}
		for _, part := range t.laneTexts(c) {
			if !t.write(part.at, part.text) {
				return false
			}
		}
	}
	return true
}

// overhang is how far to the left of its place a named label starts. On tiles
// the contents line up, however long the names.
func (t textLayout) overhang(label string) int {
	if t.tiled() {
		return uniseg.StringWidth(label)
	}
	return uniseg.StringWidth(label) / 2
}

// namedLabel gives a cell's name and content, always at the same width.
func (t textLayout) namedLabel(c core.Cell) string {
	content := t.content(c)
	return t.name(c) + "[" + content + strings.Repeat(" ", t.width-uniseg.StringWidth(content)) + "]"
}

func (t textLayout) writeCoordinates() bool {
	for _, c := range t.coordinates {
		if !t.write(t.coordinatePos(c, c.text, textPos{column: 1}), printable.Text(c.text)) {
			return false
		}
	}
	return true
}

// coordinatePos returns where a coordinate's text starts, on a board that reaches some
// way beyond its cells. Above it are the names of layers, or of the files of hexagons.
func (t textLayout) coordinatePos(c coordinate, text string, reach textPos) textPos {
	at := t.textPosOf(c.end)
	switch {
	case c.outward.y == 0:
		return textPos{at.column - reach.column - 1 - uniseg.StringWidth(text), at.row}
	case t.look == core.Hexagons:
		return t.textPosOf(c.place())
	case c.outward.y > 0:
		return textPos{at.column + (t.width-uniseg.StringWidth(text))/2, at.row - reach.row - 1}
	}
	return t.indented(textPos{at.column, at.row + reach.row + 1}, text)
}

// textList gives each cell a line, with its content and its neighbours.
func (s *scene) textList() string {
	var text strings.Builder
	board := s.program.Board
	for c := range board.All().Cells() {
		text.WriteString(s.name(c) + "[" + cmp.Or(s.content(c), " ") + "]")
		separator := " joins "
		for next := range board.Beside(core.SetOf(c), board.Lines()...).Cells() {
			text.WriteString(separator + s.name(next))
			separator = " "
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (s *scene) textLegend() string {
	var text strings.Builder
	for p := range s.program.Players {
		pieces := xslices.Map(s.piecesOf(core.PlayerID(p)), func(id core.PieceID) string { return s.symbols[id] + " " + s.pieceName(id) })
		if len(pieces) > 0 {
			text.WriteString(wrapped(s.playerName(core.PlayerID(p))+":", pieces))
		}
	}
	for _, note := range slices.Concat(s.traitNotes(), s.edgeNotes(), s.stackNotes(), s.diceNotes(), s.notes(), s.linkNotes()) {
		text.WriteString(note + "\n")
	}
	return printable.Text(text.String())
}

// wrapped writes a heading and a list, on as many lines as that takes.
func wrapped(heading string, items []string) (text string) {
	row := heading
	for i, item := range items {
		if i > 0 && uniseg.StringWidth(row+item)+len(" ,") > legendColumns {
			text, row = text+row+"\n", " "
		}
		row += " " + item + ","
	}
	return text + strings.TrimSuffix(row, ",") + "\n"
}

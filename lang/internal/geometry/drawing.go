package geometry

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/plaintext"
)

const (
	// maxDrawing bounds a drawing's rows and columns, since each stroke is
	// followed across it.
	maxDrawing = 256
	// maxErrors is how many errors of one drawing are worth reporting.
	maxErrors = 5
)

// Strokes are the characters that always draw lines. X does too, where it is
// not a piece.
const Strokes = `-|/\`

// CharPos is a place in a drawing, counted from zero and from the top left.
type CharPos struct{ Row, Column int }

// DrawingError is a diagnostic at a character of a drawing. It has no position in a file,
// which only the caller knows.
type DrawingError struct {
	CharPos
	*diag.Diagnostic
}

// DrawnPiece is a piece's symbol in a drawing.
type DrawnPiece struct {
	CharPos
	Symbol string
	Cell   core.Cell
}

// canvas is a drawing being read.
type canvas struct {
	rows     [][]rune
	isSymbol func(string) bool
	points   map[CharPos]core.Cell
	errs     []DrawingError
	// broken holds the strokes of the lines between rows that are not fully drawn.
	broken []CharPos
	// errorLimit is the number of errors at which reading stops.
	errorLimit int
}

func newCanvas(text string, isSymbol func(string) bool) *canvas {
	c := &canvas{isSymbol: isSymbol, points: make(map[CharPos]core.Cell), errorLimit: maxErrors}
	plain := func(r rune) rune {
		switch {
		case plaintext.IsInvisible(r):
			return -1
		case r == '\u00A0':
			return ' '
		case r != '-' && plaintext.IsDash(r) && !isSymbol(string(r)):
			return '-'
		}
		return r
	}
	for row := range strings.SplitSeq(text, "\n") {
		c.rows = append(c.rows, []rune(strings.TrimRightFunc(strings.Map(plain, row), unicode.IsSpace)))
	}
	return c
}

// at returns the character at a position, with any blank as a space.
func (c *canvas) at(pos CharPos) rune {
	if pos.Row < 0 || pos.Row >= len(c.rows) || pos.Column < 0 || pos.Column >= len(c.rows[pos.Row]) || unicode.IsSpace(c.rows[pos.Row][pos.Column]) {
		return ' '
	}
	return c.rows[pos.Row][pos.Column]
}

// chars yields the characters that are not blank, in reading order.
func (c *canvas) chars(yield func(CharPos, rune) bool) {
	for row := range c.rows {
		for column, r := range c.rows[row] {
			if len(c.errs) >= c.errorLimit || !unicode.IsSpace(r) && !yield(CharPos{row, column}, r) {
				return
			}
		}
	}
}

func (c *canvas) errorf(pos CharPos, hint, format string, args ...any) {
	c.errs = append(c.errs, DrawingError{pos, diagnostic(hint, format, args...)})
}

// lookAlikes holds hints for the signs that are drawn in place of ours.
var lookAlikes = map[rune]string{
	'…': "this is three dots run together, as a word processor makes them: write `...`",
	'#': "a drawing cannot hold a remark: put it before or after the drawing",
	'_': "draw a line with `-`, and an empty cell with `.`", '=': "draw a line with `-`", 'x': "draw a crossing with a capital `X`",
}

// unknownSymbol reports a character once, however often it is drawn.
func (c *canvas) unknownSymbol(pos CharPos) {
	r := c.at(pos)
	if slices.ContainsFunc(c.errs, func(e DrawingError) bool { return c.at(e.CharPos) == r }) {
		return
	}
	hint := fmt.Sprintf("write `.` for an empty cell, or give a piece this symbol: `piece NAME \"%c\"`", r)
	if other := unicode.SimpleFold(r); other != r && c.isSymbol(string(other)) {
		hint = fmt.Sprintf("did you mean `%c`? A symbol keeps its letter case", other)
	}
	c.errorf(pos, cmp.Or(lookAlikes[r], hint), "no piece has the symbol `%c`", r)
}

// ParseDrawing reads a drawing of points and lines. It returns the board, the pieces on
// it and any errors. With errors there is a board only if they leave it certain.
func ParseDrawing(text string, isSymbol func(string) bool) (*Board, []DrawnPiece, []DrawingError) {
	c := newCanvas(text, isSymbol)
	c.checkLayout()
	if c.errs != nil {
		return nil, nil, c.errs
	}
	positions := c.findPoints()
	unknown := len(c.errs)
	if unknown >= maxErrors {
		return nil, nil, c.errs
	}
	b := c.board(positions)
	if b == nil {
		return nil, nil, c.errs
	}
	c.joinPoints(b)
	if len(c.errs) > unknown {
		return nil, nil, slices.Concat(c.errs[:unknown], c.rootCauses(c.errs[unknown:]))
	}
	b.scale()
	var pieces []DrawnPiece
	for _, pos := range positions {
		if r := c.at(pos); isSymbol(string(r)) && r != '.' {
			pieces = append(pieces, DrawnPiece{pos, string(r), c.points[pos]})
		}
	}
	return b, pieces, c.errs
}

// CellPositions returns where each cell is in a drawing that has no errors.
func CellPositions(text string, isSymbol func(string) bool) map[core.Cell]CharPos {
	c := newCanvas(text, isSymbol)
	c.board(c.findPoints())
	positions := make(map[core.Cell]CharPos, len(c.points))
	for pos, cell := range c.points {
		positions[cell] = pos
	}
	return positions
}

// checkLayout refuses a drawing that is too large, or whose columns depend on
// how wide a tab is. Tabs that indent every row alike do no harm.
func (c *canvas) checkLayout() {
	indent := c.sharedIndent()
	for i, row := range c.rows {
		if len(row) == 0 {
			continue
		}
		if i >= maxDrawing || len(row) > maxDrawing {
			c.errorf(CharPos{i, 0}, "draw the lines shorter, or use a `grid`", "the drawing is too large: the limit is %d rows and columns", maxDrawing)
			return
		}
		if tab := slices.Index(row[indent:], '\t'); tab >= 0 {
			c.errorf(CharPos{i, indent + tab}, "line the drawing up with spaces", "a tab in a drawing has no certain width")
			return
		}
	}
}

// sharedIndent counts the blanks that every row starts with alike.
func (c *canvas) sharedIndent() int {
	var first []rune
	indent := math.MaxInt
	for _, row := range c.rows {
		if len(row) == 0 {
			continue
		}
		if first == nil {
			first = row
		}
		shared := 0
		for shared < indent && unicode.IsSpace(row[shared]) && (row[shared] == '\t') == (first[shared] == '\t') {
			shared++
		}
		indent = min(shared, slices.IndexFunc(first, func(r rune) bool { return !unicode.IsSpace(r) }))
	}
	return indent
}

// findPoints returns the positions that hold a point, in reading order.
func (c *canvas) findPoints() []CharPos {
	var positions []CharPos
	for pos, r := range c.chars {
		switch {
		case strings.ContainsRune(Strokes, r), r == 'X' && c.isCrossing(pos):
		case r == '.' || c.isSymbol(string(r)):
			positions = append(positions, pos)
		default:
			c.unknownSymbol(pos)
			if r != '_' && r != '=' {
				positions = append(positions, pos)
			}
		}
	}
	return positions
}

// isCrossing tells two diagonals from a piece whose symbol is X. The piece
// shares its row or its column with another point or a straight line.
func (c *canvas) isCrossing(pos CharPos) bool {
	if !c.isSymbol("X") {
		return true
	}
	for i := range maxDrawing {
		if !strings.ContainsRune(` X|/\`, c.at(CharPos{pos.Row, i})) || !strings.ContainsRune(` X-/\`, c.at(CharPos{i, pos.Column})) {
			return false
		}
	}
	return true
}

// board names the points by the columns and rows that they stand in.
func (c *canvas) board(positions []CharPos) *Board {
	if len(positions) == 0 {
		c.errorf(CharPos{}, "draw each point as `.`", "the drawing has no points")
		return nil
	}
	if len(positions) > core.MaxCells {
		c.errorf(positions[core.MaxCells], "draw fewer points", "%v", errTooManyCells)
		return nil
	}
	var rows, columns []int
	for _, pos := range positions {
		rows, columns = append(rows, pos.Row), append(columns, pos.Column)
	}
	slices.Sort(columns)
	rows, columns = slices.Compact(rows), slices.Compact(columns)
	places := make([]Place, len(positions))
	for i, pos := range positions {
		square := Square{File: slices.Index(columns, pos.Column) + 1, Rank: len(rows) - slices.Index(rows, pos.Row)}
		if square.File > MaxFiles {
			c.errorf(pos, "each column that holds a point is a file", "%v", errTooManyFiles)
			return nil
		}
		places[i] = Place{square, float64(pos.Column - columns[0]), float64(rows[len(rows)-1] - pos.Row)}
	}
	b := newBoard(core.Lines, slices.SortedFunc(slices.Values(places), byRankAndFile))
	for i, pos := range positions {
		c.points[pos] = b.cells[places[i].Square]
	}
	return b
}

// scale turns columns and rows of text into units of about one link.
func (b *Board) scale() {
	x, y := func(p core.Point) float64 { return p.X }, func(p core.Point) float64 { return p.Y }
	width, height := b.shortest(x, East), b.shortest(y, North)
	slantWidth, slantHeight := b.shortest(x, Northeast, Northwest), b.shortest(y, Northeast, Northwest)
	if !b.HasLinks(North) && b.HasLinks(East) && width == 2*slantWidth {
		height = slantHeight / hexRankHeight // a lattice of triangles
	}
	for i := range b.Points {
		b.Points[i].X /= width
		b.Points[i].Y /= height
	}
}

// shortest returns the least change of a coordinate along a link in some
// directions or, if there is no such link, between any two points.
func (b *Board) shortest(coordinate func(core.Point) float64, dirs ...core.Dir) float64 {
	least := math.Inf(1)
	values := make([]float64, len(b.Points))
	for from, p := range b.Points {
		values[from] = coordinate(p)
		for to := range b.Beside(core.SetOf(core.Cell(from)), dirs...).Cells() {
			least = min(least, math.Abs(coordinate(b.Points[to])-coordinate(p)))
		}
	}
	if !math.IsInf(least, 1) {
		return least
	}
	slices.Sort(values)
	values = slices.Compact(values)
	least = maxDrawing
	for i := 1; i < len(values); i++ {
		least = min(least, values[i]-values[i-1])
	}
	return least
}

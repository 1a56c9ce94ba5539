// Package geometry builds boards: grids, hexagons, rings, drawings and named
// points. It knows what their edges, corners and centres are, and nothing of
// the language's syntax.
package geometry

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

const (
	// MaxFiles is how many letters there are to name files by.
	MaxFiles = 26
	// MaxDirections bounds a board's directions, opposites and leaps included,
	// since a move may try each from every cell.
	MaxDirections = 64
)

// Errors for the limits.
var (
	errTooManyCells      = errorf("make it smaller, or take cells out with `without`", "the board has too many cells: the limit is %d", core.MaxCells)
	errTooManyFiles      = errorf("a board may be much taller than wide, so try it turned round", "the board is too wide: the limit is %d files, a to z", MaxFiles)
	errTooManyDirections = errorf("each direction counts with its opposite, and each leap in each way it can go", "the board has too many directions: the limit is %d", MaxDirections)
)

// Board is a board under construction. Its first directions are always those of
// the compass, whether or not they have links.
type Board struct {
	*core.Board
	cells map[Square]core.Cell
	// edge, if not nil, finds the edge of a board that is not made of lines.
	edge func() core.CellSet
	// width and height are those of a lattice, before any cells were taken out.
	width, height int
	// sixCorners marks a hexagon.
	sixCorners bool
	// rows keeps what Rows has found, by compass direction.
	rows [Northwest + 1][]core.CellSet
}

// Square is a file and a rank, each counted from one. It need not be on a board.
type Square struct{ File, Rank int }

// ParseSquare reads a name such as "c4".
func ParseSquare(name string) (Square, bool) {
	if len(name) < 2 || name[0] < 'a' || name[0] > 'z' || name[1] < '1' {
		return Square{}, false
	}
	rank, err := strconv.Atoi(name[1:])
	return Square{int(name[0]-'a') + 1, rank}, err == nil && rank <= core.MaxNumber
}

func (s Square) String() string { return string(rune('a'+s.File-1)) + strconv.Itoa(s.Rank) }

func (s Square) plus(step Square) Square { return Square{s.File + step.File, s.Rank + step.Rank} }

func squareOf(p core.Point) Square { return Square{p.File, p.Rank} }

// Rectangle is the squares between two corners, both included.
type Rectangle struct{ A, B Square }

// Has reports whether a square lies in the rectangle.
func (r Rectangle) Has(s Square) bool {
	return min(r.A.File, r.B.File) <= s.File && s.File <= max(r.A.File, r.B.File) &&
		min(r.A.Rank, r.B.Rank) <= s.Rank && s.Rank <= max(r.A.Rank, r.B.Rank)
}

// Place is a square with where to draw it.
type Place struct {
	Square
	X, Y float64
}

// newBoard returns a board of places that nothing links yet.
func newBoard(look core.Look, places []Place) *Board {
	b := &Board{Board: &core.Board{Look: look}, cells: make(map[Square]core.Cell, len(places))}
	for i, p := range places {
		b.cells[p.Square] = core.Cell(i)
		b.Points = append(b.Points, core.Point{Name: p.String(), File: p.File, Rank: p.Rank, X: p.X, Y: p.Y})
	}
	for d, name := range Compass {
		b.addDirection(name, Rotate(core.Dir(d), 4))
	}
	return b
}

// Cell returns the cell on a square.
func (b *Board) Cell(s Square) (core.Cell, bool) {
	c, ok := b.cells[s]
	return c, ok
}

// Around names the cells on the four squares next to one.
func (b *Board) Around(s Square) (names []string) {
	for _, step := range []Square{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		if c, ok := b.cells[s.plus(step)]; ok {
			names = append(names, b.Points[c].Name)
		}
	}
	return names
}

// Within returns the cells in a rectangle.
func (b *Board) Within(r Rectangle) core.CellSet {
	return b.where(func(p core.Point) bool { return r.Has(squareOf(p)) })
}

// Dark returns the cells that have the colour of a1 on a chessboard.
func (b *Board) Dark() core.CellSet {
	return b.where(func(p core.Point) bool { return squareOf(p).dark() })
}

func (s Square) dark() bool { return (s.File+s.Rank)%2 == 0 }

func (b *Board) where(keep func(core.Point) bool) core.CellSet {
	var cells core.CellSet
	for c, p := range b.Points {
		if keep(p) {
			cells.Add(core.Cell(c))
		}
	}
	return cells
}

// Bounds returns the smallest rectangle that holds every cell, from its
// southwest corner to its northeast.
func (b *Board) Bounds() Rectangle {
	r := Rectangle{A: Square{math.MaxInt, math.MaxInt}}
	for _, p := range b.Points {
		r.A = Square{min(r.A.File, p.File), min(r.A.Rank, p.Rank)}
		r.B = Square{max(r.B.File, p.File), max(r.B.Rank, p.Rank)}
	}
	return r
}

// Ranks returns the cells of each rank that has any, from the top, each from
// the left.
func (b *Board) Ranks() [][]core.Cell {
	ranks := make(map[int][]core.Cell)
	for c, p := range b.Points {
		ranks[p.Rank] = append(ranks[p.Rank], core.Cell(c))
	}
	var rows [][]core.Cell
	for _, rank := range slices.Backward(slices.Sorted(maps.Keys(ranks))) {
		slices.SortFunc(ranks[rank], func(c, d core.Cell) int { return b.Points[c].File - b.Points[d].File })
		rows = append(rows, ranks[rank])
	}
	return rows
}

// inRows reports whether files and ranks say where the cells lie.
func (b *Board) inRows() bool { return b.Look != core.Rings && b.Look != core.Free }

// FromCore returns a view of a finished board from another language, for finding
// cells and following links. It has no compass. A cell is on the square that its
// name spells, if any, and otherwise on file zero.
func FromCore(board *core.Board) *Board {
	view := *board
	view.Points = slices.Clone(board.Points)
	b := &Board{Board: &view, cells: make(map[Square]core.Cell)}
	for c := range view.Points {
		point := &view.Points[c]
		point.File, point.Rank = 0, 0
		if square, ok := ParseSquare(strings.ToLower(point.Name)); ok && !point.Hidden {
			point.File, point.Rank, b.cells[square] = square.File, square.Rank, core.Cell(c)
		}
	}
	return b
}

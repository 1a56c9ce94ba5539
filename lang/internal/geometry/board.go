// Package geometry builds boards: grids, hexagons, rings, drawings and named
// points. It knows what their edges, corners and centres are, and nothing of
// the language's syntax.
package geometry

import (
	"cmp"
	"maps"
	"math"
	"regexp"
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
	// width, height and layers are those of a lattice, before any cells were taken out.
	width, height, layers int
	// Halves has, for each direction of the compass, the one that goes half as far: from a tile
	// to an edge or a joint, and on to the next tile. It is nil on a board without edges.
	Halves []core.Dir
	// sixCorners marks a hexagon.
	sixCorners bool
	// rows keeps what Rows has found, by compass direction.
	rows [Northwest + 1][]core.CellSet
}

// Square is a file and a rank, each counted from one. It need not be on a board.
type Square struct {
	File, Rank int
	// Layer is zero on a flat board.
	Layer int
	// Side, unless empty, means one of the square's edges or joints. See [sides].
	Side string
}

var squareName = regexp.MustCompile(`^([a-z])([1-9][0-9]*)(?:([ns][ew]?|[ew])|_([1-9][0-9]{0,3}))?$`)

// ParseSquare reads a name such as "c4", "c4n" or "c4_2".
func ParseSquare(name string) (Square, bool) {
	parts := squareName.FindStringSubmatch(name)
	if parts == nil {
		return Square{}, false
	}
	rank, err := strconv.Atoi(parts[2])
	layer, _ := strconv.Atoi(parts[4]) // Zero if there is none.
	return Square{int(name[0]-'a') + 1, rank, layer, parts[3]}, err == nil && rank <= core.MaxNumber
}

func (s Square) String() string {
	name := string(rune('a'+s.File-1)) + strconv.Itoa(s.Rank) + s.Side
	if s.Layer > 0 {
		name += "_" + strconv.Itoa(s.Layer)
	}
	return name
}

// SquareOf returns the square of a tile.
func SquareOf(p core.Point) Square { return Square{File: p.File, Rank: p.Rank, Layer: p.Layer} }

// offset is a change of file and rank.
type offset struct{ File, Rank int }

func (o offset) from(s Square) Square {
	s.File, s.Rank = s.File+o.File, s.Rank+o.Rank
	return s
}

// Rectangle is the squares between two corners, both included. It goes through every
// layer, unless both corners name one.
type Rectangle struct{ A, B Square }

func between(a, n, b int) bool { return min(a, b) <= n && n <= max(a, b) }

// Has reports whether a square lies in the rectangle.
func (r Rectangle) Has(s Square) bool {
	return between(r.A.File, s.File, r.B.File) && between(r.A.Rank, s.Rank, r.B.Rank) &&
		(r.A.Layer == 0 || r.B.Layer == 0 || between(r.A.Layer, s.Layer, r.B.Layer))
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
		b.Points = append(b.Points, core.Point{Name: p.String(), File: p.File, Rank: p.Rank, Layer: p.Layer, Site: p.site(), X: p.X, Y: p.Y})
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
	for _, step := range []offset{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
		if c, ok := b.cells[step.from(s)]; ok {
			names = append(names, b.Points[c].Name)
		}
	}
	return names
}

// Within returns the tiles in a rectangle or, if its corners name sides, those sides of them.
func (b *Board) Within(r Rectangle) core.CellSet {
	tiles := b.where(func(p core.Point) bool { return r.Has(SquareOf(p)) })
	if r.A.Side == "" && r.B.Side == "" {
		return tiles
	}
	var cells core.CellSet
	for tile := range tiles.Cells() {
		s := SquareOf(b.Points[tile])
		for _, s.Side = range []string{r.A.Side, r.B.Side} {
			if c, ok := b.cells[s]; ok {
				cells.Add(c)
			}
		}
	}
	return cells
}

// Tiles returns the cells that are neither edges nor joints.
func (b *Board) Tiles() core.CellSet { return b.Sites(core.Tile) }

// Dark returns the cells that have the colour of a1 on a chessboard.
func (b *Board) Dark() core.CellSet {
	return b.where(func(p core.Point) bool { return SquareOf(p).dark() })
}

func (s Square) dark() bool { return (s.File+s.Rank+max(0, s.Layer-1))%2 == 0 }

// where returns the tiles that pass a test.
func (b *Board) where(keep func(core.Point) bool) core.CellSet {
	var cells core.CellSet
	for c, p := range b.Points {
		if p.Site == core.Tile && keep(p) {
			cells.Add(core.Cell(c))
		}
	}
	return cells
}

// Bounds returns the smallest rectangle that holds every cell, from its
// southwest corner to its northeast.
func (b *Board) Bounds() Rectangle {
	r := Rectangle{A: Square{File: math.MaxInt, Rank: math.MaxInt, Layer: math.MaxInt}}
	for _, p := range b.Points {
		r.A = Square{File: min(r.A.File, p.File), Rank: min(r.A.Rank, p.Rank), Layer: min(r.A.Layer, p.Layer)}
		r.B = Square{File: max(r.B.File, p.File), Rank: max(r.B.Rank, p.Rank), Layer: max(r.B.Layer, p.Layer)}
	}
	return r
}

// Ranks returns the tiles of each rank that has any, from the top, each from
// the left. Layers lie side by side.
func (b *Board) Ranks() [][]core.Cell {
	ranks := make(map[int][]core.Cell)
	for c := range b.Tiles().Cells() {
		ranks[b.Points[c].Rank] = append(ranks[b.Points[c].Rank], c)
	}
	var rows [][]core.Cell
	for _, rank := range slices.Backward(slices.Sorted(maps.Keys(ranks))) {
		slices.SortFunc(ranks[rank], func(c, d core.Cell) int {
			return cmp.Or(b.Points[c].Layer-b.Points[d].Layer, b.Points[c].File-b.Points[d].File)
		})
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
		if square, ok := ParseSquare(strings.ToLower(point.Name)); ok && !point.Hidden && square.Side == "" && square.Layer == 0 {
			point.File, point.Rank, b.cells[square] = square.File, square.Rank, core.Cell(c)
		}
	}
	return b
}

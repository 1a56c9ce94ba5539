package core

import "slices"

// Cell is an index into Board.Points.
type Cell int16

// NoCell stands where there is no cell, as for a piece in the hand.
const NoCell Cell = -1

// Dir is an index into Board.Directions.
type Dir int

// NoDir is the heading of a cursor that has not yet faced any way.
const NoDir Dir = -1

// Look says how a board is best drawn.
type Look int

// The looks of a board.
const (
	// Squares are the cells of a grid, which need no lines between them.
	Squares Look = iota
	// Hexagons are cells that touch six others.
	Hexagons
	// Lines are points joined by lines, with files and ranks in straight rows.
	Lines
	// Rings are points on circles about the origin, a file to a circle.
	Rings
	// Free points lie anywhere, and each needs its own label.
	Free
	// FlatHexagons stand in columns, where Hexagons stand in rows.
	FlatHexagons
)

// Board is a graph of cells. Cells are numbered by rank and then by file, or
// as declared where a board has no rows or comes from a Zillions file.
type Board struct {
	Look       Look
	Points     []Point
	Directions []Direction
	// OnPoints has Squares drawn as the crossings of lines.
	OnPoints bool
	// Block is the size of the equal parts that a grid is divided into, or zero.
	Block struct{ Files, Ranks int }
}

// Site says what part of a grid a cell is.
type Site uint8

// The sites. Only a grid with edges has any but the first.
const (
	// Tile is an ordinary cell.
	Tile Site = iota
	// Edge lies between two tiles, or at the side of one.
	Edge
	// Joint is where edges meet.
	Joint
)

// Point is a cell's name and place.
type Point struct {
	Name string
	// File and Rank count from one: c4 has file 3 and rank 4.
	File, Rank int
	// X and Y are where to draw the cell. Y grows northwards, and neighbours
	// are about one unit apart.
	X, Y float64
	// Hidden cells are there for rules to use, and have no place in a picture.
	// They come after all the others.
	Hidden bool
	Site   Site
	// Layer counts from one on a board of several layers, which X and Y set side by side.
	Layer int
}

// Direction is a set of one-way links. Following it again is going straight on.
type Direction struct {
	Name string
	// Opposite is the direction with the same links reversed. Every direction
	// has one, which may be itself.
	Opposite Dir
	// Links lists, for each cell, where the direction leads. More than one
	// cell is a branch.
	Links [][]Cell
	// Leap marks links that are not lines of the board, such as a knight's.
	// They are not drawn.
	Leap bool
	// Loop marks links that are drawn as arcs outside the board.
	Loop bool
}

// Sites returns the tiles, the edges or the joints.
func (b *Board) Sites(site Site) (cells CellSet) {
	for c, p := range b.Points {
		if p.Site == site {
			cells.Add(Cell(c))
		}
	}
	return cells
}

// All returns every cell of the board.
func (b *Board) All() CellSet {
	var all CellSet
	for c := range b.Points {
		all.Add(Cell(c))
	}
	return all
}

// HasLinks reports whether a direction has any link.
func (b *Board) HasLinks(d Dir) bool {
	return slices.ContainsFunc(b.Directions[d].Links, func(to []Cell) bool { return len(to) > 0 })
}

// Lines returns the directions that follow the board's lines.
func (b *Board) Lines() (lines Fixed) {
	for d, direction := range b.Directions {
		if !direction.Leap {
			lines = append(lines, Dir(d))
		}
	}
	return lines
}

// Beside returns the cells one link from a set in any of the directions.
func (b *Board) Beside(from CellSet, dirs ...Dir) CellSet {
	var to CellSet
	for c := range from.Cells() {
		for _, d := range dirs {
			for _, next := range b.Directions[d].Links[c] {
				to.Add(next)
			}
		}
	}
	return to
}

// Flood returns the cells of through that can be reached from a set by one or
// more links in the directions, without leaving through.
func (b *Board) Flood(from, through CellSet, dirs ...Dir) CellSet {
	var reached CellSet
	for front := from; !front.Empty(); {
		front = b.Beside(front, dirs...).And(through).Except(reached)
		reached = reached.Or(front)
	}
	return reached
}

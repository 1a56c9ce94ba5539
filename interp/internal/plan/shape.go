package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Shape bounds a set by what its cells hold.
type Shape struct {
	// cells says, for an empty cell and then for each piece, where a cell with
	// that content may be in the set.
	cells []core.CellSet
	// Exact says that those cells are always in it.
	Exact bool
}

// Where returns the cells that may be in the set while they hold a piece, or
// core.NoPiece.
func (s Shape) Where(content core.PieceID) core.CellSet { return s.cells[content+1] }

// May reports whether a cell of the set may hold a piece, or core.NoPiece.
func (s Shape) May(content core.PieceID) bool { return !s.Where(content).Empty() }

// Occupied reports whether a cell of the set may hold any piece.
func (s Shape) Occupied() bool {
	return slices.ContainsFunc(s.cells[1:], func(c core.CellSet) bool { return !c.Empty() })
}

// Anywhere returns the cells that may ever be in the set.
func (s Shape) Anywhere() (cells core.CellSet) {
	for _, c := range s.cells {
		cells = cells.Or(c)
	}
	return cells
}

func (s Shape) combine(t Shape, op func(a, b core.CellSet) core.CellSet) Shape {
	both := Shape{cells: make([]core.CellSet, len(s.cells)), Exact: s.Exact && t.Exact}
	for i := range both.cells {
		both.cells[i] = op(s.cells[i], t.cells[i])
	}
	return both
}

// ShapeOf returns the shape of a set in a program with the given board.
func ShapeOf(prog *core.Program, board core.CellSet, set core.Set) Shape {
	of := func(set core.Set) Shape { return ShapeOf(prog, board, set) }
	inexact := func(s Shape) Shape { return Shape{cells: s.cells} }
	uniform := func(cells core.CellSet) Shape {
		return Shape{cells: slices.Repeat([]core.CellSet{cells}, len(prog.Pieces)+1), Exact: true}
	}
	holding := func(contents ...core.PieceID) Shape {
		shape := uniform(core.CellSet{})
		for _, content := range contents {
			shape.cells[content+1] = board
		}
		return shape
	}

	switch e := set.(type) {
	case core.Constant:
		return uniform(e.Cells)
	case core.Vacant:
		return holding(core.NoPiece)
	case core.Holding:
		return holding(e.Pieces...)
	case core.Intersection:
		return of(e.A).combine(of(e.B), core.CellSet.And)
	case core.Union:
		return of(e.A).combine(of(e.B), core.CellSet.Or)
	case core.Difference:
		if b := of(e.B); b.Exact {
			return of(e.A).combine(b, core.CellSet.Except)
		}
		return inexact(of(e.A))
	case core.Run:
		return inexact(of(e.Through))
	case core.Group:
		return inexact(of(e.Through))
	case core.Row:
		return inexact(of(e.Of))
	case core.Along:
		return inexact(of(e.Of))
	}
	return inexact(uniform(board))
}

func (p *planner) shape(set core.Set) Shape { return ShapeOf(p.prog, p.board, set) }

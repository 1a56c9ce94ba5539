package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// ContentBound bounds a set by what its cells hold. It says, for an empty cell and then
// for each piece, where a cell with that content may be in the set.
type ContentBound []core.CellSet

// Where returns the cells that may be in the set while they hold a piece, or
// core.NoPiece.
func (b ContentBound) Where(content core.PieceID) core.CellSet { return b[content+1] }

// May reports whether a cell of the set may hold a piece, or core.NoPiece.
func (b ContentBound) May(content core.PieceID) bool { return !b.Where(content).Empty() }

// Occupied reports whether a cell of the set may hold any piece.
func (b ContentBound) Occupied() bool {
	return slices.ContainsFunc(b[1:], func(c core.CellSet) bool { return !c.Empty() })
}

// Anywhere returns the cells that may ever be in the set.
func (b ContentBound) Anywhere() (cells core.CellSet) {
	for _, c := range b {
		cells = cells.Or(c)
	}
	return cells
}

// combine overwrites a bound.
func (b ContentBound) combine(other ContentBound, op func(x, y core.CellSet) core.CellSet) ContentBound {
	for i := range b {
		b[i] = op(b[i], other[i])
	}
	return b
}

// BoundOf returns the bound of a set in a program with the given board.
func BoundOf(prog *core.Program, board core.CellSet, set core.Set) ContentBound {
	of := func(set core.Set) ContentBound { return BoundOf(prog, board, set) }
	uniform := func(cells core.CellSet) ContentBound {
		return slices.Repeat(ContentBound{cells}, len(prog.Pieces)+1)
	}
	holding := func(contents ...core.PieceID) ContentBound {
		bound := make(ContentBound, len(prog.Pieces)+1)
		for _, content := range contents {
			bound[content+1] = board
		}
		return bound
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
		if ByContent(e.B) {
			return of(e.A).combine(of(e.B), core.CellSet.Except)
		}
		return of(e.A)
	case core.Run:
		return of(e.Through)
	case core.Group:
		return of(e.Through)
	case core.Row:
		return of(e.Of)
	case core.Along:
		return of(e.Of)
	default:
		return uniform(board)
	}
}

func (p *planner) bound(set core.Set) ContentBound { return BoundOf(p.prog, p.build.All, set) }

package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// holes returns what `without` takes from a lattice. Plain cells need no board,
// so they may bring one within the limit on its size.
func (c *checker) holes(without []syntax.Expr, l geometry.Lattice) []geometry.Rectangle {
	whole := geometry.Rectangle{A: geometry.Square{File: 1, Rank: 1}, B: geometry.Square{File: l.Width, Rank: l.Height}}
	var holes []geometry.Rectangle
	var named []syntax.Expr
	for _, e := range without {
		cells, listed := e.(*syntax.Cells)
		if !listed {
			named = append(named, e)
			continue
		}
		for _, r := range cells.Ranges {
			if hole, ok := c.rectangle(r, &scope{}); ok && r.To == nil && !whole.Has(hole.A) {
				c.diags.Errorf(r.Pos, "%s is not on the board", r.From.Text).Hintf("the board lies within %s:%s", whole.A, whole.B)
			} else if ok {
				holes = append(holes, hole)
			}
		}
	}
	if named != nil {
		holes = append(holes, c.namedHoles(named, l)...)
	}
	return holes
}

// namedHoles works out sets with a second checker, whose board has no holes.
func (c *checker) namedHoles(sets []syntax.Expr, l geometry.Lattice) (holes []geometry.Rectangle) {
	board, err := l.Build()
	c.reportBoardError(sets[0].Where().Pos, err)
	whole := newChecker(c.Input, c.diags)
	if err != nil || !whole.declarePlayers() || !whole.declarePieces() {
		return nil
	}
	whole.usage = c.usage
	whole.setBoard(board)
	whole.declareNames()
	var cells core.CellSet
	for _, e := range sets {
		cells = cells.Or(whole.forAnyPlayer(e))
	}
	for cell := range cells.Cells() {
		square := geometry.Square{File: board.Points[cell].File, Rank: board.Points[cell].Rank}
		holes = append(holes, geometry.Rectangle{A: square, B: square})
	}
	return holes
}

package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// holes returns what `without` takes from a lattice. Plain cells need no board,
// so they may bring one within the limit on its size.
func (c *checker) holes(without []syntax.Expr, l geometry.Lattice) []geometry.Rectangle {
	whole := geometry.Rectangle{A: geometry.Square{File: 1, Rank: 1, Layer: min(1, l.Layers)}, B: geometry.Square{File: l.Width, Rank: l.Height, Layer: l.Layers}}
	var holes []geometry.Rectangle
	var named []syntax.Expr
	for _, e := range without {
		cells, listed := e.(*syntax.Cells)
		if !listed {
			named = append(named, e)
			continue
		}
		for _, r := range cells.Ranges {
			switch hole, ok := c.rectangle(r, &scope{}); {
			case !ok:
			case hole.A.Side+hole.B.Side != "":
				c.refuseSideHole(r.Pos)
			case r.To == nil && (!whole.Has(hole.A) || hole.A.Layer > l.Layers):
				c.diags.Errorf(r.Pos, "%s is not on the board", r.From.Text).Hintf("the board lies within %s:%s", whole.A, whole.B)
			default:
				holes = append(holes, hole)
			}
		}
	}
	if named != nil {
		holes = append(holes, c.namedHoles(named, l)...)
	}
	return holes
}

func (c *checker) refuseSideHole(pos syntax.Pos) {
	c.diags.Errorf(pos, "an edge or a joint cannot be taken out of the board").Hintf("to close it, start a neutral piece there")
}

// namedHoles works out sets with a second checker, whose board has no holes.
func (c *checker) namedHoles(sets []syntax.Expr, l geometry.Lattice) (holes []geometry.Rectangle) {
	board, err := l.Build()
	c.reportBoardError(sets[0].Where().Pos, err)
	if err != nil {
		return nil
	}
	whole := c.preview(board)
	if whole == nil {
		return nil
	}
	var cells core.CellSet
	for _, e := range sets {
		cells = cells.Or(whole.forAnyPlayer(e))
	}
	if !cells.Except(board.Tiles()).Empty() {
		c.refuseSideHole(sets[0].Where().Pos)
	}
	for cell := range cells.Cells() {
		square := geometry.SquareOf(board.Points[cell])
		holes = append(holes, geometry.Rectangle{A: square, B: square})
	}
	return holes
}

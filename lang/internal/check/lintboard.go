package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// warnMisalignedRows warns of a drawing that can be read, but looks to have a row out of line.
func (c *checker) warnMisalignedRows() {
	if c.noBoard || c.Merged.Board.Value == nil || c.Merged.Board.Value.Drawing == nil {
		return
	}
	drawn := drawing{node: c.Merged.Board.Value.Drawing}
	c.reportDrawingErrors(diag.Warning, drawn, geometry.Misalignments(drawn.text(), c.isSymbol))
}

// warnIsolatedPoints warns of the cells that no line reaches.
func (c *checker) warnIsolatedPoints() {
	stated, lines, tiles := c.Merged.Board.Value, c.board.Lines(), c.board.Tiles()
	isolated := slices.Collect(tiles.Except(c.board.Beside(tiles, lines...)).Cells())
	if tiles.Count() == 1 || len(isolated) == 0 {
		return
	}
	if len(isolated) == len(c.board.Points) {
		c.diags.Warnf(stated.Pos, "every point of this board is joined to nothing").Hintf("no piece can step without lines between the points")
		return
	}
	posOf, hint := c.pointPlaces(stated)
	for _, cell := range isolated {
		c.diags.Warnf(posOf(cell), "the point %s is joined to nothing", c.board.Points[cell].Name).Hint = hint
	}
}

// pointPlaces returns where each cell of a board is stated, and how to join it up.
func (c *checker) pointPlaces(s *syntax.Board) (posOf func(core.Cell) syntax.Pos, hint string) {
	if s.Drawing != nil {
		drawn := drawing{node: s.Drawing}
		positions := geometry.CellPositions(drawn.text(), c.isSymbol)
		return func(cell core.Cell) syntax.Pos { return drawn.pos(positions[cell]) }, "draw a line to it with `-`, `|`, `/` or `\\`, or remove it"
	}
	points := partsOf[*syntax.Point](s.Parts)
	return func(cell core.Cell) syntax.Pos {
		if i := slices.IndexFunc(points, func(p *syntax.Point) bool { return p.Cell.Text == c.board.Points[cell].Name }); i >= 0 {
			return points[i].Cell.Pos
		}
		return s.Parts[0].Where().Pos
	}, "put it on a `line`, or remove it"
}

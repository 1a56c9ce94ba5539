package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// A shaped piece stands on each cell that it covers. Carried markers, the program's Joins,
// say which of those cells are one piece.

// shapeOf returns a piece's shape, or nil if it has none or there is an error.
func (c *checker) shapeOf(id core.PieceID) *geometry.Shape {
	part := c.pieces[id].Shape
	if part == nil || c.noBoard || c.exhausted {
		return nil
	}
	var rectangles []geometry.Rectangle
	for _, r := range part.Shape {
		rectangle, ok := c.rectangle(r, c.begin(part.Pos))
		if !ok {
			return nil
		}
		rectangles = append(rectangles, rectangle)
	}
	shape, err := c.board.Shape(rectangles, !part.Unturned)
	c.reportBoardError(part.Pos, err)
	if err != nil || len(shape.Orientations[0].Parts) == 1 {
		return nil
	}
	c.spendOnCells(len(shape.Orientations) * (len(shape.Orientations[0].Parts) + cellsPerNode/16))
	return shape
}

// joinShapes declares the joins, and marks those of the start position.
func (c *checker) joinShapes() {
	p := c.program
	for id := range core.PieceID(len(p.Pieces)) {
		shape := c.shapeOf(id)
		if shape == nil {
			continue
		}
		p.Pieces[id].Shaped = true
		p.Pieces[id].Placings = xslices.FlatMap(shape.Orientations, func(o geometry.Orientation) []core.CellSet { return o.Placings })
		for _, d := range shape.Joins {
			if _, known := c.joinMarker(d); !known {
				p.Joins = append(p.Joins, core.Join{Marker: core.MarkerID(len(p.Markers)), Dir: d})
				p.Markers = append(p.Markers, core.Marker{Name: "joined " + c.board.Directions[d].Name, Lifetime: core.Carried, Display: core.Internal})
				p.Start.Marks = append(p.Start.Marks, core.CellSet{})
			}
		}
		for _, cells := range c.startingPlacings(id) {
			for _, d := range shape.Joins {
				marker, _ := c.joinMarker(d)
				p.Start.Marks[marker] = p.Start.Marks[marker].Or(cells.And(c.board.Beside(cells, c.board.Directions[d].Opposite)))
			}
		}
	}
}

func (c *checker) joinMarker(d core.Dir) (core.MarkerID, bool) {
	i := slices.IndexFunc(c.program.Joins, func(j core.Join) bool { return j.Dir == d })
	if i < 0 {
		return 0, false
	}
	return c.program.Joins[i].Marker, true
}

// startingPlacings divides the cells on which a kind starts into pieces, and has those cover
// their joints. Where they could be divided in several ways, the order of `at` decides.
func (c *checker) startingPlacings(id core.PieceID) (placings []core.CellSet) {
	start, all, joints := c.program.Start, c.program.Pieces[id].Placings, c.board.Sites(core.Joint)
	order := xslices.Indices[core.Cell](start.Cells, func(p core.PieceID) bool { return p == id })
	left := core.SetOf(order...)
	placeholders := c.placeholders
	written, pos := c.writtenStart(id)
	if c.placeholders != placeholders {
		return nil
	}
	written = xslices.Filter(written, left.Has)
	for _, cell := range slices.Concat(written, order) {
		if !left.Has(cell) || !c.spend(len(all)/piecesPerNode) {
			continue
		}
		fitting := xslices.Filter(all, func(cells core.CellSet) bool {
			return cells.Has(cell) && !slices.ContainsFunc(slices.Collect(cells.Except(left).Cells()), func(other core.Cell) bool {
				return !joints.Has(other) || start.Cells[other] != core.NoPiece
			})
		})
		next := xslices.Filter(written, left.Except(joints).Has)
		listed := slices.IndexFunc(fitting, func(cells core.CellSet) bool {
			return cells.Except(joints) == core.SetOf(next[:min(len(next), cells.Except(joints).Count())]...)
		})
		if listed < 0 && len(fitting) != 1 {
			c.diags.Errorf(pos, "the cells at %s do not make one whole `%s`", c.board.Points[cell].Name, c.program.Pieces[id].Name).
				Hintf("list all the cells of each piece after `at`, a piece at a time; it must lie on the board, and cross no other")
			return nil
		}
		cells := fitting[max(listed, 0)]
		for covered := range cells.Cells() {
			start.Cells[covered] = id
		}
		placings, left = append(placings, cells), left.Except(cells)
	}
	return placings
}

// writtenStart returns the cells of a piece's `at` if it lists them, and where to report an error.
func (c *checker) writtenStart(id core.PieceID) ([]core.Cell, syntax.Pos) {
	at := c.pieces[id].At.Value
	if at == nil {
		return nil, c.pieces[id].Shape.Pos
	}
	c.setPiece(id)
	if list := c.as(setType, at, c.begin(at.Where().Pos)); list.order != nil {
		return list.order(), at.Where().Pos
	}
	return nil, at.Where().Pos
}

// wholePieces returns some cells, with all the others of the shaped pieces on them.
func (c *checker) wholePieces(of core.Set) core.Set {
	step := core.Nowhere
	for _, join := range c.program.Joins {
		opposite := c.board.Directions[join.Dir].Opposite
		step = core.Unite(step, core.Unite(c.joinedTo(core.FixpointVar{}, join.Dir), c.joinedTo(core.FixpointVar{}, opposite)))
	}
	if core.IsNowhere(step) || core.IsNowhere(of) || !c.spendOnCopy(step) {
		return of
	}
	return core.Fixpoint{From: of, Step: step}
}

// joinedTo returns the cells that lie in a direction from some others, and belong to the same piece.
func (c *checker) joinedTo(of core.Set, d core.Dir) core.Set {
	if marker, ok := c.joinMarker(d); ok {
		return towards(core.Intersect(of, core.Marked{Marker: marker}), d)
	}
	marker, _ := c.joinMarker(c.board.Directions[d].Opposite)
	return core.Intersect(towards(of, d), core.Marked{Marker: marker})
}

func towards(of core.Set, d core.Dir) core.Set { return core.Beside{Of: of, Dirs: core.Fixed{d}} }

package moves

import (
	"reflect"

	"github.com/roka-games/roka/internal/core"
)

// region is the cells at which a predicate holds, in a normal form. Its factors are
// kept apart so that regions can be compared and merged, and come out as the simple
// sets that the kernels run best.
type region struct {
	// A cell must be one of cells, have one of the contents, and be in residual
	// unless that is nil.
	cells    core.CellSet
	contents contents
	residual core.Set
}

func (r region) sameButForCells(s region) bool {
	return r.contents == s.contents && reflect.DeepEqual(r.residual, s.residual)
}

func (r region) equals(s region) bool { return r.cells == s.cells && r.sameButForCells(s) }

func (r region) isEmpty() bool { return r.cells.Empty() || r.contents == contents{} }

func (r region) and(s region) region {
	both := region{r.cells.And(s.cells), r.contents.and(s.contents), r.residual}
	if r.residual == nil {
		both.residual = s.residual
	} else if s.residual != nil {
		both.residual = core.Intersect(r.residual, s.residual)
	}
	return both
}

// exactUnion returns the union of two regions that differ in just their cells or
// just their contents, which needs no residual of its own.
func exactUnion(r, s region) (region, bool) {
	switch {
	case r.sameButForCells(s):
		r.cells = r.cells.Or(s.cells)
	case r.cells == s.cells && reflect.DeepEqual(r.residual, s.residual):
		r.contents = r.contents.or(s.contents)
	default:
		return r, false
	}
	return r, true
}

// regions has the operations on regions that need to know the board and the pieces.
type regions struct {
	core.Builder
	board *core.Board
	// universe is every cell, whatever it holds.
	universe region
}

func newRegions(prog *core.Program) regions {
	universe := region{cells: prog.Board.All(), contents: vacancy}
	for piece := range core.PieceID(len(prog.Pieces)) {
		universe.contents = universe.contents.or(contentsOf(piece))
	}
	return regions{core.Builder{All: universe.cells}, prog.Board, universe}
}

// static, containing and dynamic return the regions that have only one factor.
func (rs *regions) static(cells core.CellSet) region { return region{cells, rs.universe.contents, nil} }

func (rs *regions) containing(c contents) region { return region{rs.All, c, nil} }

func (rs *regions) dynamic(cells core.Set) region { return region{rs.All, rs.universe.contents, cells} }

func (rs *regions) everywhere() core.Set { return core.Constant{Cells: rs.All} }

func (rs *regions) complement(r region) region {
	switch {
	case r.isEmpty():
		return rs.universe
	case r.sameButForCells(rs.universe):
		return rs.static(rs.All.Except(r.cells))
	case r.cells == rs.All && r.residual == nil:
		return rs.containing(rs.universe.contents.except(r.contents))
	}
	return rs.dynamic(core.Subtract(rs.everywhere(), rs.set(r)))
}

func (rs *regions) union(r, s region) region {
	switch {
	case r.isEmpty():
		return s
	case s.isEmpty():
		return r
	}
	if both, ok := exactUnion(r, s); ok {
		return both
	}
	return rs.dynamic(core.Unite(rs.set(r), rs.set(s)))
}

// preimage returns the cells from which a direction leads into a region.
func (rs *regions) preimage(dir core.Dir, r region) region {
	opposite := rs.board.Directions[dir].Opposite
	if r.sameButForCells(rs.universe) {
		return rs.static(rs.board.Beside(r.cells, opposite))
	}
	return rs.dynamic(core.Beside{Of: rs.set(r), Dirs: core.Fixed{opposite}})
}

// set lowers a region to the core.
func (rs *regions) set(r region) core.Set {
	var set core.Set = core.Constant{Cells: r.cells}
	if r.contents != rs.universe.contents {
		set = rs.Intersect(r.contents.set(), set)
	}
	if r.residual != nil {
		set = rs.Intersect(set, r.residual)
	}
	return set
}

// within returns the condition that a cell, which exists, is in a region.
func (rs *regions) within(cell core.Set, r region) core.Cond {
	if r.equals(rs.universe) {
		return core.Truth(true)
	}
	return core.Exists(core.Intersect(cell, rs.set(r)))
}

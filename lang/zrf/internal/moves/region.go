package moves

import (
	"reflect"

	"github.com/roka-games/roka/internal/core"
)

// region is the cells at which a predicate holds. Its parts are kept apart so
// that regions can be compared and merged, and come out as the simple sets that
// the kernels run best.
type region struct {
	// A cell must be one of cells, have one of the contents, and be in rest
	// unless that is nil.
	cells    core.CellSet
	contents contents
	rest     core.Set
}

// varyAlike reports whether two regions differ at most in their fixed cells.
func (r region) varyAlike(s region) bool {
	return r.contents == s.contents && reflect.DeepEqual(r.rest, s.rest)
}

func (r region) equals(s region) bool { return r.cells == s.cells && r.varyAlike(s) }

func (r region) isEmpty() bool { return r.cells.Empty() || r.contents == contents{} }

func (r region) and(s region) region {
	both := region{r.cells.And(s.cells), r.contents.and(s.contents), r.rest}
	if r.rest == nil {
		both.rest = s.rest
	} else if s.rest != nil {
		both.rest = core.Intersect(r.rest, s.rest)
	}
	return both
}

// space makes the regions of one game.
type space struct {
	board *core.Board
	// whole is every cell, whatever it holds.
	whole region
}

func newSpace(prog *core.Program) space {
	all := vacancy
	for piece := range core.PieceID(len(prog.Pieces)) {
		all = all.or(contentsOf(piece))
	}
	return space{prog.Board, region{cells: prog.Board.All(), contents: all}}
}

// fixed, filled and varying return the regions that have only one part.
func (sp *space) fixed(cells core.CellSet) region {
	return region{cells: cells, contents: sp.whole.contents}
}

func (sp *space) filled(c contents) region { return region{cells: sp.whole.cells, contents: c} }

func (sp *space) varying(cells core.Set) region {
	return region{sp.whole.cells, sp.whole.contents, cells}
}

func (sp *space) everywhere() core.Set { return core.Constant{Cells: sp.whole.cells} }

// outside returns the cells that are not in a region.
func (sp *space) outside(r region) region {
	switch {
	case r.isEmpty():
		return sp.whole
	case r.varyAlike(sp.whole):
		return sp.fixed(sp.whole.cells.Except(r.cells))
	case r.cells == sp.whole.cells && r.rest == nil:
		return sp.filled(sp.whole.contents.except(r.contents))
	}
	return sp.varying(core.Subtract(sp.everywhere(), sp.set(r)))
}

// union returns the cells that are in either of two regions.
func (sp *space) union(r, s region) region {
	switch {
	case r.isEmpty():
		return s
	case s.isEmpty():
		return r
	}
	if joined, ok := join(r, s); ok {
		return joined
	}
	return sp.varying(core.Unite(sp.set(r), sp.set(s)))
}

// join returns the union of two regions that differ in just their cells or just
// their contents.
func join(r, s region) (region, bool) {
	switch {
	case r.varyAlike(s):
		r.cells = r.cells.Or(s.cells)
	case r.cells == s.cells && reflect.DeepEqual(r.rest, s.rest):
		r.contents = r.contents.or(s.contents)
	default:
		return r, false
	}
	return r, true
}

// before returns the cells from which a direction leads into a region.
func (sp *space) before(dir core.Dir, r region) region {
	back := sp.board.Directions[dir].Opposite
	if r.varyAlike(sp.whole) {
		return sp.fixed(sp.board.Beside(r.cells, back))
	}
	return sp.varying(core.Beside{Of: sp.set(r), Dirs: core.Fixed{back}})
}

// set returns a region as a set.
func (sp *space) set(r region) core.Set {
	if r.isEmpty() {
		return core.Nowhere
	}
	var parts []core.Set
	if r.contents != sp.whole.contents {
		parts = append(parts, r.contents.set())
	}
	if r.cells != sp.whole.cells || len(parts) == 0 && r.rest == nil {
		parts = append(parts, core.Constant{Cells: r.cells})
	}
	if r.rest != nil {
		parts = append(parts, r.rest)
	}
	set := parts[0]
	for _, part := range parts[1:] {
		set = core.Intersect(set, part)
	}
	return set
}

// within returns the condition that a cell, which exists, is in a region.
func (sp *space) within(cell core.Set, r region) core.Cond {
	if r.equals(sp.whole) {
		return core.Truth(true)
	}
	return core.Exists(core.Intersect(cell, sp.set(r)))
}

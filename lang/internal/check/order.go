package check

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/geometry"
)

// order returns the cells of a set as they were written, each once. It is nil
// for a set that is not a written list. Only `first` pays for working it out.
type order func() []core.Cell

// first compiles `first(N, LIST)`.
func (u use) first() value {
	placeholders := u.placeholders
	n, list := u.fixedNumber(u.args[0], u.scope, 0), u.as(setType, u.args[1], u.scope)
	switch {
	case u.placeholders != placeholders:
		return u.placeholder(setType)
	case !core.Is[core.Constant](list.set):
		return u.fail(setType, "write the cells out, as in `first(5, a1:h1 a2:h2)`", "%s depends on the position, but `first` needs cells that are known before play", u.cite(u.args[1]))
	case list.order == nil:
		return u.fail(setType, "write the cells out, as in `first(5, a1:h1 a2:h2)`", "%s is not a written list of cells, so it has no order", u.cite(u.args[1]))
	}
	cells := list.order()
	if u.exhausted {
		return u.placeholder(setType)
	}
	if n > len(cells) {
		return u.fail(setType, "ask for fewer, or add cells to the list", "there are no first %d cells of %s: it has %d", n, u.cite(u.args[1]), len(cells))
	}
	v := cellsValue(core.SetOf(cells[:n]...))
	v.order = func() []core.Cell { return slices.Clone(cells[:n]) }
	return v
}

// rectanglesOrder takes each rectangle rank by rank, from its first corner to
// its second.
func (c *checker) rectanglesOrder(rectangles []geometry.Rectangle) order {
	return func() (list []core.Cell) {
		var seen core.CellSet
		for _, r := range rectangles {
			c.spendOnCells(1)
			if c.exhausted {
				break
			}
			fresh := c.board.Within(r).Except(seen)
			seen = seen.Or(fresh)
			layerStep := cmp.Or(cmp.Compare(r.B.Layer, r.A.Layer), 1)
			rankStep, fileStep := cmp.Compare(r.B.Rank, r.A.Rank), cmp.Compare(r.B.File, r.A.File)
			list = append(list, slices.SortedFunc(fresh.Cells(), func(a, b core.Cell) int {
				p, q := c.board.Points[a], c.board.Points[b]
				return cmp.Or(layerStep*(p.Layer-q.Layer), rankStep*(p.Rank-q.Rank), fileStep*(p.File-q.File))
			})...)
		}
		return list
	}
}

// joined returns the set that an operator made of two others. It keeps the order
// of the left one, which after `or` the right one follows.
func (c *checker) joined(set core.Set, operator string, left, right value) value {
	v, parts := setValue(set), []order{left.order}
	if operator == "or" {
		parts, v.certain = append(parts, right.order), left.certain.Or(right.certain)
	}
	constant, fixed := set.(core.Constant)
	if !fixed || slices.ContainsFunc(parts, func(o order) bool { return o == nil }) {
		return v
	}
	v.order = func() (list []core.Cell) {
		c.spendOnCells(len(parts))
		wanted := constant.Cells
		for _, part := range parts {
			for _, cell := range part() {
				if wanted.Has(cell) {
					wanted.Remove(cell)
					list = append(list, cell)
				}
			}
		}
		return list
	}
	return v
}

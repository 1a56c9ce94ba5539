package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// memberFunc is a compiled set that says whether it holds one cell.
type memberFunc[R rest] func(m *machine[R], bit int) bool

// member compiles a set so that it looks only at the cell asked about and at those near it,
// where it can.
func (c *compiler[R]) member(s core.Set, heading core.Dir) memberFunc[R] {
	if p := c.pattern(s, heading); p != nil {
		return memberOf(p)
	}
	if cell, ok := c.cellVar(s); ok {
		return func(m *machine[R], bit int) bool { return cell.of(&m.moveState) == bit }
	}
	switch e := s.(type) {
	case core.Intersection:
		a, b := c.member(e.A, heading), c.member(e.B, heading)
		return func(m *machine[R], bit int) bool { return a(m, bit) && b(m, bit) }
	case core.Union:
		a, b := c.member(e.A, heading), c.member(e.B, heading)
		return func(m *machine[R], bit int) bool { return a(m, bit) || b(m, bit) }
	case core.Difference:
		a, b := c.member(e.A, heading), c.member(e.B, heading)
		return func(m *machine[R], bit int) bool { return a(m, bit) && !b(m, bit) }
	case core.Beside:
		if back := c.dirs(core.Reversed{Of: e.Dirs}, heading); len(back) == 1 && c.layout.Branches[back[0]] == 1 && plan.Local(e.Of) {
			of, links := c.member(e.Of, heading), c.firstLinksOf(back[0]).next
			return func(m *machine[R], bit int) bool { return links[bit] != absent && of(m, links[bit]) }
		}
	case core.Holding:
		regs := c.registersOf(e)
		return func(m *machine[R], bit int) bool {
			return !m.regs[vacant].Holds(bit) && slices.ContainsFunc(regs, func(reg int) bool { return m.regs[reg].Holds(bit) })
		}
	case core.Row:
		if rows := c.rowSet(e, heading); rows != nil {
			return func(m *machine[R], bit int) bool { return rows.has(bit, rows.of(m)) }
		}
	default: // It is asked as a filter.
	}
	filter := c.filter(s, heading)
	return func(m *machine[R], bit int) bool { return !filter(m, singleton[R](bit)).Empty() }
}

//go:noinline
func memberOf[R rest](p pattern[R]) memberFunc[R] {
	return func(m *machine[R], bit int) bool { return p.Holds(m.regs, bit) }
}

// cellTest compiles an intersection with one of the move's cells as a test of that cell, or
// returns nil.
func (c *compiler[R]) cellTest(e core.Intersection, heading core.Dir) condFunc[R] {
	cell, ok := c.cellVar(e.A)
	if !ok {
		e.A, e.B = e.B, e.A
		cell, ok = c.cellVar(e.A)
	}
	if !ok {
		return nil
	}
	if p := c.pattern(e.B, heading); p != nil {
		return func(m *machine[R]) bool {
			bit := cell.of(&m.moveState)
			return bit != absent && p.Holds(m.regs, bit)
		}
	}
	holds := c.member(e.B, heading)
	return func(m *machine[R]) bool {
		bit := cell.of(&m.moveState)
		return bit != absent && holds(m, bit)
	}
}

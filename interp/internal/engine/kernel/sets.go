package kernel

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
)

// cells is a compiled set.
type cells[R rest] func(*game[R]) set[R]

// set compiles a set, as it is with a given heading.
func (c *compiler[R]) set(s core.Set, heading core.Dir) cells[R] {
	if t, ok := c.term(s); ok {
		return func(g *game[R]) set[R] { return t.in(g.regs) }
	}
	if cell, ok := c.cell(s); ok {
		return func(g *game[R]) (s set[R]) {
			if bit := cell.of(&g.walk); bit != absent {
				s = one[R](bit)
			}
			return s
		}
	}
	if table, ok := c.table(s, heading); ok {
		return func(g *game[R]) set[R] { return table[g.here+1] }
	}
	if p := c.pattern(s, heading); p != nil {
		return func(g *game[R]) set[R] { return p.in(g.regs, g.board) }
	}

	switch e := s.(type) {
	case core.Holding:
		return c.holding(e)
	case core.Counted:
		return c.counted(e)
	case core.Attacked:
		return func(g *game[R]) set[R] { return g.attackedAmong(g.board, e) }
	case core.Intersection:
		return c.intersection(e, heading)
	case core.Difference:
		a, b := c.set(e.A, heading), c.among(e.B, heading)
		return func(g *game[R]) set[R] { s := a(g); return s.Except(b(g, s)) }
	case core.Union, core.Along:
		return c.union(e, heading)
	case core.Beside:
		return c.beside(e, heading)
	case core.Run:
		return c.run(e, heading)
	case core.Group:
		return c.group(e, heading)
	case core.Row:
		return c.row(e, heading)
	case core.Fixpoint:
		return c.grown(e, heading)
	case core.FixpointVar:
		return func(g *game[R]) set[R] { return g.soFar }
	}
	panic(fmt.Sprintf("kernel: unknown set %T", s))
}

// pointer is one of the cells that a walk keeps.
type pointer int

const (
	hereCell pointer = iota
	cursorCell
	originCell
)

func (p pointer) of(w *walk) int {
	switch p {
	case hereCell:
		return w.here
	case cursorCell:
		return w.cursor
	default:
		return w.origin
	}
}

// cell returns the pointer that a set stands for, if any.
func (c *compiler[R]) cell(s core.Set) (pointer, bool) {
	switch s.(type) {
	case core.Here:
		return hereCell, c.inMove
	case core.Cursor:
		return cursorCell, c.inMove
	case core.Origin:
		return originCell, c.inMove
	}
	return 0, false
}

func (c *compiler[R]) dirs(ways core.Directions, heading core.Dir) []core.Dir {
	return ways.Resolve(c.prog.Board, heading)
}

func (c *compiler[R]) holding(e core.Holding) cells[R] {
	return func(g *game[R]) (s set[R]) {
		for _, piece := range e.Pieces {
			s = s.Or(g.regs[g.firstPiece+int(piece)])
		}
		return s
	}
}

func (c *compiler[R]) counted(e core.Counted) cells[R] {
	first := c.counters[e.Counter]
	return func(g *game[R]) (s set[R]) {
		for bit, n := range g.nums[first : first+len(g.layout.Cell)] {
			if n != 0 {
				s = s.Or(one[R](bit))
			}
		}
		return s
	}
}

// lookup is a term within a set that is looked up by the moving piece's cell.
type lookup[R rest] struct {
	term  term[R]
	table []set[R]
}

func (l *lookup[R]) in(g *game[R]) set[R] { return l.table[g.here+1].And(l.term.in(g.regs)) }

// lookup returns a set as a lookup, if it is one.
func (c *compiler[R]) lookup(s core.Set, heading core.Dir) (l lookup[R], ok bool) {
	e, ok := s.(core.Intersection)
	if !ok {
		return l, false
	}
	for _, pair := range [][2]core.Set{{e.A, e.B}, {e.B, e.A}} {
		if l.term, ok = c.term(pair[0]); ok {
			l.table, ok = c.table(pair[1], heading)
			return l, ok
		}
	}
	return l, false
}

func (c *compiler[R]) intersection(e core.Intersection, heading core.Dir) cells[R] {
	if l, ok := c.lookup(e, heading); ok {
		return l.in
	}
	a := c.set(e.A, heading)
	if t, ok := c.term(e.B); ok {
		return func(g *game[R]) set[R] { return a(g).And(t.in(g.regs)) }
	}
	if row, ok := e.B.(core.Row); ok {
		if cell, ok := c.cell(e.A); ok {
			if rows := c.rowSet(row, heading); rows != nil {
				return rows.within(cell)
			}
		}
	}
	b := c.among(e.B, heading)
	return func(g *game[R]) set[R] {
		s := a(g)
		if s.Empty() {
			return s
		}
		return b(g, s)
	}
}

// filter is a compiled set that returns those of some cells that it holds.
type filter[R rest] func(*game[R], set[R]) set[R]

// among compiles a set so that it tests for attack only on the cells asked about.
func (c *compiler[R]) among(s core.Set, heading core.Dir) filter[R] {
	if t, ok := c.term(s); ok {
		return func(g *game[R], asked set[R]) set[R] { return asked.And(t.in(g.regs)) }
	}
	if p := c.pattern(s, heading); p != nil {
		return func(g *game[R], asked set[R]) set[R] { return p.in(g.regs, asked) }
	}
	if core.Contains[core.Attacked](s) {
		switch e := s.(type) {
		case core.Attacked:
			return func(g *game[R], asked set[R]) set[R] { return g.attackedAmong(asked, e) }
		case core.Intersection:
			a, b := c.among(e.A, heading), c.among(e.B, heading)
			return func(g *game[R], asked set[R]) set[R] { return b(g, a(g, asked)) }
		case core.Union:
			a, b := c.among(e.A, heading), c.among(e.B, heading)
			return func(g *game[R], asked set[R]) set[R] { s := a(g, asked); return s.Or(b(g, asked.Except(s))) }
		case core.Difference:
			a, b := c.among(e.A, heading), c.among(e.B, heading)
			return func(g *game[R], asked set[R]) set[R] { s := a(g, asked); return s.Except(b(g, s)) }
		}
	}
	whole := c.set(s, heading)
	return func(g *game[R], asked set[R]) set[R] { return asked.And(whole(g)) }
}

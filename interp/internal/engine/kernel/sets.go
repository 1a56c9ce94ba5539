package kernel

import "github.com/roka-games/roka/internal/core"

// setFunc is a compiled set.
type setFunc[R rest] func(*machine[R]) bitboard[R]

// set compiles a set, as it is with a given heading. It takes the first form that fits:
// an operand, a single cell, a table, a pattern, or a closure for the node.
func (c *compiler[R]) set(s core.Set, heading core.Dir) setFunc[R] {
	if op, ok := c.asOperand(s); ok {
		return func(m *machine[R]) bitboard[R] { return op.in(m.regs) }
	}
	if cell, ok := c.cellVar(s); ok {
		return func(m *machine[R]) (s bitboard[R]) {
			if bit := cell.of(&m.moveState); bit != absent {
				s = singleton[R](bit)
			}
			return s
		}
	}
	if table, ok := c.table(s, heading); ok {
		return func(m *machine[R]) bitboard[R] { return table[m.here+1] }
	}
	if p := c.pattern(s, heading); p != nil {
		return func(m *machine[R]) bitboard[R] { return p.in(m.regs, m.board) }
	}

	switch e := s.(type) {
	case core.Holding:
		return c.holding(e)
	case core.Counted:
		return c.counted(e)
	case core.Attacked:
		return func(m *machine[R]) bitboard[R] { return m.attackedWithin(m.board, e) }
	case core.Intersection:
		return c.intersection(e, heading)
	case core.Difference:
		a, b := c.set(e.A, heading), c.filter(e.B, heading)
		return func(m *machine[R]) bitboard[R] { s := a(m); return s.Except(b(m, s)) }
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
		return c.fixpoint(e, heading)
	case core.FixpointVar:
		return func(m *machine[R]) bitboard[R] { return m.fixpointVar }
	default:
		panic(missingCase(s))
	}
}

// cellVar is one of the cells of a moveState.
type cellVar int

const (
	hereCell cellVar = iota
	cursorCell
	originCell
)

func (v cellVar) of(state *moveState) int {
	switch v {
	case hereCell:
		return state.here
	case cursorCell:
		return state.cursor
	default:
		return state.origin
	}
}

// cellVar returns the cell that a set stands for, if it is one.
func (c *compiler[R]) cellVar(s core.Set) (cellVar, bool) {
	switch s.(type) {
	case core.Here:
		return hereCell, c.inMove
	case core.Cursor:
		return cursorCell, c.inMove
	case core.Origin:
		return originCell, c.inMove
	default:
		return 0, false
	}
}

func (c *compiler[R]) dirs(dirs core.Directions, heading core.Dir) []core.Dir {
	return dirs.Resolve(c.prog.Board, heading)
}

func (c *compiler[R]) holding(e core.Holding) setFunc[R] {
	return func(m *machine[R]) (s bitboard[R]) {
		for _, piece := range e.Pieces {
			s = s.Or(m.regs[m.firstPiece+int(piece)])
		}
		return s
	}
}

func (c *compiler[R]) counted(e core.Counted) setFunc[R] {
	first := c.counters[e.Counter]
	return func(m *machine[R]) (s bitboard[R]) {
		for bit, n := range m.nums[first : first+len(m.layout.Cell)] {
			if n != 0 {
				s = s.Or(singleton[R](bit))
			}
		}
		return s
	}
}

// lookup is an operand within a set that is looked up by the moving piece's cell.
type lookup[R rest] struct {
	operand operand[R]
	table   []bitboard[R]
}

func (l *lookup[R]) in(m *machine[R]) bitboard[R] { return l.table[m.here+1].And(l.operand.in(m.regs)) }

// lookup returns a set as a lookup, if it is one.
func (c *compiler[R]) lookup(s core.Set, heading core.Dir) (l lookup[R], ok bool) {
	e, ok := s.(core.Intersection)
	if !ok {
		return l, false
	}
	for _, pair := range [][2]core.Set{{e.A, e.B}, {e.B, e.A}} {
		l.operand, ok = c.asOperand(pair[0])
		if ok {
			l.table, ok = c.table(pair[1], heading)
			return l, ok
		}
	}
	return l, false
}

func (c *compiler[R]) intersection(e core.Intersection, heading core.Dir) setFunc[R] {
	if l, ok := c.lookup(e, heading); ok {
		return l.in
	}
	a := c.set(e.A, heading)
	if row, ok := e.B.(core.Row); ok {
		if cell, ok := c.cellVar(e.A); ok {
			if rows := c.rowSet(row, heading); rows != nil {
				return rows.within(cell)
			}
		}
	}
	b := c.filter(e.B, heading)
	return func(m *machine[R]) bitboard[R] {
		s := a(m)
		if s.Empty() {
			return s
		}
		return b(m, s)
	}
}

// filterFunc is a compiled set that returns those of some cells that it holds.
type filterFunc[R rest] func(*machine[R], bitboard[R]) bitboard[R]

// filter compiles a set so that it tests for attack only on the cells asked about.
func (c *compiler[R]) filter(s core.Set, heading core.Dir) filterFunc[R] {
	if core.EffectsOf(s).Has(core.ReadsMoves) {
		switch e := s.(type) {
		case core.Attacked:
			return func(m *machine[R], asked bitboard[R]) bitboard[R] { return m.attackedWithin(asked, e) }
		case core.Intersection:
			a, b := c.filter(e.A, heading), c.filter(e.B, heading)
			return func(m *machine[R], asked bitboard[R]) bitboard[R] { return b(m, a(m, asked)) }
		case core.Union:
			a, b := c.filter(e.A, heading), c.filter(e.B, heading)
			return func(m *machine[R], asked bitboard[R]) bitboard[R] {
				s := a(m, asked)
				return s.Or(b(m, asked.Except(s)))
			}
		case core.Difference:
			a, b := c.filter(e.A, heading), c.filter(e.B, heading)
			return func(m *machine[R], asked bitboard[R]) bitboard[R] { s := a(m, asked); return s.Except(b(m, s)) }
		default: // It is found for the whole board.
		}
	}
	whole := c.set(s, heading)
	return func(m *machine[R], asked bitboard[R]) bitboard[R] { return asked.And(whole(m)) }
}

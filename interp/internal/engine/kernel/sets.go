package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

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
		return table.in
	}
	if p := c.pattern(s, heading); p != nil {
		return c.anyOf(p)
	}

	switch e := s.(type) {
	case core.Holding:
		return c.holding(e)
	case core.Layered:
		layered := c.layered(e, heading)
		return func(m *machine[R]) bitboard[R] { return layered(m, m.board) }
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

// registersOf returns the registers of some pieces, with an owner's in place of those of all its pieces.
func (c *compiler[R]) registersOf(e core.Holding) []int {
	lacks := make([]bool, c.registerCount)
	for id, piece := range c.pieces {
		_, held := slices.BinarySearch(e.Pieces, core.PieceID(id))
		lacks[piece.owner] = lacks[piece.owner] || !held
	}
	regs := xslices.Map(e.Pieces, func(id core.PieceID) int {
		if piece := c.pieces[id]; piece.owner == c.sink || lacks[piece.owner] {
			return piece.own
		}
		return c.pieces[id].owner
	})
	slices.Sort(regs)
	return slices.Compact(regs)
}

func (c *compiler[R]) holding(e core.Holding) setFunc[R] {
	regs := c.registersOf(e)
	return func(m *machine[R]) (s bitboard[R]) {
		for _, reg := range regs {
			s = s.Or(m.regs[reg])
		}
		return s
	}
}

// lookup is an operand within a set that is looked up by one of the move's cells.
type lookup[R rest] struct {
	operand operand[R]
	table   table[R]
}

func (l *lookup[R]) in(m *machine[R]) bitboard[R] {
	if !m.board.Wide() {
		return l.table.in(m).And(l.operand.in(m.regs))
	}
	cells := l.table.in(m)
	l.operand.narrow(m.regs, &cells)
	return cells
}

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
	if cell, ok := c.cellVar(e.A); ok {
		holds := c.cellTest(e, heading)
		return func(m *machine[R]) (s bitboard[R]) {
			if holds(m) {
				s = singleton[R](cell.of(&m.moveState))
			}
			return s
		}
	}
	if op, ok := c.asOperand(e.B); ok {
		a := c.set(e.A, heading)
		return func(m *machine[R]) bitboard[R] { return a(m).And(op.in(m.regs)) }
	}
	if op, ok := c.asOperand(e.A); ok && !asksCellByCell(e.B) {
		b := c.set(e.B, heading)
		return func(m *machine[R]) bitboard[R] {
			if s := op.in(m.regs); !s.Empty() {
				return s.And(b(m))
			}
			return bitboard[R]{}
		}
	}
	a, b := c.set(e.A, heading), c.filter(e.B, heading)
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

// asksCellByCell reports whether a set costs much for each cell that it is asked about.
func asksCellByCell(s core.Set) bool {
	return core.EffectsOf(s).Has(core.ReadsMoves) || core.Contains[core.Layered](s)
}

// filter compiles a set so that it tests for attack, and looks into stacks, only on the cells asked about.
func (c *compiler[R]) filter(s core.Set, heading core.Dir) filterFunc[R] {
	if asksCellByCell(s) {
		switch e := s.(type) {
		case core.Layered:
			return c.layered(e, heading)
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

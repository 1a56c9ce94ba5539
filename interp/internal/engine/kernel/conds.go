package kernel

import "github.com/roka-games/roka/internal/core"

// condFunc is a compiled condition.
type condFunc[R rest] func(*machine[R]) bool

func (c *compiler[R]) cond(e core.Cond, heading core.Dir) condFunc[R] {
	switch e := e.(type) {
	case core.Truth:
		return func(*machine[R]) bool { return bool(e) }
	case core.NonEmpty:
		return c.nonEmpty(e.Of, heading)
	case core.Connected:
		return c.connected(e, heading)
	case core.Compare:
		return c.compare(e, heading)
	case core.Not:
		of := c.cond(e.Of, heading)
		return func(m *machine[R]) bool { return !of(m) }
	case core.And:
		if first, ok := e.A.(core.And); ok { // The first test then takes one call, however many follow.
			return c.cond(core.And{A: first.A, B: core.And{A: first.B, B: e.B}}, heading)
		}
		a, b := c.cond(e.A, heading), c.cond(e.B, heading)
		return func(m *machine[R]) bool { return a(m) && b(m) }
	case core.Or:
		a, b := c.cond(e.A, heading), c.cond(e.B, heading)
		return func(m *machine[R]) bool { return a(m) || b(m) }
	case core.JustMoved:
		return func(m *machine[R]) bool { return m.last == e.Player }
	case core.CannotMove:
		return func(m *machine[R]) bool { return m.cannotMove(e.Player) }
	case core.Stuck:
		return func(m *machine[R]) bool { return m.turn == e.Player && m.stuck() }
	case core.EveryoneStuck:
		return (*machine[R]).everyoneStuck
	case core.Repeated:
		c.readsHistory = true
		if e.AnyTurn {
			c.bansAnyTurn = true
			return func(m *machine[R]) bool { return m.occurrencesAtAnyTurn() >= e.Times-1 }
		}
		if c.inMove { // A ban asks of a position that is not yet in the history.
			return func(m *machine[R]) bool { return m.history.hasOccurred(m.hashPosition(), e.Times-1) }
		}
		c.minRepetitions = min(c.minRepetitions, e.Times)
		return func(m *machine[R]) bool { return m.history.hasOccurred(m.Hash(), e.Times) }
	default:
		panic(missingCase(e))
	}
}

// optional compiles a condition, or returns nil for one that is always true.
func (c *compiler[R]) optional(e core.Cond) condFunc[R] {
	if e == core.Truth(true) {
		return nil
	}
	return c.cond(e, core.NoDir)
}

func (c *compiler[R]) nonEmpty(s core.Set, heading core.Dir) condFunc[R] {
	if op, ok := c.asOperand(s); ok {
		return func(m *machine[R]) bool { return op.meets(m.regs) }
	}
	if both, ok := s.(core.Intersection); ok {
		if test := c.cellTest(both, heading); test != nil {
			return test
		}
	}
	if either, ok := s.(core.Union); ok && core.Contains[core.Row](s) {
		return c.cond(core.Or{A: core.NonEmpty{Of: either.A}, B: core.NonEmpty{Of: either.B}}, heading)
	}
	if row, ok := s.(core.Row); ok {
		if anyRow := c.anyRow(row, heading); anyRow != nil {
			return anyRow
		}
	}
	var goal core.Set = core.Constant{Cells: c.cells}
	for both, ok := s.(core.Intersection); ok && c.inMove && !core.EffectsOf(both.B).Has(core.ReadsMoves); both, ok = both.A.(core.Intersection) {
		goal = core.Builder{All: c.cells}.Intersect(goal, both.B)
		if group, ok := both.A.(core.Group); ok {
			return c.reaches(group, goal, heading)
		}
	}
	of := c.set(s, heading)
	return func(m *machine[R]) bool { return !of(m).Empty() }
}

func (c *compiler[R]) compare(e core.Compare, heading core.Dir) condFunc[R] {
	if difference, ok := c.linear(core.Sum{A: e.A, B: e.B, Minus: true}); ok {
		return difference.relatedToZero(e.Relation)
	}
	a := c.number(e.A, heading)
	if b, ok := e.B.(core.Literal); ok {
		return func(m *machine[R]) bool {
			n, ok := a(m)
			return ok && e.Relation.Holds(n, int(b))
		}
	}
	b := c.number(e.B, heading)
	return func(m *machine[R]) bool {
		x, xOK := a(m)
		y, yOK := b(m)
		return xOK && yOK && e.Relation.Holds(x, y)
	}
}

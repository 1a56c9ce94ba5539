package pattern

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// holds returns where a condition is true.
func (c *compiler) holds(cond core.Cond, s *state) Node {
	switch e := cond.(type) {
	case core.Truth:
		return truth(bool(e))
	case core.NonEmpty:
		if count, known := c.countByMaterial(e.Of, s); known {
			return truth(count > 0)
		}
		return c.fold(either, Never, c.all(e.Of, s))
	case core.Connected:
		return c.connected(e, s)
	case core.Compare:
		return c.apply(operator(e.Relation), c.number(e.A, s), c.number(e.B, s))
	case core.Not:
		return c.not(c.holds(e.Of, s))
	case core.And:
		if a := c.holds(e.A, s); a != Never {
			return c.and(a, c.holds(e.B, s))
		}
		return Never
	case core.Or:
		return c.or(c.holds(e.A, s), c.holds(e.B, s))
	case core.JustMoved:
		return truth(s.last == e.Player)
	case core.Stuck:
		return truth(c.stuck && c.phase.Turn == e.Player)
	case core.Repeated:
		return truth(e.Times <= 1)
	}
	c.refuse(unknownRule)
	return Never
}

func (c *compiler) connected(e core.Connected, s *state) Node {
	cells, some := c.all(e.Of, s), Never
	first := c.region(func(cell core.Cell) Node {
		isFirst := c.and(cells[cell], c.not(some))
		some = c.or(some, cells[cell])
		return isFirst
	})
	group := c.spread(first, cells, c.dirs(core.DirUnion{A: e.Dirs, B: core.Reversed{Of: e.Dirs}}, s)...)
	return c.fold(both, some, c.combine(operator(core.Equal), group, cells))
}

// number returns a number's value on every board.
func (c *compiler) number(number core.Number, s *state) Node {
	switch e := number.(type) {
	case core.Literal:
		return c.constant(int(e))
	case core.Count:
		if count, known := c.countByMaterial(e.Of, s); known {
			return c.constant(count)
		}
		return c.fold(plus, c.constant(0), c.all(e.Of, s))
	case core.Extreme:
		return c.extreme(e, s)
	case core.HandCount:
		held := 0
		for _, piece := range e.Pieces {
			held += int(s.material.Hand[ContentOf(piece)])
		}
		return c.constant(held)
	case core.Sum:
		if e.Minus {
			return c.apply(minus, c.number(e.A, s), c.number(e.B, s))
		}
		return c.apply(plus, c.number(e.A, s), c.number(e.B, s))
	}
	c.refuse(unknownRule)
	return Never
}

// countByMaterial returns the size of a set, if the material settles it.
func (c *compiler) countByMaterial(set core.Set, s *state) (count int, known bool) {
	switch e := set.(type) {
	case core.Vacant:
		return c.total(Empty, s), true
	case core.Holding:
		for _, piece := range e.Pieces {
			count += c.total(ContentOf(piece), s)
		}
		return count, true
	}
	return 0, false
}

func (c *compiler) extreme(e core.Extreme, s *state) Node {
	op, cells := lowest, c.all(e.Of, s)
	if e.Highest {
		op = highest
	}
	return c.fold(op, c.constant(noValue), c.region(func(cell core.Cell) Node {
		point := c.Program.Board.Points[cell]
		if e.File {
			return c.apply(provided, c.constant(point.File), cells[cell])
		}
		return c.apply(provided, c.constant(point.Rank), cells[cell])
	}))
}

// fold combines the values of all the cells. It starts from the last, so that
// each new test goes on top of the diagram.
func (c *compiler) fold(op operator, result Node, cells region) Node {
	for _, n := range slices.Backward(cells) {
		result = c.apply(op, n, result)
	}
	return result
}

package pattern

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// cond returns the diagram of a condition.
func (c *compiler) cond(cond core.Cond, s *state) Diagram {
	switch e := cond.(type) {
	case core.Truth:
		return truth(bool(e))
	case core.NonEmpty:
		if count, known := c.countByMaterial(e.Of, s); known {
			return truth(count > 0)
		}
		return c.fold(opOr, False, c.set(e.Of, s))
	case core.Connected:
		return c.connected(e, s)
	case core.Compare:
		return c.apply(operator(e.Relation), c.number(e.A, s), c.number(e.B, s))
	case core.Not:
		return c.not(c.cond(e.Of, s))
	case core.And:
		if a := c.cond(e.A, s); a != False {
			return c.and(a, c.cond(e.B, s))
		}
		return False
	case core.Or:
		return c.or(c.cond(e.A, s), c.cond(e.B, s))
	case core.JustMoved:
		return truth(s.last == e.Player)
	case core.Stuck:
		return truth(c.stuck && c.phase.Turn == e.Player)
	case core.Repeated:
		return truth(e.Times <= 1)
	default:
		c.refuse(irreversible)
		return False
	}
}

func (c *compiler) connected(e core.Connected, s *state) Diagram {
	cells, some := c.set(e.Of, s), False
	first := c.buildSet(func(cell core.Cell) Diagram {
		isFirst := c.and(cells[cell], c.not(some))
		some = c.or(some, cells[cell])
		return isFirst
	})
	group := c.flood(first, cells, c.dirs(core.DirUnion{A: e.Dirs, B: core.Reversed{Of: e.Dirs}}, s)...)
	return c.fold(opAnd, some, c.combine(operator(core.Equal), group, cells))
}

// number returns the diagram of a number.
func (c *compiler) number(number core.Number, s *state) Diagram {
	switch e := number.(type) {
	case core.Literal:
		return c.constant(int(e))
	case core.Count:
		if count, known := c.countByMaterial(e.Of, s); known {
			return c.constant(count)
		}
		return c.fold(opAdd, c.constant(0), c.set(e.Of, s))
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
			return c.apply(opSub, c.number(e.A, s), c.number(e.B, s))
		}
		return c.apply(opAdd, c.number(e.A, s), c.number(e.B, s))
	default:
		c.refuse(irreversible)
		return False
	}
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
	default:
		return 0, false
	}
}

func (c *compiler) extreme(e core.Extreme, s *state) Diagram {
	op, cells := opMin, c.set(e.Of, s)
	if e.Highest {
		op = opMax
	}
	return c.fold(op, c.constant(noValue), c.buildSet(func(cell core.Cell) Diagram {
		point := c.Program.Board.Points[cell]
		if e.File {
			return c.apply(opIf, c.constant(point.File), cells[cell])
		}
		return c.apply(opIf, c.constant(point.Rank), cells[cell])
	}))
}

// fold combines the values of all the cells. It starts from the last, so that
// each new test goes on top of the diagram.
func (c *compiler) fold(op operator, result Diagram, cells symbolicSet) Diagram {
	for _, n := range slices.Backward(cells) {
		result = c.apply(op, n, result)
	}
	return result
}

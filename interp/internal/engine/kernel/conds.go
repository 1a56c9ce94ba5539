package kernel

import (
	"fmt"
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// cond is a compiled condition.
type cond[R rest] func(*game[R]) bool

// number is a compiled number, which may have no value.
type number[R rest] func(*game[R]) (n int, ok bool)

func (c *compiler[R]) cond(e core.Cond, heading core.Dir) cond[R] {
	switch e := e.(type) {
	case core.Truth:
		return func(*game[R]) bool { return bool(e) }
	case core.NonEmpty:
		return c.some(e.Of, heading)
	case core.Connected:
		return c.connected(e, heading)
	case core.Compare:
		return c.compare(e, heading)
	case core.Not:
		of := c.cond(e.Of, heading)
		return func(g *game[R]) bool { return !of(g) }
	case core.And:
		a, b := c.cond(e.A, heading), c.cond(e.B, heading)
		return func(g *game[R]) bool { return a(g) && b(g) }
	case core.Or:
		a, b := c.cond(e.A, heading), c.cond(e.B, heading)
		return func(g *game[R]) bool { return a(g) || b(g) }
	case core.JustMoved:
		return func(g *game[R]) bool { return g.last == e.Player }
	case core.Stuck:
		return func(g *game[R]) bool { return g.turn == e.Player && g.stuck() }
	case core.EveryoneStuck:
		return (*game[R]).everyoneStuck
	case core.Repeated:
		c.watchesRepeats, c.fewestRepeats = true, min(c.fewestRepeats, e.Times)
		return func(g *game[R]) bool { return g.history.hasOccurred(e.Times) }
	}
	panic(fmt.Sprintf("kernel: unknown condition %T", e))
}

// optional compiles a condition, or returns nil for one that is always true.
func (c *compiler[R]) optional(e core.Cond) cond[R] {
	if truth, ok := e.(core.Truth); ok && bool(truth) {
		return nil
	}
	return c.cond(e, core.NoDir)
}

func (c *compiler[R]) some(s core.Set, heading core.Dir) cond[R] {
	if t, ok := c.term(s); ok {
		return func(g *game[R]) bool { return !t.in(g.regs).Empty() }
	}
	if row, ok := s.(core.Row); ok {
		if anyRow := c.anyRow(row, heading); anyRow != nil {
			return anyRow
		}
	}
	of := c.set(s, heading)
	return func(g *game[R]) bool { return !of(g).Empty() }
}

func (c *compiler[R]) compare(e core.Compare, heading core.Dir) cond[R] {
	a := c.number(e.A, heading)
	if b, ok := e.B.(core.Literal); ok {
		if count, ok := e.A.(core.Count); ok {
			if t, ok := c.term(count.Of); ok {
				return func(g *game[R]) bool { return e.Relation.Holds(t.in(g.regs).Count(), int(b)) }
			}
		}
		return func(g *game[R]) bool {
			n, ok := a(g)
			return ok && e.Relation.Holds(n, int(b))
		}
	}
	b := c.number(e.B, heading)
	return func(g *game[R]) bool {
		m, mOK := a(g)
		n, nOK := b(g)
		return mOK && nOK && e.Relation.Holds(m, n)
	}
}

func (c *compiler[R]) number(e core.Number, heading core.Dir) number[R] {
	switch e := e.(type) {
	case core.Literal:
		return func(*game[R]) (int, bool) { return int(e), true }
	case core.Count:
		return c.count(e.Of, 0, heading)
	case core.Extreme:
		return c.extreme(e, heading)
	case core.HandCount:
		return func(g *game[R]) (n int, _ bool) {
			for _, piece := range e.Pieces {
				n += int(g.nums[piece])
			}
			return n, true
		}
	case core.CounterValue:
		first, places := c.places(e, heading)
		return func(g *game[R]) (n int, _ bool) {
			for left := places(g); !left.Empty(); left = left.Others() {
				n += int(g.nums[first+left.First()])
			}
			return n, true
		}
	case core.ClockValue:
		return func(g *game[R]) (int, bool) { return int(g.nums[g.clocks+int(e.Clock)]), true }
	case core.Sum:
		return c.sum(e, heading)
	}
	panic(fmt.Sprintf("kernel: unknown number %T", e))
}

func (c *compiler[R]) sum(e core.Sum, heading core.Dir) number[R] {
	sign := 1
	if e.Minus {
		sign = -1
	}
	if count, ok := e.A.(core.Count); ok {
		if n, ok := e.B.(core.Literal); ok {
			return c.count(count.Of, sign*int(n), heading)
		}
	}
	a, b := c.number(e.A, heading), c.number(e.B, heading)
	return func(g *game[R]) (int, bool) {
		m, mOK := a(g)
		n, nOK := b(g)
		return m + sign*n, mOK && nOK
	}
}

// count compiles the size of a set, plus a constant.
func (c *compiler[R]) count(s core.Set, plus int, heading core.Dir) number[R] {
	if t, ok := c.term(s); ok {
		return func(g *game[R]) (int, bool) { return t.in(g.regs).Count() + plus, true }
	}
	if l, ok := c.lookup(s, heading); ok {
		return func(g *game[R]) (int, bool) { return l.in(g).Count() + plus, true }
	}
	of := c.set(s, heading)
	return func(g *game[R]) (int, bool) { return of(g).Count() + plus, true }
}

// extreme tries the ranks or files in turn, from the wanted end.
func (c *compiler[R]) extreme(e core.Extreme, heading core.Dir) number[R] {
	masks := map[int]set[R]{}
	for cell, point := range c.prog.Board.Points {
		n := point.Rank
		if e.File {
			n = point.File
		}
		masks[n] = masks[n].Or(one[R](c.layout.Bit[cell]))
	}
	type band struct {
		n     int
		cells set[R]
	}
	var bands []band
	for _, n := range slices.Sorted(maps.Keys(masks)) {
		bands = append(bands, band{n, masks[n]})
	}
	if e.Highest {
		slices.Reverse(bands)
	}
	of := c.set(e.Of, heading)
	return func(g *game[R]) (int, bool) {
		s := of(g)
		for i := range bands {
			if !s.And(bands[i].cells).Empty() {
				return bands[i].n, true
			}
		}
		return 0, false
	}
}

// places compiles which of a counter's values are meant, as bits that count from
// its first value.
func (c *compiler[R]) places(e core.CounterValue, heading core.Dir) (first int, places cells[R]) {
	only := one[R](0)
	switch c.prog.Counters[e.Counter].Scope {
	case core.PerGame:
	case core.PerPlayer:
		only = one[R](int(e.Player))
	case core.PerCell:
		return c.counters[e.Counter], c.set(e.Cells, heading)
	}
	return c.counters[e.Counter], func(*game[R]) set[R] { return only }
}

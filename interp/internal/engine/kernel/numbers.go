package kernel

import (
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// numberFunc is a compiled number, which may have no value.
type numberFunc[R rest] func(*machine[R]) (n int, ok bool)

func (c *compiler[R]) number(e core.Number, heading core.Dir) numberFunc[R] {
	if sum, ok := c.linear(e); ok {
		if sum.terms == nil && sum.countSign == 0 {
			return func(*machine[R]) (int, bool) { return sum.constant, true }
		}
		return sum.value
	}
	switch e := e.(type) {
	case core.Count:
		return c.count(e.Of, 0, heading)
	case core.Extreme:
		return c.extreme(e, heading)
	case core.CounterValue:
		first, cells := c.counters[e.Counter], c.set(e.Cells, heading)
		return func(m *machine[R]) (n int, _ bool) {
			for left := cells(m); !left.Empty(); left = left.Others() {
				n += int(m.nums[first+left.First()])
			}
			return n, true
		}
	case core.Height:
		return c.height(e, heading)
	case core.Product:
		a, b := c.number(e.A, heading), c.number(e.B, heading)
		return func(m *machine[R]) (int, bool) {
			x, xOK := a(m)
			y, yOK := b(m)
			return core.Clamp(core.Clamp(x) * core.Clamp(y)), xOK && yOK
		}
	case core.Sum:
		return c.sum(e, heading)
	default:
		panic(missingCase(e))
	}
}

func (c *compiler[R]) sum(e core.Sum, heading core.Dir) numberFunc[R] {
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
	return func(m *machine[R]) (int, bool) {
		x, xOK := a(m)
		y, yOK := b(m)
		return x + sign*y, xOK && yOK
	}
}

// count compiles the size of a set, plus a constant.
func (c *compiler[R]) count(s core.Set, plus int, heading core.Dir) numberFunc[R] {
	if l, ok := c.lookup(s, heading); ok {
		return func(m *machine[R]) (int, bool) { return l.in(m).Count() + plus, true }
	}
	of := c.set(s, heading)
	return func(m *machine[R]) (int, bool) { return of(m).Count() + plus, true }
}

// extreme tries the ranks or files in turn, from the wanted end.
func (c *compiler[R]) extreme(e core.Extreme, heading core.Dir) numberFunc[R] {
	masks := map[int]bitboard[R]{}
	for cell, point := range c.prog.Board.Points {
		n := point.Rank
		if e.File {
			n = point.File
		}
		masks[n] = masks[n].Or(singleton[R](c.layout.Bit[cell]))
	}
	type band struct {
		n     int
		cells bitboard[R]
	}
	bands := xslices.Map(slices.Sorted(maps.Keys(masks)), func(n int) band { return band{n, masks[n]} })
	if e.Highest {
		slices.Reverse(bands)
	}
	of := c.set(e.Of, heading)
	return func(m *machine[R]) (int, bool) {
		s := of(m)
		for i := range bands {
			if !s.And(bands[i].cells).Empty() {
				return bands[i].n, true
			}
		}
		return 0, false
	}
}

// scalar returns where a counter's value is kept, unless it is a sum over cells.
func (c *compiler[R]) scalar(e core.CounterValue) (index int, ok bool) {
	index, scope := c.counters[e.Counter], c.prog.Counters[e.Counter].Scope
	if scope == core.PerPlayer {
		index += int(e.Player)
	}
	return index, scope != core.PerCell
}

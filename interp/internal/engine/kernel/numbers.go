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
	if terms := c.terms(e); terms != nil {
		return func(m *machine[R]) (n int, _ bool) {
			for _, t := range terms {
				n += core.Clamp(int(m.nums[t.index]) * t.factor)
			}
			return n, true
		}
	}
	switch e := e.(type) {
	case core.Literal:
		return func(*machine[R]) (int, bool) { return int(e), true }
	case core.Count:
		return c.count(e.Of, 0, heading)
	case core.Extreme:
		return c.extreme(e, heading)
	case core.HandCount:
		return func(m *machine[R]) (n int, _ bool) {
			for _, piece := range e.Pieces {
				n += int(m.nums[piece])
			}
			return n, true
		}
	case core.CounterValue:
		first, cells := c.counters[e.Counter], c.set(e.Cells, heading)
		return func(m *machine[R]) (n int, _ bool) {
			for left := cells(m); !left.Empty(); left = left.Others() {
				n += int(m.nums[first+left.First()])
			}
			return n, true
		}
	case core.ClockValue:
		return func(m *machine[R]) (int, bool) { return int(m.nums[m.clocks+int(e.Clock)]), true }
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
	if op, ok := c.asOperand(s); ok {
		return func(m *machine[R]) (int, bool) { return op.count(m.regs) + plus, true }
	}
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

// term is a counter's value times a constant, clamped.
type term struct{ index, factor int }

// terms returns a number as a sum of terms, as the total of some dice is, or nil.
func (c *compiler[R]) terms(n core.Number) []term {
	switch e := n.(type) {
	case core.CounterValue:
		if index, ok := c.scalar(e); ok {
			return []term{{index, 1}}
		}
	case core.Product:
		counter, isCounter := e.A.(core.CounterValue)
		if factor, ok := e.B.(core.Literal); ok && isCounter && c.terms(counter) != nil {
			return []term{{c.terms(counter)[0].index, core.Clamp(int(factor))}}
		}
	case core.Sum:
		if b := c.terms(e.B); b != nil && !e.Minus {
			if a := c.terms(e.A); a != nil {
				return append(a, b...)
			}
		}
	default: // Not of that form.
	}
	return nil
}

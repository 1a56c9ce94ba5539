package kernel

import "github.com/roka-games/roka/internal/core"

// linear is a sum of hands, counters, clocks and counts of pieces. It always has a value, and
// needs no calls. Most numbers that rules compare are one.
type linear[R rest] struct {
	constant int
	values   []term
	products []productTerm
	counts   []countTerm[R]
}

// term is one of machine.nums, times 1 or -1.
type term struct{ index, sign int }

// productTerm is a term times a constant, clamped, as the worth of some dice is.
type productTerm struct {
	term
	factor int
}

type countTerm[R rest] struct {
	cells operand[R]
	sign  int
}

func (l *linear[R]) value(m *machine[R]) (n int, ok bool) {
	n = l.constant
	for _, t := range l.values {
		n += t.sign * int(m.nums[t.index])
	}
	for _, t := range l.products {
		n += t.sign * core.Clamp(int(m.nums[t.index])*t.factor)
	}
	for i := range l.counts {
		t := &l.counts[i]
		n += t.sign * m.regs[t.cells.reg].CountOf(&t.cells.flip, &t.cells.mask)
	}
	return n, true
}

// linear returns a number as a linear, if it is one.
func (c *compiler[R]) linear(n core.Number) (*linear[R], bool) {
	l := &linear[R]{}
	return l, c.addTerms(l, n, 1)
}

func (c *compiler[R]) addTerms(l *linear[R], n core.Number, sign int) (ok bool) {
	switch e := n.(type) {
	case core.Literal:
		l.constant += sign * int(e)
	case core.HandCount:
		for _, piece := range e.Pieces {
			l.values = append(l.values, term{int(piece), sign})
		}
	case core.ClockValue:
		l.values = append(l.values, term{c.clocks + int(e.Clock), sign})
	case core.CounterValue:
		index, ok := c.scalar(e)
		l.values = append(l.values, term{index, sign})
		return ok
	case core.Count:
		cells, ok := c.asOperand(e.Of)
		l.counts = append(l.counts, countTerm[R]{cells, sign})
		return ok
	case core.Product:
		counter, isCounter := e.A.(core.CounterValue)
		factor, isConstant := e.B.(core.Literal)
		if !isCounter || !isConstant {
			return false
		}
		index, ok := c.scalar(counter)
		l.products = append(l.products, productTerm{term{index, sign}, core.Clamp(int(factor))})
		return ok
	case core.Sum:
		signOfB := sign
		if e.Minus {
			signOfB = -sign
		}
		return c.addTerms(l, e.B, signOfB) && c.addTerms(l, e.A, sign)
	default:
		return false
	}
	return true
}

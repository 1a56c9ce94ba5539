package kernel

import "github.com/roka-games/roka/internal/core"

// linear is a sum of hands, counters and clocks, and at most one count of cells. It always has
// a value, and needs no calls. Most numbers that rules compare are one.
type linear[R rest] struct {
	constant int
	terms    []term
	// The count is added, subtracted or left out, as countSign says.
	counted   operand[R]
	countSign int
}

// term is one of machine.nums, added or subtracted. With a factor other than one, as the worth of
// some dice has, it is first multiplied and clamped.
type term struct{ index, factor, sign int }

func (l *linear[R]) value(m *machine[R]) (n int, ok bool) {
	n = l.constant + sumOf(l.terms, m.nums)
	if l.countSign != 0 {
		n += l.countSign * m.regs[l.counted.reg].CountOf(&l.counted.flip, &l.counted.mask)
	}
	return n, true
}

// relatedToZero compiles a comparison. It repeats value, to save a call in the commonest of goals.
//
//go:noinline
func (l *linear[R]) relatedToZero(relation core.Relation) condFunc[R] {
	return func(m *machine[R]) bool {
		n := l.constant + sumOf(l.terms, m.nums)
		if l.countSign != 0 {
			n += l.countSign * m.regs[l.counted.reg].CountOf(&l.counted.flip, &l.counted.mask)
		}
		return relation.Holds(n, 0)
	}
}

func sumOf(terms []term, nums []int32) (sum int) {
	for _, t := range terms {
		n := int(nums[t.index])
		if t.factor != 1 {
			n = core.Clamp(n * t.factor)
		}
		sum += t.sign * n
	}
	return sum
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
			l.terms = append(l.terms, term{int(piece), 1, sign})
		}
	case core.ClockValue:
		l.terms = append(l.terms, term{c.clocks + int(e.Clock), 1, sign})
	case core.CounterValue:
		index, ok := c.scalar(e)
		l.terms = append(l.terms, term{index, 1, sign})
		return ok
	case core.Count:
		first := l.countSign == 0
		l.counted, ok = c.asOperand(e.Of)
		l.countSign = sign
		return ok && first
	case core.Product:
		counter, isCounter := e.A.(core.CounterValue)
		factor, isConstant := e.B.(core.Literal)
		if !isCounter || !isConstant {
			return false
		}
		index, ok := c.scalar(counter)
		l.terms = append(l.terms, term{index, core.Clamp(int(factor)), sign})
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

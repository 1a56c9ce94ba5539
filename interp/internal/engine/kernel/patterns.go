package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// A pattern probes registers. However deeply such a set is nested in a rule, it is one flat loop.
type pattern[R rest] = bitset.Pattern[R]

func (op *operand[R]) pattern() pattern[R] {
	return pattern[R]{{Index: op.reg, Mask: op.mask, Flip: op.flip.And(op.mask)}}
}

// pattern returns a set as a pattern, or nil if it is not one.
func (c *compiler[R]) pattern(s core.Set, heading core.Dir) pattern[R] {
	if op, ok := c.asOperand(s); ok {
		return op.pattern()
	}
	if !isSmall(s) {
		return nil
	}
	switch e := s.(type) {
	case core.Intersection:
		if a, b := c.pattern(e.A, heading), c.pattern(e.B, heading); a != nil && b != nil {
			return a.And(b...)
		}
	case core.Difference:
		if a, b := c.pattern(e.A, heading), c.pattern(e.B, heading); a != nil && len(b) == 1 {
			b[0].Flip = b[0].Flip.Xor(c.board)
			return a.And(b...)
		}
	case core.Beside:
		if shifts := c.adjacency(c.dirs(e.Dirs, heading)...).Shifts; len(shifts) == 1 {
			return c.pattern(e.Of, heading).Shifted(shifts[0])
		}
	default: // Not a pattern.
	}
	return nil
}

// anyOf compiles the union of some patterns.
func (c *compiler[R]) anyOf(patterns ...pattern[R]) setFunc[R] {
	if len(patterns) == 1 && !c.board.Wide() {
		only := patterns[0]
		return func(m *machine[R]) bitboard[R] { return only.Within(m.regs, m.board) }
	}
	groups := xslices.Map(bitset.InLanes(patterns, pattern[R].Key), func(lanes []pattern[R]) bitset.Patterns[R] { return bitset.NewPatterns(lanes...) })
	return func(m *machine[R]) (s bitboard[R]) {
		for i := range groups {
			groups[i].AddTo(m.regs, &s)
		}
		return s
	}
}

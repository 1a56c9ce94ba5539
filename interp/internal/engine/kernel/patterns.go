package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// probe is an operand seen from an offset away: a register, shifted, masked and then
// flipped.
type probe[R rest] struct {
	reg, offset int
	mask, flip  bitboard[R]
}

// pattern is the cells around which several probes all hold, such as "a man with
// an enemy to its north, and an empty cell beyond". However deeply such a set is
// nested in a rule, it is one flat loop.
type pattern[R rest] []probe[R]

func (p pattern[R]) in(regs []bitboard[R], s bitboard[R]) bitboard[R] {
	if s.Wide() {
		return p.inWide(regs, s)
	}
	for i := range p {
		s = s.And(regs[p[i].reg].Shift(p[i].offset).And(p[i].mask).Xor(p[i].flip))
	}
	return s
}

func (p pattern[R]) inWide(regs []bitboard[R], s bitboard[R]) bitboard[R] {
	for i := range p {
		s.Narrow(&regs[p[i].reg], p[i].offset, &p[i].mask, &p[i].flip)
	}
	return s
}

func (op *operand[R]) probe() probe[R] {
	return probe[R]{reg: op.reg, mask: op.mask, flip: op.flip.And(op.mask)}
}

// moved returns a probe as seen from the end of a shift.
func (p probe[R]) moved(by shift[R]) probe[R] {
	return probe[R]{
		reg: p.reg, offset: p.offset + by.Offset,
		mask: p.mask.Shift(by.Offset).And(by.Ends), flip: p.flip.Shift(by.Offset).And(by.Ends),
	}
}

// pattern returns a set as a pattern, or nil if it is not one.
func (c *compiler[R]) pattern(s core.Set, heading core.Dir) pattern[R] {
	if op, ok := c.asOperand(s); ok {
		return pattern[R]{op.probe()}
	}
	if !isSmall(s) {
		return nil
	}
	switch e := s.(type) {
	case core.Intersection:
		if a, b := c.pattern(e.A, heading), c.pattern(e.B, heading); a != nil && b != nil {
			return slices.Concat(a, b)
		}
	case core.Difference:
		if a, b := c.pattern(e.A, heading), c.pattern(e.B, heading); a != nil && len(b) == 1 {
			b[0].flip = b[0].flip.Xor(c.board)
			return slices.Concat(a, b)
		}
	case core.Beside:
		if shifts := c.adjacency(c.dirs(e.Dirs, heading)...).Shifts; len(shifts) == 1 {
			p := c.pattern(e.Of, heading)
			for i := range p {
				p[i] = p[i].moved(shifts[0])
			}
			return p
		}
	default: // Not a pattern.
	}
	return nil
}

// union is a compiled union, however it was nested.
type union[R rest] struct {
	patterns []pattern[R]
	others   []setFunc[R]
}

func (c *compiler[R]) union(s core.Set, heading core.Dir) setFunc[R] {
	var u union[R]
	c.addParts(&u, s, heading)
	if len(u.patterns) == 0 && len(u.others) == 1 {
		return u.others[0]
	}
	if len(u.patterns) == 0 && len(u.others) == 2 {
		a, b := u.others[0], u.others[1]
		return func(m *machine[R]) bitboard[R] { return a(m).Or(b(m)) }
	}
	return func(m *machine[R]) (s bitboard[R]) {
		regs, board := m.regs, m.board
		for _, p := range u.patterns {
			s = s.Or(p.in(regs, board))
		}
		for _, part := range u.others {
			s = s.Or(part(m))
		}
		return s
	}
}

func (c *compiler[R]) addParts(u *union[R], s core.Set, heading core.Dir) {
	if p := c.pattern(s, heading); p != nil {
		u.patterns = append(u.patterns, p)
		return
	}
	switch e := s.(type) {
	case core.Union:
		c.addParts(u, e.A, heading)
		c.addParts(u, e.B, heading)
	case core.Along:
		if fused := c.alongRuns(e, heading); fused != nil {
			u.others = append(u.others, fused)
			return
		}
		for _, dir := range c.dirs(e.Dirs, heading) {
			c.addParts(u, e.Of, dir)
		}
	default:
		u.others = append(u.others, c.set(s, heading))
	}
}

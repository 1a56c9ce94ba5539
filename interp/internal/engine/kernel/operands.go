package kernel

import (
	"encoding/binary"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// operand is a set that needs no call: a register, inverted or not, within a mask.
// Most of what rules say, such as "empty or enemy in field", is one.
type operand[R rest] struct {
	reg        int
	flip, mask bitboard[R]
}

func (op *operand[R]) in(regs []bitboard[R]) bitboard[R] {
	return regs[op.reg].Xor(op.flip).And(op.mask)
}

// meets reports whether the set is not empty.
func (op *operand[R]) meets(regs []bitboard[R]) bool { return regs[op.reg].Meets(&op.flip, &op.mask) }

// narrow keeps those of some cells that are in the set.
func (op *operand[R]) narrow(regs []bitboard[R], cells *bitboard[R]) {
	cells.Keep(&regs[op.reg], &op.flip, &op.mask)
}

// isSmall bounds the sets that are tried as an operand or a pattern, since each part
// of one that fails is tried again.
func isSmall(n core.Node) bool {
	const maxSize = 24
	size := 0
	return !core.Any(n, func(core.Node) bool { size++; return size > maxSize })
}

// asOperand returns a set as an operand, if it is one.
func (c *compiler[R]) asOperand(s core.Set) (operand[R], bool) {
	if reg, ok := c.register(s); ok {
		return operand[R]{reg: reg, mask: c.board}, true
	}
	if !isSmall(s) || !plan.ByContent(s) {
		return operand[R]{}, false
	}
	// Rules say the same few things again and again.
	key := string(appendKey(nil, s))
	known, ok := c.operands[key]
	if !ok {
		known.operand, known.ok = c.operandByContent(s)
		c.operands[key] = known
	}
	return known.operand, known.ok
}

// cachedOperand is what asOperand returned for a set.
type cachedOperand[R rest] struct {
	operand operand[R]
	ok      bool
}

// appendKey appends bytes that identify a set which depends only on contents.
func appendKey(key []byte, s core.Set) []byte {
	switch e := s.(type) {
	case core.Constant:
		key = append(key, 'c')
		for _, word := range e.Cells {
			key = binary.AppendUvarint(key, word)
		}
	case core.Holding:
		key = append(key, 'h', byte(len(e.Pieces)))
		for _, piece := range e.Pieces {
			key = append(key, byte(piece))
		}
	case core.Intersection:
		key = appendKey(appendKey(append(key, '&'), e.A), e.B)
	case core.Union:
		key = appendKey(appendKey(append(key, '|'), e.A), e.B)
	case core.Difference:
		key = appendKey(appendKey(append(key, '-'), e.A), e.B)
	case core.Vacant:
		key = append(key, 'v')
	default:
		panic(missingCase(s))
	}
	return key
}

func (c *compiler[R]) operandByContent(s core.Set) (operand[R], bool) {
	bound := plan.BoundOf(c.prog, c.cells, s)

	// The set must be the same cells for every content that it accepts.
	mask := bound.Anywhere()
	for content := core.NoPiece; int(content) < len(c.pieces); content++ {
		if bound.May(content) && bound.Where(content) != mask {
			return operand[R]{}, false
		}
	}
	for reg := range c.markers {
		if flip, ok := c.holdsJust(reg, bound); ok && !slices.Contains(c.counted, reg) {
			return operand[R]{reg: reg, flip: flip, mask: c.bitboard(mask)}, true
		}
	}
	flip, ok := c.holdsJust(c.zero, bound)
	return operand[R]{reg: c.zero, flip: flip, mask: c.bitboard(mask)}, ok
}

// holdsJust reports whether a register, flipped or not, holds just the contents
// that a bound accepts.
func (c *compiler[R]) holdsJust(reg int, bound plan.ContentBound) (flip bitboard[R], ok bool) {
	flipped := bound.May(core.NoPiece) != (reg == vacant)
	for id, piece := range c.pieces {
		if holds := reg == piece.own || reg == piece.owner; bound.May(core.PieceID(id)) != (holds != flipped) {
			return flip, false
		}
	}
	if flipped {
		flip = c.board
	}
	return flip, true
}

// register returns the register of a set that is not about pieces, if it has one.
func (c *compiler[R]) register(s core.Set) (reg int, ok bool) {
	switch e := s.(type) {
	case core.Marked:
		return c.markers + int(e.Marker), true
	case core.Counted:
		return c.counted[e.Counter], true
	case core.Recalled:
		return c.slots + int(e.Slot), true
	case core.Visited:
		reg = c.visited
	case core.Taken:
		reg = c.taken
	case core.Here, core.Cursor, core.Origin:
		return c.zero, !c.inMove
	default:
		return 0, false
	}
	if reg == absent {
		reg = c.zero
	}
	return reg, true
}

// maxTables bounds the memory spent on sets that are looked up by cell.
const maxTables = 256

// table is the values of a set that depends only on one of the move's cells: for no cell,
// and then for each bit.
type table[R rest] struct {
	cell   cellVar
	values []bitboard[R]
}

func (t *table[R]) in(m *machine[R]) bitboard[R] { return t.values[t.cell.of(&m.moveState)+1] }

// table returns a set as a table, if it is one.
func (c *compiler[R]) table(s core.Set, heading core.Dir) (t table[R], ok bool) {
	switch {
	case !c.inMove || c.tabulating || c.tables >= maxTables:
		return t, false
	case plan.Geometric[core.Here](s):
		t.cell = hereCell
	case plan.Geometric[core.Cursor](s):
		t.cell = cursorCell
	default:
		return t, false
	}
	c.tables++
	value, m := tabulated(c, func() setFunc[R] { return c.set(s, heading) })
	t.values = make([]bitboard[R], len(c.layout.Cell)+1)
	for i := range t.values {
		m.here, m.cursor = i-1, i-1
		t.values[i] = value(m)
	}
	return t, true
}

// tabulated compiles what depends only on the board's shape, and returns a machine to run it on at once.
func tabulated[R rest, F any](c *compiler[R], compile func() F) (F, *machine[R]) {
	c.tabulating = true
	compiled := compile()
	c.tabulating = false
	m := &machine[R]{compiled: *c.compiled, regs: make([]bitboard[R], c.registerCount), memos: make([]memo[R], c.memoCount)}
	m.regs[vacant] = c.board
	return compiled, m
}

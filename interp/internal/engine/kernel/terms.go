package kernel

import (
	"encoding/binary"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// term is a set that needs no call: a register, inverted or not, within a mask.
// Most of what rules say, such as "empty or enemy in field", is one.
type term[R rest] struct {
	reg        int
	flip, mask set[R]
}

func (t *term[R]) in(regs []set[R]) set[R] { return regs[t.reg].Xor(t.flip).And(t.mask) }

// isSmall bounds the sets that are tried as a term or a pattern, since each part
// of one that fails is tried again.
func isSmall(s core.Set) bool {
	const maxSize = 24
	size := 0
	return !core.Any(s, func(core.Node) bool { size++; return size > maxSize })
}

// term returns a set as a term, if it is one.
func (c *compiler[R]) term(s core.Set) (term[R], bool) {
	if reg, ok := c.register(s); ok {
		return term[R]{reg: reg, mask: c.board}, true
	}
	if !plan.ByContent(s) {
		return term[R]{}, false
	}
	// Rules say the same few things again and again.
	key := string(appendKey(nil, s))
	known, ok := c.terms[key]
	if !ok && isSmall(s) {
		known.term, known.ok = c.termByContent(s)
		c.terms[key] = known
	}
	return known.term, known.ok
}

// maybeTerm is what is known of a set.
type maybeTerm[R rest] struct {
	term term[R]
	ok   bool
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
	default:
		key = append(key, 'v')
	}
	return key
}

func (c *compiler[R]) termByContent(s core.Set) (term[R], bool) {
	shape := plan.BoundOf(c.prog, c.cells, s)

	// The set must be the same cells for every content that it accepts.
	mask := shape.Anywhere()
	for content := core.NoPiece; int(content) < len(c.pieces); content++ {
		if shape.May(content) && shape.Where(content) != mask {
			return term[R]{}, false
		}
	}
	for reg := range c.markers {
		if flip, ok := c.holdsJust(reg, shape); ok {
			return term[R]{reg: reg, flip: flip, mask: c.bits(mask)}, true
		}
	}
	flip, ok := c.holdsJust(c.zero, shape)
	return term[R]{reg: c.zero, flip: flip, mask: c.bits(mask)}, ok
}

// holdsJust reports whether a register, flipped or not, holds just the contents
// that a shape accepts.
func (c *compiler[R]) holdsJust(reg int, shape plan.ContentBound) (flip set[R], ok bool) {
	flipped := shape.May(core.NoPiece) != (reg == vacant)
	for id, piece := range c.pieces {
		if holds := reg == piece.own || reg == piece.owner; shape.May(core.PieceID(id)) != (holds != flipped) {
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

// table returns, if a set depends only on where the moving piece stands, its
// value for no cell and then for each bit.
func (c *compiler[R]) table(s core.Set, heading core.Dir) ([]set[R], bool) {
	if !c.inMove || c.tabulating || c.tables >= maxTables || !plan.Geometric(s) {
		return nil, false
	}
	c.tables++
	c.tabulating = true
	value := c.set(s, heading)
	c.tabulating = false

	g := &game[R]{rules: c.rules, regs: make([]set[R], c.registerCount)}
	table := make([]set[R], len(c.layout.Cell)+1)
	for i := range table {
		g.here = i - 1
		table[i] = value(g)
	}
	return table, true
}

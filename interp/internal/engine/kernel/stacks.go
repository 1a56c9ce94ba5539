package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// The registers hold the top piece of each stack. The rest are in one list,
// machine.covered, so a position grows with its covered pieces and not with its board.

// covered is a piece that lies beneath another: its cell's bit, and in the low byte its
// kind. A list of them is in the order of the bits, and each stack's from the bottom.
type covered int32

const pieceBits = 8

func coveredAt(bit int, piece core.PieceID) covered { return covered(bit<<pieceBits | int(piece)) }

func (c covered) bit() int            { return int(c >> pieceBits) }
func (c covered) piece() core.PieceID { return core.PieceID(uint8(c)) }

// under returns the range of machine.covered that lies on a cell.
func (m *machine[R]) under(bit int) (start, end int) {
	for _, c := range m.covered { // A short list is counted faster than it is searched.
		start -= (c.bit() - bit) >> 63
		end -= (c.bit() - bit - 1) >> 63
	}
	return start, end
}

// cover moves any top piece of a cell to the covered ones, where a whole stack can be
// rearranged, and returns the stack's range. The cell seems empty until uncover.
func (m *machine[R]) cover(bit int) (start, end int) {
	start, end = m.under(bit)
	if m.regs[vacant].Holds(bit) {
		return start, end
	}
	top := m.pieceOn(bit)
	m.flip(m.pieces[top], bit)
	m.covered = slices.Insert(m.covered, end, coveredAt(bit, top))
	return start, end + 1
}

// uncover undoes cover, and reports whether the cell has a piece.
func (m *machine[R]) uncover(bit int) bool {
	start, end := m.under(bit)
	if start == end {
		return false
	}
	if end-start > core.MaxStack && m.err == nil {
		m.err = engine.TooHigh(m.blamed())
	}
	m.flip(m.pieces[m.covered[end-1].piece()], bit)
	m.covered = slices.Delete(m.covered, end-1, end)
	return true
}

// carry moves a range of the covered pieces onto those of a cell.
func (m *machine[R]) carry(start, end, to int) {
	m.carrying = m.carrying[:0]
	for _, c := range m.covered[start:end] {
		m.carrying = append(m.carrying, coveredAt(to, c.piece()))
	}
	m.covered = slices.Delete(m.covered, start, end)
	_, top := m.under(to)
	m.covered = slices.Insert(m.covered, top, m.carrying...)
}

// dropCovered removes the covered pieces of some cells, and may count them as captured.
func (m *machine[R]) dropCovered(cells bitboard[R], captures bool) {
	kept := m.covered[:0]
	for _, c := range m.covered {
		if !cells.Has(c.bit()) {
			kept = append(kept, c)
		} else if captures {
			m.creditCapture(c.piece(), 1)
			m.route.Captures++
		}
	}
	m.covered = kept
}

func (c *compiler[R]) stackEffect(a core.Stack, heading core.Dir) effectFunc[R] {
	count := c.number(a.Count, heading)
	return func(m *machine[R]) bool {
		from, to := m.here, m.cursor
		n, ok := count(m)
		if !ok || from == absent || to == absent || from == to || n < 1 {
			return false
		}
		m.cover(to)
		start, end := m.cover(from)
		if n > end-start {
			return false
		}
		m.carry(end-n, end, to)
		m.uncover(from)
		m.uncover(to)
		m.moveMarks(from, to)
		m.arrive(from, to)
		return m.err == nil
	}
}

func (m *machine[R]) unstack(a *core.Unstack) bool {
	bit := m.cursor
	if bit == absent || m.regs[vacant].Holds(bit) || a.Buries && (m.here == absent || m.here == bit) {
		return false
	}
	i, end := m.cover(bit)
	if !a.Bottom {
		i = end - 1
	}
	piece := m.covered[i].piece()
	m.covered = slices.Delete(m.covered, i, i+1)
	if !m.uncover(bit) {
		m.vacated(singleton[R](bit))
	}
	if a.Buries {
		bottom, _ := m.cover(m.here)
		m.covered = slices.Insert(m.covered, bottom, coveredAt(m.here, piece))
		m.uncover(m.here)
	} else {
		m.creditCapture(piece, 1)
	}
	m.countCaptures(singleton[R](bit))
	return m.err == nil
}

// pile is put for a piece that may go on top of others.
func (m *machine[R]) pile(a *core.Put) bool {
	if m.cursor == absent {
		return false
	}
	start, end := m.cover(m.cursor)
	if !m.put(a) {
		return false
	}
	if end-start >= core.MaxStack && m.err == nil {
		m.err = engine.TooHigh(m.blamed())
	}
	return m.err == nil
}

// kinds returns, for each kind of piece, 1 if it is one of some and otherwise 0.
func kinds(pieces []core.PieceID) *[1 << pieceBits]uint8 {
	var is [1 << pieceBits]uint8
	for _, piece := range pieces {
		is[piece] = 1
	}
	return &is
}

func (c *compiler[R]) height(e core.Height, heading core.Dir) numberFunc[R] {
	of, tops, counts := c.set(e.Of, heading), c.set(core.Holding{Pieces: e.Pieces}, heading), kinds(e.Pieces)
	return func(m *machine[R]) (int, bool) {
		cells := of(m)
		n := cells.And(tops(m)).Count()
		for _, c := range m.covered {
			n += int(cells.Word(c.bit()>>6)>>(c.bit()&63)) & int(counts[uint8(c)])
		}
		return n, true
	}
}

func (c *compiler[R]) layered(e core.Layered, heading core.Dir) filterFunc[R] {
	number, tops, counts := c.number(e.Level, heading), c.set(core.Holding{Pieces: e.Pieces}, heading), kinds(e.Pieces)
	return func(m *machine[R], asked bitboard[R]) (found bitboard[R]) {
		level, ok := number(m)
		if !ok || level < 1 {
			return found
		}
		rest, onTop := m.covered, tops(m)
		for left := asked.Except(m.regs[vacant]); !left.Empty(); left = left.Others() {
			bit := left.First()
			for len(rest) > 0 && rest[0].bit() < bit {
				rest = rest[1:]
			}
			if level <= len(rest) && rest[level-1].bit() == bit {
				found = found.Or(singleton[R](bit).If(counts[uint8(rest[level-1])] != 0))
			} else if level == 1 || level-1 <= len(rest) && rest[level-2].bit() == bit {
				found = found.Or(singleton[R](bit).And(onTop))
			}
		}
		return found
	}
}

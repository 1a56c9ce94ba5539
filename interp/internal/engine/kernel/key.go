package kernel

import (
	"math/bits"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// A key is the status, the sets of the pieces and the markers, any covered pieces, and then
// the numbers that are not zero. Most games that can be solved fit in one word.

func (m *machine[R]) AppendKey(dst []uint64) []uint64 {
	w := engine.NewKeyWriter(dst)
	seat := bits.Len(uint(len(m.sides) - 1))
	w.Bits(uint64(m.turn)|uint64(m.lastForKey())<<seat, 2*seat+1)
	if len(m.sides) > 2 {
		w.Count(int(m.out))
	}
	for _, cells := range m.sets {
		writeSet(&w, cells, len(m.layout.Cell))
	}
	if m.hasStacks {
		w.Count(len(m.covered))
		bit := 0
		for _, c := range m.covered {
			w.Count(c.bit() - bit)
			w.Bits(uint64(c.piece()), m.kindBits())
			bit = c.bit()
		}
	}
	next := 0
	for i, n := range m.nums {
		if i >= m.clocks {
			n = min(n, int32(m.clockCaps[i-m.clocks]))
		}
		if n != 0 {
			w.Count(1 + i - next)
			w.Number(int(n))
			next = i + 1
		}
	}
	w.Bits(1, 1) // A count of zero ends the list.
	return w.Key()
}

// lastForKey returns who moved last or, where that makes no difference, the player who is not
// to move. An extra turn then leads to no position of its own.
func (m *machine[R]) lastForKey() core.PlayerID {
	if !m.forgetsLast || m.last != m.turn {
		return m.last
	}
	m.effort = 0
	for i := range m.sides[m.last].goals {
		if goal := &m.sides[m.last].goals[i]; !core.Is[core.Stuck](goal.When) && goal.holds(m) {
			return m.last
		}
	}
	return 1 - m.turn
}

// AppendKeyAfter implements engine.Machine. The position need not be adjudicated,
// unless that may put a player out.
func (m *machine[R]) AppendKeyAfter(dst []uint64, move engine.Move) ([]uint64, error) {
	if len(m.sides) > 2 {
		return engine.KeyByPlaying(m, dst, move)
	}
	m.save(&m.undoStack)
	m.play(move)
	m.dropNeedlessMarks()
	dst = m.AppendKey(dst)
	m.restore(&m.undoStack)
	return dst, m.err
}

func (m *machine[R]) LoadKey(key []uint64) error {
	r := engine.NewKeyReader(key)
	seat := bits.Len(uint(len(m.sides) - 1))
	players := r.Bits(2*seat + 1)
	m.status = status{turn: core.PlayerID(players & (1<<seat - 1)), last: core.PlayerID(players >> seat)}
	if len(m.sides) > 2 {
		m.out = core.PlayerSet(r.Count())
	}
	clear(m.regs)
	m.regs[vacant] = m.board
	for _, piece := range m.pieces {
		m.toggle(piece, readSet[R](&r, len(m.layout.Cell)))
	}
	for reg := m.markers; reg < m.scratch; reg++ {
		m.regs[reg] = readSet[R](&r, len(m.layout.Cell))
	}
	if m.hasStacks {
		m.covered = m.covered[:0]
		for bit, n := 0, r.Count(); n > 0; n-- {
			bit += r.Count()
			m.covered = append(m.covered, coveredAt(bit, core.PieceID(r.Bits(m.kindBits()))))
		}
	}
	clear(m.nums)
	for i, gap := -1, r.Count(); gap > 0; gap = r.Count() {
		i += gap
		m.nums[i] = int32(r.Number())
	}
	m.recount()
	return m.restart()
}

// kindBits is how many bits a kind of piece takes.
func (m *machine[R]) kindBits() int { return bits.Len(uint(len(m.pieces)-1) | 1) }

// writeSet writes a set of numbers below size: as a 1 and a bit for each number,
// or if that is shorter as a 0 and a list.
func writeSet[R rest](w *engine.KeyWriter, s bitboard[R], size int) {
	item := bits.Len(uint(size)) + 1
	if s.Count()*item >= size {
		w.Bits(1, 1)
		for word := 0; size > 0; word, size = word+1, size-64 {
			w.Bits(s.Word(word), min(size, 64))
		}
		return
	}
	w.Bits(0, 1)
	for ; !s.Empty(); s = s.Others() {
		w.Bits(uint64(s.First())<<1|1, item)
	}
	w.Bits(0, 1)
}

func readSet[R rest](r *engine.KeyReader, size int) (s bitboard[R]) {
	if r.Bits(1) == 0 {
		for r.Bits(1) == 1 {
			s = s.Or(singleton[R](int(r.Bits(bits.Len(uint(size))))))
		}
		return s
	}
	for base := 0; base < size; base += 64 {
		for word := r.Bits(min(size-base, 64)); word != 0; word &= word - 1 {
			s = s.Or(singleton[R](base + bits.TrailingZeros64(word)))
		}
	}
	return s
}

package kernel

import (
	"slices"

	"github.com/roka-games/roka/interp/internal/engine"
)

// generators are set-wise move generators. Each finds, for all the pieces of one kind,
// the landings of one leg in a few operations on bitboards. In each, class is the
// moveClass of its moves, and pieces the register that they start from.
//
// They are kept by type, and not behind an interface, so that gather makes no calls.
type generators[R rest] struct {
	shifts  []shiftGen[R]
	jumps   []jumpGen[R]
	tables  []tableGen[R]
	rays    []rayGen[R]
	counted []countedGen
	drops   []dropGen[R]
	floods  []floodGen[R]
	// maxBatches bounds the batches that they give.
	maxBatches int
}

// shiftGen is a leg of fixed length: shift the pieces, and keep the landings
// that are allowed.
type shiftGen[R rest] struct {
	class          int32
	pieces, offset int
	to             operand[R]
}

// jumpGen is a shiftGen that also tests the cells on its way.
type jumpGen[R rest] struct {
	shiftGen[R]
	probes pattern[R]
}

// tableGen looks up each piece's landings. It serves few pieces with many
// directions, boards whose links are not shifts, and flying.
type tableGen[R rest] struct {
	class      int32
	pieces     int
	neighbours []bitboard[R]
	to         operand[R]
}

// rayGen is a slide in one direction: a fill, and one more shift. No piece
// slides over another of its kind, so each landing belongs to one piece.
type rayGen[R rest] struct {
	class       int32
	pieces      int
	rays        *rays[R]
	through, to operand[R]
}

// countedGen is a slide whose length depends on the piece. Its candidates are
// the pieces, and where each lands, if anywhere, is found only when it is tried.
// One generator serves some directions, whose classes are numbered in a row.
type countedGen struct {
	class, directions int32
	pieces            int
}

// countedSlide is a slide over a number of cells that depends on the piece.
type countedSlide[R rest] struct {
	rays        *rays[R]
	crossed     numberFunc[R]
	through, to operand[R]
}

// end returns where the slide from a cell lands, if it can be made.
func (s *countedSlide[R]) end(m *machine[R], from int) (to int, ok bool) {
	m.here = from
	ray := &s.rays.from[from]
	crossed, ok := s.crossed(m)
	if !ok || uint(crossed) >= uint(ray.length) {
		return 0, false
	}
	to = from + (crossed+1)*s.rays.Offset
	landing := singleton[R](to)
	between := ray.cells.Except(s.rays.from[to].cells).Except(landing)
	return to, between.Except(s.through.in(m.regs)).Or(landing.Except(s.to.in(m.regs))).Empty()
}

// dropGen is the placing of a piece. It needs one in hand, unless that is absent.
type dropGen[R rest] struct {
	class int32
	hand  int
	to    operand[R]
}

// batch is the candidate moves that one generator found, for one piece or for all.
// Its cells are their landings or, for a countedGen, their pieces.
type batch[R rest] struct {
	cells bitboard[R]
	// size is the number of cells times the ways to go on from each.
	size, ways  int32
	class, from int32
}

// keep leaves in a new batch the cells of an operand, and returns their number.
func (b *batch[R]) keep(regs []bitboard[R], op *operand[R]) int {
	n := b.cells.KeepCounting(&regs[op.reg], &op.flip, &op.mask)
	b.size = int32(n)
	return n
}

// gather runs some generators, adds their batches to machine.batches, and returns the
// number of moves in them.
func (m *machine[R]) gather(gens *generators[R]) (total int) {
	if cap(m.batches)-len(m.batches) < gens.maxBatches {
		m.batches = slices.Grow(m.batches, gens.maxBatches)
	}
	regs, batches := m.regs, m.batches
	add := func(cells bitboard[R], class int32, from int) {
		n := cells.Count()
		// Field by field: a whole batch would be built and then copied, slowly.
		batches = batches[:len(batches)+1]
		b := &batches[len(batches)-1]
		b.cells, b.size, b.ways, b.class, b.from = cells, int32(n), 1, class, int32(from)
		total += n
	}
	// A wide set is worked out where it is to stay.
	next := func(class int32) *batch[R] {
		batches = batches[:len(batches)+1]
		b := &batches[len(batches)-1]
		b.ways, b.class, b.from = 1, class, absent
		return b
	}
	for i := range gens.shifts {
		if s := &gens.shifts[i]; m.board.Wide() {
			b := next(s.class)
			b.cells.SetShifted(&regs[s.pieces], s.offset)
			total += b.keep(regs, &s.to)
		} else {
			add(regs[s.pieces].Shift(s.offset).And(s.to.in(regs)), s.class, absent)
		}
	}
	for i := range gens.jumps {
		j := &gens.jumps[i]
		add(j.probes.in(regs, regs[j.pieces].Shift(j.offset).And(j.to.in(regs))), j.class, absent)
	}
	for i := range gens.tables {
		t := &gens.tables[i]
		to := t.to.in(regs)
		for left := regs[t.pieces]; !left.Empty(); left = left.Others() {
			from := left.First()
			add(t.neighbours[from].And(to), t.class, from)
		}
	}
	for i := range gens.floods {
		for left := regs[gens.floods[i].pieces]; !left.Empty(); left = left.Others() {
			add(m.floodMoves(&gens.floods[i], left.First()), gens.floods[i].class, left.First())
		}
	}
	for i := range gens.rays {
		r := &gens.rays[i]
		if m.board.Wide() {
			b := next(r.class)
			b.cells = r.through.mask
			r.through.narrow(regs, &b.cells)
			b.cells.Slide(&regs[r.pieces], r.rays.Offset, r.rays.doublings)
			total += b.keep(regs, &r.to)
		} else if pieces := regs[r.pieces]; !pieces.Empty() {
			reach := pieces.Or(pieces.Fill(r.through.in(regs), r.rays.Offset, r.rays.doublings))
			add(reach.Shift(r.rays.Offset).And(r.to.in(regs)), r.class, absent)
		}
	}
	for _, c := range gens.counted {
		add(regs[c.pieces], c.class, absent)
		b := &batches[len(batches)-1]
		total += int(b.size * (c.directions - 1))
		b.size, b.ways = b.size*c.directions, c.directions
	}
	for i := range gens.drops {
		if d := &gens.drops[i]; d.hand == absent || m.nums[d.hand] > 0 {
			add(d.to.in(regs), d.class, absent)
		}
	}
	m.batches = batches
	return total
}

// moveOf returns the nth move that a cell of a batch stands for. Only a counted
// slide can turn out not to have it.
func (m *machine[R]) moveOf(b *batch[R], bit, nth int) (move engine.Move, ok bool) {
	switch class := &m.classes[b.class]; class.kind {
	case shiftClass:
		return newMove(b.class, bit-class.offset, bit, nth), true
	case drawnClass:
		return newMove(b.class, class.line.start(bit), absent, nth), true
	case rayClass:
		return newMove(b.class, class.back.nearest(bit, &m.regs[class.piece.own]), bit, nth), true
	case countedClass:
		id := b.class
		if class.line.fork == nil {
			id, nth = id+int32(nth), 0
		}
		to, ok := m.classes[id].slide.end(m, bit)
		return newMove(id, bit, to, nth), ok
	default:
		return newMove(b.class, int(b.from), bit, nth), true
	}
}

func (gens *generators[R]) add(more *generators[R]) {
	gens.shifts = append(gens.shifts, more.shifts...)
	gens.jumps = append(gens.jumps, more.jumps...)
	gens.tables = append(gens.tables, more.tables...)
	gens.rays = append(gens.rays, more.rays...)
	gens.counted = append(gens.counted, more.counted...)
	gens.drops = append(gens.drops, more.drops...)
	gens.floods = append(gens.floods, more.floods...)
}

// count sets maxBatches, once the generators are all there, for a board of so many cells.
func (gens *generators[R]) count(cells int) {
	gens.maxBatches = len(gens.shifts) + len(gens.jumps) + (len(gens.tables)+len(gens.floods))*cells + len(gens.rays) + len(gens.counted) + len(gens.drops)
}

package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// generator is a set-wise move generator. It finds the landings of some legs, for all the
// pieces of one kind, in a few operations on bitboards, and adds them to the move set.
type generator[R rest] func(*machine[R])

// batch is the candidate moves of one class, for one piece or for all. Its cells are their
// landings or, for a counted slide, their pieces.
type batch[R rest] struct {
	cells bitboard[R]
	// size is the number of cells times the ways to go on from each.
	size, ways  int32
	class, from int32
}

// room returns the batches, followed by some that are unused.
func (m *machine[R]) room(unused int) []batch[R] {
	if cap(m.batches)-len(m.batches) < unused {
		m.batches = slices.Grow(m.batches, unused)
	}
	return m.batches[:len(m.batches)+unused]
}

// addBatch adds a batch, unless it has no move.
func (m *machine[R]) addBatch(class int32, cells bitboard[R], ways int) {
	if size := cells.Count() * ways; size > 0 {
		b := &m.room(1)[len(m.batches)]
		b.cells, b.size, b.ways, b.class, b.from = cells, int32(size), int32(ways), class, absent
		m.batches, m.total = m.batches[:len(m.batches)+1], m.total+size
	}
}

// addLanes adds a batch for each lane, unless all are empty. Go would not unroll a loop.
func (m *machine[R]) addLanes(found *bitset.Quad[R], classes *laneClasses) {
	total, used := found.Count(), len(m.batches)
	if total == 0 {
		return
	}
	m.room(bitset.Lanes)
	m.batches, m.total = m.batches[:used+bitset.Lanes], m.total+total
	b := (*[bitset.Lanes]batch[R])(m.batches[used:])
	b[0].set(found, classes, 0)
	b[1].set(found, classes, 1)
	b[2].set(found, classes, 2)
	b[3].set(found, classes, 3)
}

func (b *batch[R]) set(found *bitset.Quad[R], classes *laneClasses, lane int) {
	b.cells = found.Sets[lane]
	b.size, b.ways, b.class = int32(found.Counts[lane]), 1, classes[lane]
}

// laneClasses is the class of the moves in each lane.
type laneClasses [bitset.Lanes]int32

// shiftLeg is a leg of fixed length. Its pattern is its landings: the first probe is for the
// piece, the last for the landing, and any others for the cells on its way.
type shiftLeg[R rest] struct {
	class    int32
	landings pattern[R]
}

// shiftGenerator returns the generator of up to bitset.Lanes legs, whose patterns have one key.
//
// Go inlines nothing into the closures of a function that is itself inlined. Hence the
// directive, here and elsewhere in the package.
//
//go:noinline
func shiftGenerator[R rest](legs []shiftLeg[R]) generator[R] {
	if only := legs[0]; len(legs) == 1 && !only.landings[0].Mask.Wide() {
		return func(m *machine[R]) { m.addBatch(only.class, only.landings.Within(m.regs, m.board), 1) }
	}
	classes := &laneClasses{}
	copy(classes[:], xslices.Map(legs, func(leg shiftLeg[R]) int32 { return leg.class }))
	patterns := bitset.NewPatterns(xslices.Map(legs, func(leg shiftLeg[R]) pattern[R] { return leg.landings })...)
	return func(m *machine[R]) {
		var found bitset.Quad[R]
		patterns.Match(m.regs, &found)
		m.addLanes(&found, classes)
	}
}

// rayLeg is a slide in one direction. No piece slides over another of its kind, so each
// landing belongs to one piece.
type rayLeg[R rest] struct {
	class int32
	rays  *rays[R]
	rayCells[R]
}

// rayCells is what a slide crosses, and where it may land.
type rayCells[R rest] struct{ through, to operand[R] }

// rayGenerator returns the generator of some legs with the same rayCells, for the pieces in a register.
//
//go:noinline
func rayGenerator[R rest](pieces int, legs []rayLeg[R]) generator[R] {
	type lanes struct {
		fan     bitset.Fan[R]
		classes laneClasses
	}
	var groups []lanes
	for _, legs := range bitset.InLanes(legs, func(leg rayLeg[R]) bool { return leg.rays.Rises() }) {
		group := lanes{fan: bitset.NewFan(false, xslices.Map(legs, func(leg rayLeg[R]) *bitset.Direction[R] { return &leg.rays.Direction })...)}
		copy(group.classes[:], xslices.Map(legs, func(leg rayLeg[R]) int32 { return leg.class }))
		groups = append(groups, group)
	}
	cells := &legs[0].rayCells
	return func(m *machine[R]) {
		var found bitset.Quad[R]
		from, through, to := &m.regs[pieces], cells.through.in(m.regs), cells.to.in(m.regs)
		for i := range groups {
			groups[i].fan.Slide(from, &through, &to, &found)
			m.addLanes(&found, &groups[i].classes)
		}
	}
}

// dropLeg is the placing of a piece, or the choice of a cell.
type dropLeg[R rest] struct {
	class int32
	set   core.Set
	cells setFunc[R]
}

// tableGenerator looks up each piece's landings. It serves few pieces with many directions,
// boards whose links are not shifts, and flying.
//
//go:noinline
func tableGenerator[R rest](class int32, pieces int, neighbours []bitboard[R], landings *operand[R]) generator[R] {
	return func(m *machine[R]) {
		left, to := m.regs[pieces], landings.in(m.regs)
		batches, used, total := m.room(left.Count()), len(m.batches), m.total
		for ; !left.Empty(); left = left.Others() {
			b, from := &batches[used], left.First()
			b.cells, b.ways, b.class, b.from = neighbours[from].And(to), 1, class, int32(from)
			size := b.cells.Count()
			b.size, used, total = int32(size), used+int(uint32(-size)>>31), total+size
		}
		m.batches, m.total = m.batches[:used], total
	}
}

// countedSlide is a slide over a number of cells that depends on the piece. Its candidates are
// the pieces, and where each lands, if anywhere, is found only when it is tried.
type countedSlide[R rest] struct {
	rays    *rays[R]
	crossed numberFunc[R]
	rayCells[R]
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
		if class.line.fork == nil { // The batch is for all of the line's directions.
			id, nth = id+int32(nth), 0
		}
		to, ok := m.classes[id].slide.end(m, bit)
		return newMove(id, bit, to, nth), ok
	default:
		return newMove(b.class, int(b.from), bit, nth), true
	}
}

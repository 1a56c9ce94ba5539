package kernel

import (
	"slices"

	"github.com/roka-games/roka/interp/internal/engine"
)

// A lane finds, for all the pieces of one kind, the landings of one leg of a
// direct line. Each kind of lane is a few operations on whole sets.
type lanes[R rest] struct {
	shifts  []shiftLane[R]
	jumps   []jumpLane[R]
	tables  []tableLane[R]
	rays    []rayLane[R]
	counted []countedLane
	drops   []dropLane[R]
	roams   []roamLane[R]
	// onlyShifts says that the other kinds need not be looked at.
	onlyShifts bool
	// most bounds the batches that they give.
	most int
}

// shiftLane is a leg of fixed length: shift the pieces, and keep the landings
// that are allowed.
type shiftLane[R rest] struct {
	way            int32
	pieces, offset int
	to             term[R]
}

// jumpLane is a shiftLane that also tests the cells on its way.
type jumpLane[R rest] struct {
	shiftLane[R]
	probes pattern[R]
}

// tableLane looks up each piece's landings. It serves few pieces with many
// directions, boards whose links are not shifts, and flying.
type tableLane[R rest] struct {
	way        int32
	pieces     int
	neighbours []set[R]
	to         term[R]
}

// rayLane is a slide in one direction: a fill, and one more shift. No piece
// slides over another of its kind, so each landing belongs to one piece.
type rayLane[R rest] struct {
	way         int32
	pieces      int
	rays        *rays[R]
	through, to term[R]
}

// countedLane is a slide whose length depends on the piece. Its candidates are
// the pieces, and where each lands, if anywhere, is found only when it is tried.
// One lane serves some directions, whose ways are numbered in a row.
type countedLane struct {
	way, directions int32
	pieces          int
}

// dropLane is the placing of a piece from the hand.
type dropLane[R rest] struct {
	way  int32
	hand int
	to   term[R]
}

// batch is the candidate moves that one lane found, for one piece or for all.
type batch[R rest] struct {
	cells set[R]
	// size is the number of cells times the ways to go on from each.
	size, ways int32
	way, from  int32
}

// gather adds the batches of some lanes to game.batches, and returns the number
// of moves in them.
func (g *game[R]) gather(l *lanes[R]) (total int) {
	if cap(g.batches)-len(g.batches) < l.most {
		g.batches = slices.Grow(g.batches, l.most)
	}
	regs, batches := g.regs, g.batches
	add := func(cells set[R], way int32, from int) {
		n := cells.Count()
		// Field by field: a whole batch would be built and then copied, slowly.
		batches = batches[:len(batches)+1]
		b := &batches[len(batches)-1]
		b.cells, b.size, b.ways, b.way, b.from = cells, int32(n), 1, way, int32(from)
		total += n
	}
	for i := range l.shifts {
		s := &l.shifts[i]
		add(regs[s.pieces].Shift(s.offset).And(s.to.in(regs)), s.way, absent)
	}
	if l.onlyShifts {
		g.batches = batches
		return total
	}
	for i := range l.jumps {
		j := &l.jumps[i]
		add(j.probes.in(regs, regs[j.pieces].Shift(j.offset).And(j.to.in(regs))), j.way, absent)
	}
	for i := range l.tables {
		t := &l.tables[i]
		to := t.to.in(regs)
		for left := regs[t.pieces]; !left.Empty(); left = left.Others() {
			from := left.First()
			add(t.neighbours[from].And(to), t.way, from)
		}
	}
	for i := range l.roams {
		for left := regs[l.roams[i].pieces]; !left.Empty(); left = left.Others() {
			add(g.roam(&l.roams[i], left.First()), l.roams[i].way, left.First())
		}
	}
	for i := range l.rays {
		r := &l.rays[i]
		if pieces := regs[r.pieces]; !pieces.Empty() {
			reach := pieces.Or(pieces.Fill(r.through.in(regs), r.rays.offset, r.rays.doublings))
			add(reach.Shift(r.rays.offset).And(r.to.in(regs)), r.way, absent)
		}
	}
	for _, c := range l.counted {
		add(regs[c.pieces], c.way, absent)
		b := &batches[len(batches)-1]
		total += int(b.size * (c.directions - 1))
		b.size, b.ways = b.size*c.directions, c.directions
	}
	for i := range l.drops {
		if d := &l.drops[i]; g.nums[d.hand] > 0 {
			add(d.to.in(regs), d.way, absent)
		}
	}
	g.batches = batches
	return total
}

// moveOf returns the nth move that a cell of a batch stands for. Only a counted
// slide can turn out not to have it.
func (g *game[R]) moveOf(b *batch[R], bit, nth int) (move engine.Move, ok bool) {
	switch w := &g.ways[b.way]; w.kind {
	case shifting:
		return newMove(b.way, bit-w.offset, bit, nth), true
	case sliding:
		return newMove(b.way, w.back.nearest(bit, g.regs[w.piece.own]), bit, nth), true
	case counting:
		way := b.way
		if w.line.fork == nil {
			way, nth = way+int32(nth), 0
		}
		to, ok := g.ways[way].slide.end(g, bit)
		return newMove(way, bit, to, nth), ok
	default:
		return newMove(b.way, int(b.from), bit, nth), true
	}
}

func (l *lanes[R]) add(more *lanes[R]) {
	l.shifts = append(l.shifts, more.shifts...)
	l.jumps = append(l.jumps, more.jumps...)
	l.tables = append(l.tables, more.tables...)
	l.rays = append(l.rays, more.rays...)
	l.counted = append(l.counted, more.counted...)
	l.drops = append(l.drops, more.drops...)
	l.roams = append(l.roams, more.roams...)
}

// finish sums up lanes, once they are all there, for a board of so many cells.
func (l *lanes[R]) finish(cells int) {
	l.most = len(l.shifts) + len(l.jumps) + (len(l.tables)+len(l.roams))*cells + len(l.rays) + len(l.counted) + len(l.drops)
	l.onlyShifts = l.most == len(l.shifts)
}

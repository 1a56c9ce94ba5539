package kernel

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// fork is a tail that may have no way, or several.
type fork[R rest] struct {
	run stepFunc[R]
	// The tail has one way unless when is nil or holds, and the leg ends on a
	// cell of landings and, if that is not nil, completes a row.
	when     condFunc[R]
	landings bitboard[R]
	row      *rowSet[R]
	// maxWays, unless zero, bounds the number of ways.
	maxWays int
	// overcounts says that a playout takes maxWays for the number, and rejects what is not there.
	overcounts bool
	// uniform says that the number is the same after every landing.
	uniform bool
	// reach, unless nil, has the cells that a landing's ways may fill.
	reach []bitboard[R]
}

func (c *compiler[R]) fork(tail plan.Tail) *fork[R] {
	c.putsSucceed = tail.PutsSucceed
	f := &fork[R]{
		run:  c.sequence(tail.Steps, continuation[R]{run: (*machine[R]).skipWay, single: true}).run,
		when: c.optional(tail.Filter.When), landings: c.bitboard(tail.Filter.Cells),
		maxWays: tail.MaxWays, uniform: tail.Uniform, reach: c.byBit(tail.Reach),
	}
	if tail.Filter.Row != nil {
		f.row = c.rowSet(*tail.Filter.Row, core.NoDir)
	}
	everywhere := f.landings == c.board && !tail.Filter.Chains
	f.overcounts = !f.uniform && f.maxWays > 0 && f.row == nil && (everywhere || f.maxWays <= fewWays)
	return f
}

// onward compiles the landings of a jump from which one of its onward legs can be made. The set is
// found before the jump, so the probes of the cells that the jump changes become constants.
func (c *compiler[R]) onward(leg plan.Leg, class *moveClass[R]) setFunc[R] {
	var patterns []pattern[R]
	for _, next := range leg.Onward {
		var starts pattern[R]
		for _, hop := range slices.Backward(next.Hops) {
			cells, ok := c.asOperand(hop.To)
			if !ok {
				return nil
			}
			link := c.raysOf(hop.Dir)
			starts = starts.And(cells.pattern()...).Shifted(shift[R]{Offset: -link.Offset, Ends: link.Ends.Shift(-link.Offset)})
		}
		for i := range starts {
			switch probe := &starts[i]; probe.Offset {
			case 0:
				probe.Mask, probe.Flip = bitboard[R]{}, c.board
			case class.offset, class.captureOffset:
				probe.Mask, probe.Flip = bitboard[R]{}, probe.Flip.Xor(probe.Mask.If(probe.Index == vacant))
			}
		}
		patterns = append(patterns, starts)
	}
	return c.anyOf(patterns...)
}

// waysAtMost bounds the ways after each of some landings. A leg empties at most two cells.
func (m *machine[R]) waysAtMost(f *fork[R], landings bitboard[R]) int {
	const emptied, worthTrying = 2, 4
	if f.reach == nil || landings.Count() > worthTrying {
		return f.maxWays
	}
	most := 0
	for empty := m.regs[vacant]; !landings.Empty(); landings = landings.Others() {
		most = max(most, f.reach[landings.First()].And(empty).Count())
	}
	return min(most+emptied, f.maxWays)
}

// fewWays is the loosest bound that is worth drawing from, where only some landings fork.
const fewWays = 4

// countForks moves the landings after which a line's tail may fork to batches of their own, each
// with its number of ways. For a playout that may be only a bound.
func (m *machine[R]) countForks(s span[R]) {
	f := s.line.fork
	if f.when != nil && !f.when(m) {
		return
	}
	landings := f.landings
	if s.line.counts {
		landings = m.board
	} else if f.row != nil {
		landings = landings.And(f.row.nearlyFull(m))
	}
	for i := s.start; i < s.end; i++ {
		if cells := m.batches[i].cells.And(landings); !cells.Empty() && m.total <= engine.MaxMoves {
			m.splitForks(i, cells, f)
		}
	}
}

// splitForks is countForks for some cells of a batch.
func (m *machine[R]) splitForks(i int, cells bitboard[R], f *fork[R]) {
	class := &m.classes[m.batches[i].class]
	if class.onward != nil {
		cells = cells.And(class.onward(m))
	}
	if cells.Empty() {
		return
	}
	if m.loose && f.overcounts {
		m.split(i, cells, m.waysAtMost(f, cells))
		m.pseudoLegal = true
		return
	}
	m.rule = class.line.source
	for left := cells; !left.Empty() && m.err == nil; left = left.Others() {
		move, ok := m.moveOf(&m.batches[i], left.First(), 0)
		from, to := int(move.From), int(move.To)
		switch {
		case f.uniform:
			m.split(i, cells, m.waysAfter(class, from, to))
			return
		case ok && (f.row == nil || f.row.completedBy(m, from, to)):
			m.split(i, singleton[R](left.First()), m.waysAfter(class, from, to))
		}
	}
}

// split gives some cells of a batch the forking class, and a number of ways.
func (m *machine[R]) split(i int, cells bitboard[R], ways int) {
	b := &m.batches[i]
	forking, from := m.classes[b.class].forking, b.from
	switch {
	case cells == b.cells:
		m.total += int(b.size) * (ways - 1)
		b.class, b.ways, b.size = forking, int32(ways), b.size*int32(ways)
	case ways != 1 || forking != b.class:
		m.resizeBatch(i, b.cells.Except(cells), 1)
		m.batches = append(m.batches, batch[R]{class: forking, from: from})
		m.resizeBatch(len(m.batches)-1, cells, ways)
	}
}

// waysAfter counts the ways of the tail after a leg.
func (m *machine[R]) waysAfter(class *moveClass[R], from, to int) int {
	depth := m.trail.depth
	m.save(&m.trail)
	m.playLeg(class, from, to)
	spent := m.effort
	m.seek(class.line.fork.run, math.MaxInt)
	m.effort += spent
	m.overBudget(0)
	m.restoreTo(&m.trail, depth)
	return math.MaxInt - m.skip
}

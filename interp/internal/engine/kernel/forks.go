package kernel

import (
	"math"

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
	return f
}

// mayHaveWay reports whether a move's tail may have as many ways as the move needs.
// A leg empties at most two cells.
func (m *machine[R]) mayHaveWay(move engine.Move) bool {
	const emptied = 2
	class := &m.classes[move.Generator]
	f := class.line.fork
	return f == nil || class.kind >= drawnClass || f.reach == nil || int(move.Nth) < f.reach[move.To].And(m.regs[vacant]).Count()+emptied
}

// countForks finds how many ways a line's tail has after each leg at which it may
// fork, and gives a batch of its own to each with other than one.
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
	overcount := m.loose && !f.uniform && f.maxWays > 0 && f.row == nil && landings == m.board
	m.pseudoLegal = m.pseudoLegal || overcount
	m.rule = s.line.source
	for i := s.start; i < s.end && m.total <= engine.MaxMoves; i++ {
		if overcount {
			m.resizeBatch(i, m.batches[i].cells, f.maxWays)
			continue
		}
		if b := &m.batches[i]; f.uniform && !b.cells.Empty() {
			move, _ := m.moveOf(b, b.cells.First(), 0)
			m.resizeBatch(i, b.cells, m.waysAfter(&m.classes[b.class], int(move.From), int(move.To)))
			continue
		}
		for left := m.batches[i].cells.And(landings); !left.Empty() && m.err == nil; left = left.Others() {
			m.countFork(i, left.First(), f)
		}
	}
}

func (m *machine[R]) countFork(i, bit int, f *fork[R]) {
	b := &m.batches[i]
	move, ok := m.moveOf(b, bit, 0)
	from, to := int(move.From), int(move.To)
	if !ok || f.row != nil && !f.row.completedBy(m, from, to) {
		return
	}
	id, piece := b.class, b.from
	if ways := m.waysAfter(&m.classes[id], from, to); ways != 1 {
		m.resizeBatch(i, m.batches[i].cells.Except(singleton[R](bit)), 1)
		m.batches = append(m.batches, batch[R]{class: id, from: piece})
		m.resizeBatch(len(m.batches)-1, singleton[R](bit), ways)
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

package kernel

import (
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// fork is a tail that may have no way, or several.
type fork[R rest] struct {
	run step[R]
	// The tail has one way unless when is nil or holds, and the leg ends on a
	// cell of gate and, if that is not nil, completes a row.
	when cond[R]
	gate set[R]
	row  *rowSet[R]
	// mostWays, unless zero, bounds the number of ways.
	mostWays int
	// reach, unless nil, has the cells that a landing's ways may fill.
	reach []set[R]
}

func (c *compiler[R]) fork(tail plan.Tail) *fork[R] {
	f := &fork[R]{
		run:  c.steps(tail.Steps, sequel[R]{run: (*game[R]).countOff, single: true}).run,
		when: c.optional(tail.Filter.When), gate: c.bits(tail.Filter.Cells), mostWays: tail.MaxWays,
	}
	if tail.Filter.Row != nil {
		f.row = c.rowSet(*tail.Filter.Row, core.NoDir)
	}
	if tail.Reach != nil {
		f.reach = make([]set[R], len(c.layout.Cell))
		for cell, bit := range c.layout.Bit {
			f.reach[bit] = c.bits(tail.Reach[cell])
		}
	}
	return f
}

// mayHave reports whether a move's tail may have as many ways as the move needs.
// A leg empties at most two cells.
func (f *fork[R]) mayHave(g *game[R], move engine.Move) bool {
	const emptied = 2
	return f == nil || f.reach == nil || int(move.Nth) < f.reach[move.To].And(g.regs[vacant]).Count()+emptied
}

// weigh finds how many ways a line's tail has after each leg at which it may
// fork, and gives a batch of its own to each with other than one.
func (g *game[R]) weigh(s span[R], roughly bool) {
	f := s.line.fork
	if f.when != nil && !f.when(g) {
		return
	}
	gate := f.gate
	if len(s.line.lanes.counted) > 0 {
		gate = g.board
	} else if f.row != nil {
		gate = gate.And(f.row.nearlyFull(g))
	}
	roughly = roughly && f.mostWays > 0 && f.row == nil && gate == g.board
	g.doubtful = g.doubtful || roughly
	g.rule = s.line.source
	for i := s.start; i < s.end && g.total <= engine.MaxMoves; i++ {
		if roughly {
			g.resize(i, g.batches[i].cells, f.mostWays)
			continue
		}
		for left := g.batches[i].cells.And(gate); !left.Empty() && g.err == nil; left = left.Others() {
			g.weighLeg(i, left.First(), f)
		}
	}
}

func (g *game[R]) weighLeg(i, bit int, f *fork[R]) {
	b := &g.batches[i]
	move, ok := g.moveOf(b, bit, 0)
	from, to := int(move.From), int(move.To)
	if !ok || f.row != nil && !f.row.completedBy(g, from, to) {
		return
	}
	way, piece := b.way, b.from
	if ways := g.waysAfter(&g.ways[way], from, to); ways != 1 {
		g.resize(i, g.batches[i].cells.Except(one[R](bit)), 1)
		g.batches = append(g.batches, batch[R]{way: way, from: piece})
		g.resize(len(g.batches)-1, one[R](bit), ways)
	}
}

func (g *game[R]) waysAfter(w *way[R], from, to int) int {
	depth := len(g.trail.frames)
	g.save(&g.trail)
	g.playLeg(w, from, to)
	spent := g.effort
	g.seek(w.line.fork.run, math.MaxInt)
	g.effort += spent
	g.tired(0)
	g.restoreTo(&g.trail, depth)
	return math.MaxInt - g.skip
}

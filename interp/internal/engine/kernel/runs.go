package kernel

import (
	"reflect"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// alongRuns fuses the two things that rules ask of runs in every direction, or
// returns nil. Their operands are found once, and nothing branches.
func (c *compiler[R]) alongRuns(e core.Along, heading core.Dir) setFunc[R] {
	var all []*rays[R]
	for _, dir := range c.dirs(e.Dirs, heading) {
		if !c.layout.Straight(dir) {
			return nil
		}
		all = append(all, c.raysOf(dir))
	}
	switch of := e.Of.(type) {
	case core.Beside:
		if run, ok := runOf(of.Of, core.Ahead{}); ok && of.Dirs == (core.Ahead{}) {
			return c.beyondRuns(all, run)
		}
	case core.Intersection:
		out, outward := runOf(of.A, core.Ahead{})
		back, inward := runOf(of.B, core.Reversed{Of: core.Ahead{}})
		if outward && inward && reflect.DeepEqual(out.Through, back.Through) {
			return c.closedRuns(all, out, back.From)
		}
	default: // Not fused.
	}
	return nil
}

// runOf returns a set as a run in some directions from and through sets that are
// the same for every heading.
func runOf(s core.Set, dirs core.Directions) (core.Run, bool) {
	run, ok := s.(core.Run)
	return run, ok && reflect.DeepEqual(run.Dirs, dirs) && !plan.ReadsHeading(run.From) && !plan.ReadsHeading(run.Through)
}

// beyondRuns compiles the cells one link on from a cell of a run.
func (c *compiler[R]) beyondRuns(all []*rays[R], run core.Run) setFunc[R] {
	from, through := c.set(run.From, core.NoDir), c.set(run.Through, core.NoDir)
	fans := fans(true, all)
	return func(m *machine[R]) bitboard[R] {
		starts, open := from(m), through(m)
		return slide(fans, &starts, &open, &m.board)
	}
}

// closedRuns compiles the runs from one cell that stop at a cell of another set,
// if that never shares a cell with what the runs go through.
func (c *compiler[R]) closedRuns(all []*rays[R], run core.Run, closers core.Set) setFunc[R] {
	_, single := c.cellVar(run.From)
	if !single || !plan.BoundOf(c.prog, c.cells, core.Intersection{A: run.Through, B: closers}).Anywhere().Empty() {
		return nil
	}
	from, through, closing, fans := c.set(run.From, core.NoDir), c.set(run.Through, core.NoDir), c.set(closers, core.NoDir), fans(false, all)
	return func(m *machine[R]) (s bitboard[R]) {
		var found bitset.Quad[R]
		start, open, closed := from(m), through(m), closing(m)
		for i := range fans {
			fans[i].Slide(&start, &open, &m.board, &found)
			a, b, c, d := found.Sets[0], found.Sets[1], found.Sets[2], found.Sets[3]
			s = s.Or(a.If(!a.And(closed).Empty())).Or(b.If(!b.And(closed).Empty())).Or(c.If(!c.And(closed).Empty())).Or(d.If(!d.And(closed).Empty()))
		}
		return s.And(open)
	}
}

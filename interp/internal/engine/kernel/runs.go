package kernel

import (
	"reflect"

	"github.com/roka-games/roka/internal/core"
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
	return func(m *machine[R]) (s bitboard[R]) {
		starts, open := from(m), through(m)
		for _, r := range all {
			s = s.Or(starts.Fill(open.And(r.Ends), r.Offset, r.doublings).Shift(r.Offset).And(r.Ends))
		}
		return s
	}
}

// closedRuns compiles the runs from one cell that stop at a cell of another set,
// if that never shares a cell with what the runs go through.
func (c *compiler[R]) closedRuns(all []*rays[R], run core.Run, closers core.Set) setFunc[R] {
	cell, single := c.cellVar(run.From)
	if !single || !plan.BoundOf(c.prog, c.cells, core.Intersection{A: run.Through, B: closers}).Anywhere().Empty() {
		return nil
	}
	through, closing := c.set(run.Through, core.NoDir), c.set(closers, core.NoDir)
	return func(m *machine[R]) (s bitboard[R]) {
		from := cell.of(&m.moveState)
		if from == absent {
			return s
		}
		open, closed := through(m), closing(m)
		for _, r := range all {
			ray := &r.from[from]
			stop := r.first(ray.cells.Except(open).Or(ray.end))
			s = s.Or(ray.cells.Except(r.from[stop].cells).If(closed.Has(stop)))
		}
		return s.And(open)
	}
}

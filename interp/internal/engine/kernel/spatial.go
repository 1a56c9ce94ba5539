package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// The sets and conditions that follow the board's links.

func (c *compiler[R]) beside(e core.Beside, heading core.Dir) setFunc[R] {
	links := c.adjacency(c.dirs(e.Dirs, heading)...)
	of := c.set(e.Of, heading)
	if len(links.Shifts) == 1 {
		only := links.Shifts[0]
		return func(m *machine[R]) bitboard[R] { return of(m).Shift(only.Offset).And(only.Ends) }
	}
	return func(m *machine[R]) bitboard[R] { return links.Beside(of(m)) }
}

func (c *compiler[R]) run(e core.Run, heading core.Dir) setFunc[R] {
	var straight, monotone []*rays[R]
	var winding []*adjacency[R]
	cell, single := c.cellVar(e.From)
	dirs := c.dirs(e.Dirs, heading)
	for _, dir := range dirs {
		switch {
		case c.layout.Straight(dir) && (!single || len(dirs) >= bitset.Lanes):
			straight = append(straight, c.raysOf(dir))
		case c.layout.Monotone(dir):
			monotone = append(monotone, c.raysOf(dir))
		case c.layout.Branches[dir] > 0:
			winding = append(winding, c.adjacency(dir))
		}
	}
	if through, ok := c.asOperand(e.Through); ok && single && len(monotone) == len(dirs) {
		return func(m *machine[R]) (s bitboard[R]) {
			if from := cell.of(&m.moveState); from != absent {
				s = runs(monotone, from, through.in(m.regs))
			}
			return s
		}
	}
	from, through := c.set(e.From, heading), c.set(e.Through, heading)
	fans := fans(false, straight)
	return func(m *machine[R]) bitboard[R] {
		starts, open := from(m), through(m)
		s := slide(fans, &starts, &open, &open)
		for left := starts; len(monotone) > 0 && !left.Empty(); left = left.Others() {
			s = s.Or(runs(monotone, left.First(), open))
		}
		for _, links := range winding {
			s = s.Or(m.floodByCell(links, starts, open))
		}
		return s
	}
}

// group starts from its last value while its operands only grow, as they do where
// stones are placed.
func (c *compiler[R]) group(e core.Group, heading core.Dir) setFunc[R] {
	from, through := c.set(e.From, heading), c.set(e.Through, heading)
	links := c.adjacency(c.dirs(e.Dirs, heading)...)
	back := c.adjacency(c.dirs(core.Reversed{Of: e.Dirs}, heading)...)
	id := c.sharedMemo(e, heading)
	return func(m *machine[R]) bitboard[R] {
		if m.overBudget(1) {
			return bitboard[R]{}
		}
		open := through(m)
		seeds, last := from(m).And(open), &m.memos[id]
		if seeds == last.seeds && open == last.through {
			return last.reached
		}
		front, reached := seeds, seeds
		if last.seeds.Except(seeds).Or(last.through.Except(open)).Empty() {
			// Only a new seed, or a neighbour of a new cell, can lead further.
			front, reached = seeds.Except(last.reached), seeds.Or(last.reached)
			if added := open.Except(last.through); added.Count() == 1 {
				front = front.Or(back.Neighbours[added.First()].And(last.reached))
			} else {
				front = front.Or(back.Beside(added).And(last.reached))
			}
		}
		if !front.Empty() {
			reached = reached.Or(m.flood(links, front, open.Except(reached)))
		}
		if m.err == nil {
			last.seeds, last.through, last.reached = seeds, open, reached
		}
		return reached
	}
}

// keptPaths is how many paths a test of reach keeps. Few moves cut them all.
const keptPaths = 4

// reaches compiles the test that a group has a cell of a goal. Its memos are the last paths
// that it found, each with its end, the latest first.
func (c *compiler[R]) reaches(e core.Group, goal core.Set, heading core.Dir) condFunc[R] {
	from, through, to := c.set(e.From, heading), c.set(e.Through, heading), c.set(goal, heading)
	links := c.adjacency(c.dirs(e.Dirs, heading)...)
	back := c.adjacency(c.dirs(core.Reversed{Of: e.Dirs}, heading)...)
	id := c.memoCount
	c.memoCount += keptPaths
	return func(m *machine[R]) bool {
		starts, open, ends, paths := from(m), through(m), to(m), m.memos[id:id+keptPaths]
		for i := range paths {
			if path := &paths[i]; path.through.Except(open).Empty() && !path.through.And(starts).Empty() && !path.reached.And(ends).Empty() {
				return true
			}
		}
		front := starts.And(open)
		for m.spare = m.spare[:0]; front.And(ends).Empty(); front = links.Beside(front).And(open) {
			if front.Empty() || m.shiftsOverBudget(len(links.Shifts)) {
				return false
			}
			open, m.spare = open.Except(front), append(m.spare, front)
		}
		bit := front.And(ends).First()
		copy(paths[1:], paths)
		paths[0].through, paths[0].reached = singleton[R](bit), singleton[R](bit)
		for i := len(m.spare) - 1; i >= 0; i-- {
			bit = back.Neighbours[bit].And(m.spare[i]).First()
			paths[0].through = paths[0].through.Or(singleton[R](bit))
		}
		return true
	}
}

// connected keeps as its memo the last group that it found, and that group with its neighbours.
// Most moves touch neither.
func (c *compiler[R]) connected(e core.Connected, heading core.Dir) condFunc[R] {
	of := c.set(e.Of, heading)
	links := c.adjacency(c.dirs(core.DirUnion{A: e.Dirs, B: core.Reversed{Of: e.Dirs}}, heading)...)
	id := c.memo()
	return func(m *machine[R]) bool {
		s, last := of(m), &m.memos[id]
		if s.And(last.through) == last.reached && !last.reached.Empty() {
			return s == last.reached
		}
		if s.Empty() {
			return false
		}
		// Nearly always some piece stands alone, and no flood is needed.
		var group bitboard[R]
		if alone := s.Except(links.Beside(s)); !alone.Empty() {
			group = singleton[R](alone.First())
			last.through = group.Or(links.Neighbours[alone.First()])
		} else {
			group = singleton[R](s.First())
			group = group.Or(m.flood(links, group, s))
			last.through = group.Or(links.Beside(group))
		}
		last.reached = group.If(m.err == nil)
		return s == group
	}
}

func (c *compiler[R]) fixpoint(e core.Fixpoint, heading core.Dir) setFunc[R] {
	from, step := c.set(e.From, heading), c.set(e.Step, heading)
	return func(m *machine[R]) bitboard[R] {
		for s := from(m); ; {
			m.fixpointVar = s
			s = s.Or(step(m))
			if s == m.fixpointVar || m.overBudget(1) {
				return s
			}
		}
	}
}

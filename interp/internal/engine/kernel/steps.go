package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// The actions that follow links.

// step is one direction of a Go.
type step[R rest] struct {
	dir core.Dir
	// next has the first link from each bit. If there may be more, links has them all.
	next  []int
	links []bitboard[R]
	target[R]
}

// target is where a step may go. If that is a pattern, it can be tested with one call less.
type target[R rest] struct {
	to      memberFunc[R]
	pattern pattern[R]
}

func (c *compiler[R]) target(s core.Set, heading core.Dir) target[R] {
	if p := c.pattern(s, heading); p != nil {
		return target[R]{memberOf(p), p}
	}
	return target[R]{to: c.member(s, heading)}
}

// steps returns the directions of a Go that have links, indexed as by byHeading.
func (c *compiler[R]) steps(a core.Go) [][]step[R] {
	to := map[core.Dir]target[R]{}
	readsHeading := plan.ReadsHeading(a.To)
	compile := func(dirs []core.Dir) (steps []step[R]) {
		for _, dir := range dirs {
			if c.layout.Branches[dir] == 0 {
				continue
			}
			heading := core.NoDir
			if readsHeading {
				heading = dir
			}
			if to[heading].to == nil {
				to[heading] = c.target(a.To, heading)
			}
			s := step[R]{dir: dir, next: c.firstLinksOf(dir).next, target: to[heading]}
			if c.layout.Branches[dir] > 1 {
				s.links = c.adjacency(dir).Neighbours
			}
			steps = append(steps, s)
		}
		return steps
	}
	if !a.Dirs.Effects().Has(core.ReadsHeading) {
		return slices.Repeat([][]step[R]{compile(c.dirs(a.Dirs, core.NoDir))}, len(c.prog.Board.Directions)+1)
	}
	return xslices.Map(c.dirsByHeading(a.Dirs), compile)
}

func (c *compiler[R]) goAlong(a core.Go, then stepFunc[R]) stepFunc[R] {
	headings := c.steps(a)
	return func(m *machine[R]) bool {
		from, before := m.cursor, m.heading
		if from == absent {
			return false
		}
		steps := headings[before+1]
		for i := range steps {
			switch s := &steps[i]; {
			case s.links != nil:
				if s.branch(m, then) {
					return true
				}
			case s.next[from] == absent || !s.pattern.Holds(m.regs, s.next[from]) || s.pattern == nil && !s.to(m, s.next[from]):
				continue
			default:
				m.cursor, m.heading = s.next[from], s.dir
				if m.overBudget(1) || then(m) {
					return true
				}
			}
			m.cursor, m.heading = from, before
		}
		return false
	}
}

// branch goes on along each of a direction's links.
func (s *step[R]) branch(m *machine[R], then stepFunc[R]) (stop bool) {
	from := m.cursor
	for ends := s.links[from]; !ends.Empty() && !stop; ends = ends.Others() {
		m.cursor = from
		if s.to(m, ends.First()) {
			m.cursor, m.heading = ends.First(), s.dir
			stop = m.overBudget(1) || then(m)
		}
	}
	return stop
}

// onlyLink compiles a Go that has at most one link to follow.
func (c *compiler[R]) onlyLink(a core.Go) effectFunc[R] {
	headings := c.steps(a)
	return func(m *machine[R]) bool {
		steps := headings[m.heading+1]
		if m.cursor == absent || len(steps) == 0 {
			return false
		}
		s := &steps[0]
		to := s.next[m.cursor]
		if to == absent || !s.pattern.Holds(m.regs, to) || s.pattern == nil && !s.to(m, to) {
			return false
		}
		m.cursor, m.heading = to, s.dir
		return true
	}
}

// steering compiles an action that only moves the cursor, and has at most one way. It needs no
// position saved.
func (c *compiler[R]) steering(action core.Action, then stepFunc[R]) stepFunc[R] {
	do := c.effects(action)
	return func(m *machine[R]) bool {
		from, heading := m.cursor, m.heading
		if do(m) && then(m) || m.err != nil {
			return true
		}
		m.cursor, m.heading = from, heading
		return false
	}
}

package kernel

import "github.com/roka-games/roka/internal/core"

// The sets and conditions that follow the board's links.

func (c *compiler[R]) beside(e core.Beside, heading core.Dir) cells[R] {
	links := c.shifter(c.dirs(e.Dirs, heading)...)
	if cell, ok := c.cell(e.Of); ok {
		return func(g *game[R]) (s set[R]) {
			if bit := cell.of(&g.walk); bit != absent {
				s = links.neighbours[bit]
			}
			return s
		}
	}
	of := c.set(e.Of, heading)
	if len(links.shifts) == 1 {
		only := links.shifts[0]
		return func(g *game[R]) set[R] { return of(g).Shift(only.offset).And(only.ends) }
	}
	return func(g *game[R]) set[R] { return links.beside(of(g)) }
}

func (c *compiler[R]) run(e core.Run, heading core.Dir) cells[R] {
	var straight []*rays[R]
	var winding []*shifter[R]
	for _, dir := range c.dirs(e.Dirs, heading) {
		if c.layout.Straight(dir) {
			straight = append(straight, c.raysOf(dir))
		} else {
			winding = append(winding, c.shifter(dir))
		}
	}
	through := c.set(e.Through, heading)
	if cell, ok := c.cell(e.From); ok && len(winding) == 0 {
		return func(g *game[R]) (s set[R]) {
			if from := cell.of(&g.walk); from != absent {
				open := through(g)
				for _, r := range straight {
					s = s.Or(r.run(from, open))
				}
			}
			return s
		}
	}
	from := c.set(e.From, heading)
	return func(g *game[R]) (s set[R]) {
		starts, open := from(g), through(g)
		for _, r := range straight {
			s = s.Or(r.fill(starts, open))
		}
		for _, links := range winding {
			s = s.Or(g.flood(links, starts, open))
		}
		return s
	}
}

// memo is what an expression found when it was last evaluated. It states a fact
// about the sets in it, whatever the position, so it never needs undoing.
type memo[R rest] struct{ seeds, through, reached set[R] }

func (c *compiler[R]) memo() int {
	c.memoCount++
	return c.memoCount - 1
}

// group starts from its last value while its operands only grow, as they do where
// stones are placed.
func (c *compiler[R]) group(e core.Group, heading core.Dir) cells[R] {
	from, through := c.set(e.From, heading), c.set(e.Through, heading)
	links := c.shifter(c.dirs(e.Dirs, heading)...)
	back := c.shifter(c.dirs(core.Reversed{Of: e.Dirs}, heading)...)
	id := c.memo()
	return func(g *game[R]) set[R] {
		if g.tired(1) {
			return set[R]{}
		}
		open := through(g)
		seeds, last := from(g).And(open), &g.memos[id]
		front, reached := seeds, seeds
		if last.seeds.Except(seeds).Or(last.through.Except(open)).Empty() {
			// Only a new seed, or a neighbour of a new cell, can lead further.
			front = seeds.Except(last.reached).Or(back.beside(open.Except(last.through)).And(last.reached))
			reached = seeds.Or(last.reached)
		}
		if !front.Empty() {
			reached = reached.Or(g.flood(links, front, open.Except(reached)))
		}
		if g.err == nil {
			last.seeds, last.through, last.reached = seeds, open, reached
		}
		return reached
	}
}

func (c *compiler[R]) connected(e core.Connected, heading core.Dir) cond[R] {
	of := c.set(e.Of, heading)
	links := c.shifter(c.dirs(core.DirUnion{A: e.Dirs, B: core.Reversed{Of: e.Dirs}}, heading)...)
	id := c.memo()
	return func(g *game[R]) bool {
		s, scattered := of(g), &g.memos[id].through
		if s == *scattered || s.Empty() {
			return false
		}
		// Nearly always some piece stands alone, and no flood is needed.
		others := s.Others()
		if others.Empty() || s.Except(links.beside(s)).Empty() && g.flood(links, s.Except(others), others) == others {
			return true
		}
		if g.err == nil {
			*scattered = s
		}
		return false
	}
}

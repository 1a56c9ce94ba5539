package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// union is a union that is being compiled, however it was nested.
type union[R rest] struct {
	patterns   []pattern[R]
	neighbours []neighbour[R]
	others     []setFunc[R]
}

func (c *compiler[R]) union(s core.Set, heading core.Dir) setFunc[R] {
	var u union[R]
	c.addParts(&u, s, heading)
	parts := u.others
	if u.patterns != nil {
		parts = append(parts, c.anyOf(u.patterns...))
	}
	if u.neighbours != nil {
		parts = append(parts, anyNeighbour(u.neighbours))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return func(m *machine[R]) (s bitboard[R]) {
		for _, part := range parts {
			s = s.Or(part(m))
		}
		return s
	}
}

func (c *compiler[R]) addParts(u *union[R], s core.Set, heading core.Dir) {
	if p := c.pattern(s, heading); p != nil {
		u.patterns = append(u.patterns, p)
		return
	}
	if n, ok := c.neighbour(s, heading); ok {
		u.neighbours = append(u.neighbours, n)
		return
	}
	switch e := s.(type) {
	case core.Union:
		c.addParts(u, e.A, heading)
		c.addParts(u, e.B, heading)
	case core.Along:
		if fused := c.alongRuns(e, heading); fused != nil {
			u.others = append(u.others, fused)
			return
		}
		for _, dir := range c.dirs(e.Dirs, heading) {
			c.addParts(u, e.Of, dir)
		}
	default:
		u.others = append(u.others, c.set(s, heading))
	}
}

// neighbour is the cell one link from one of the move's cells, if some patterns hold there. A
// capture by flanking is one for each direction.
type neighbour[R rest] struct {
	of    cellVar
	next  []int
	holds pattern[R]
}

// neighbour returns a set as a neighbour, if it is one.
func (c *compiler[R]) neighbour(s core.Set, heading core.Dir) (n neighbour[R], ok bool) {
	if !c.inMove || !core.Is[core.Intersection](s) || !isSmall(s) {
		return n, false
	}
	for _, factor := range factors(s) {
		if p := c.pattern(factor, heading); p != nil {
			n.holds = n.holds.And(p...)
			continue
		}
		beside, ok := factor.(core.Beside)
		if !ok || n.next != nil {
			return n, false
		}
		dirs := c.dirs(beside.Dirs, heading)
		n.of, ok = c.cellVar(beside.Of)
		if !ok || len(dirs) != 1 || c.layout.Branches[dirs[0]] != 1 {
			return n, false
		}
		n.next = c.firstLinksOf(dirs[0]).next
	}
	return n, n.next != nil
}

// factors returns the sets of which a set is the intersection.
func factors(s core.Set) []core.Set {
	if both, ok := s.(core.Intersection); ok {
		return slices.Concat(factors(both.A), factors(both.B))
	}
	return []core.Set{s}
}

//go:noinline
func anyNeighbour[R rest](all []neighbour[R]) setFunc[R] {
	return func(m *machine[R]) (s bitboard[R]) {
		for i := range all {
			n := &all[i]
			if from := n.of.of(&m.moveState); from != absent && n.next[from] != absent && n.holds.Holds(m.regs, n.next[from]) {
				s = s.Or(singleton[R](n.next[from]))
			}
		}
		return s
	}
}

package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

func (g gait) isPartial() bool {
	return slices.ContainsFunc(g[0].endings, func(e ending) bool { return e.add.partial })
}

func (g gait) mayCapture() bool { return g[0].jumps() || g[0].target().contents.hasPieces() }

// action returns an action whose ways are the gait's moves.
func (g gait) action(chained bool) core.Action {
	l := g[0]
	at := l.At
	recordFrom := func(cell core.Set) core.Action { return l.recordEnd(at, l.lastFrom, cell, chained) }
	var move []core.Action
	switch starts := check(at, l.within(core.Here{}, l.origin)); {
	case l.isDrop():
		move = []core.Action{core.Pick{At: at, From: l.set(l.origin)}, l.put(at)}
		if chained {
			move = append(move, recordFrom(core.Nowhere))
		}
	case chained:
		move = []core.Action{starts, g.walk(), recordFrom(core.Here{}), core.Land{At: at}}
	default:
		move = []core.Action{starts, g.walk(), core.Land{At: at}, recordFrom(core.Origin{})}
	}
	return sequence(at, append(move, l.recordEnd(at, l.lastTo, core.Here{}, chained), g.tail(chained))...)
}

// walk returns the cursor's way to where the piece lands. The straight legs are
// written as one, which may start in any of their directions.
func (g gait) walk() core.Action {
	var straight core.Fixed
	var options []core.Action
	for _, l := range g {
		if dir := l.hops[0].dir; !slices.ContainsFunc(l.hops, func(h hop) bool { return h.dir != dir }) {
			straight = append(straight, dir)
		} else {
			options = append(options, l.walk(func(i int) core.Directions { return core.Fixed{l.hops[i].dir} }))
		}
	}
	if slices.Sort(straight); len(straight) > 0 {
		options = append(options, g[0].walk(func(i int) core.Directions {
			if i > 0 {
				return core.Ahead{}
			}
			return slices.Compact(straight)
		}))
	}
	return choice(g[0].At, options...)
}

// walk returns a leg's hops, each in the ways given for its index.
func (l leg) walk(ways func(hop int) core.Directions) core.Action {
	var steps []core.Action
	for i, h := range l.hops {
		if h.slides {
			ahead := core.Go{At: h.At, Dirs: core.Ahead{}, To: l.set(h.to)}
			steps = append(steps, core.Face{At: h.At, Dirs: ways(i)}, core.Repeat{At: h.At, Body: ahead, Optional: true})
			continue
		}
		if steps = append(steps, core.Go{At: h.At, Dirs: ways(i), To: l.set(h.to)}); h.capture {
			steps = append(steps, core.Capture{At: h.At, Cells: core.Cursor{}})
		}
	}
	return sequence(l.At, steps...)
}

// tail returns what follows the landing.
func (g gait) tail(chained bool) core.Action {
	l := g[0]
	var forks, others []core.Action
	for _, e := range l.endings {
		steps := []core.Action{l.promote(e.add, core.Here{})}
		for _, s := range e.settings {
			steps = append(steps, core.Mark{At: s.At, Marker: s.marker, Cells: core.Here{}, Off: !s.value})
		}
		if chained {
			steps = append(steps, l.goOn(e.add))
		}
		var there core.Cond = core.Truth(true)
		if len(l.endings) > 1 {
			there = l.within(core.Here{}, l.fixed(e.cells))
		}
		// The kernels count a choice fastest if it comes first.
		if action := when(e.add.At, there, steps...); len(e.add.kinds) > 1 {
			forks = append(forks, action)
		} else {
			others = append(others, action)
		}
	}
	return sequence(l.At, append(forks, others...)...)
}

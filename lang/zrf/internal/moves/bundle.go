package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// bundle is traces that differ only in their directions, such as a rook's four
// slides. So the first speaks for all in anything else.
type bundle []trace

func (b bundle) isPartial() bool {
	return slices.ContainsFunc(b[0].epilogues, func(e epilogue) bool { return e.add.partial })
}

func (b bundle) mayCapture() bool { return captures(b[0].edges) || b[0].target().contents.hasPieces() }

// source returns where a bundle is written. It keeps the place of each trace, so
// that a move can be attributed to the block that gives it.
func (b bundle) source() core.At {
	if len(b) == 1 {
		return b[0].At
	}
	place := *b[0].Place
	for _, t := range b {
		place.Merged = append(place.Merged, core.Merged{Dirs: t.directions(), Source: t.Place})
	}
	return core.At{Place: &place}
}

// directions returns the direction of each straight stretch of a path.
func (p path) directions() []core.Dir {
	return slices.Compact(xslices.Map(p.edges, func(e edge) core.Dir { return e.dir }))
}

// lower returns an action whose ways are the bundle's moves.
func (b bundle) lower(chained bool) core.Action {
	t, at := b[0], b[0].At
	markFrom := func(cell core.Set) core.Action { return t.markLastMove(at, lastFrom, cell, chained) }
	var move []core.Action
	switch starts := core.Require(at, t.within(core.Here{}, t.origin)); {
	case t.isDrop():
		move = []core.Action{core.Pick{At: at, From: t.set(t.origin)}, t.drop(at)}
		if chained {
			move = append(move, markFrom(core.Nowhere))
		}
	case chained:
		move = []core.Action{starts, b.walk(), markFrom(core.Here{}), core.Land{At: at}}
	default:
		move = []core.Action{starts, b.walk(), core.Land{At: at}, markFrom(core.Origin{})}
	}
	return core.Seq(at, append(move, t.markLastMove(at, lastTo, core.Here{}, chained), t.afterLanding(chained))...)
}

// walk returns the cursor's way to where the piece lands. The straight traces are
// written as one, which may start in any of their directions.
func (b bundle) walk() core.Action {
	var straight core.Fixed
	var options []core.Action
	for _, t := range b {
		if dirs := t.directions(); len(dirs) == 1 {
			straight = append(straight, dirs[0])
		} else {
			options = append(options, t.walk(func(i int) core.Directions { return core.Fixed{t.edges[i].dir} }))
		}
	}
	slices.Sort(straight)
	if len(straight) > 0 {
		options = append(options, b[0].walk(func(i int) core.Directions {
			if i > 0 {
				return core.Ahead{}
			}
			return slices.Compact(straight)
		}))
	}
	return core.OneOf(b[0].At, options...)
}

// walk returns a trace's edges, each in the directions given for its index.
func (t trace) walk(dirs func(edge int) core.Directions) core.Action {
	var steps []core.Action
	for i, e := range t.edges {
		if e.slides {
			steps = append(steps, core.Face{At: e.At, Dirs: dirs(i)}, core.ZeroOrMore(e.At, core.Go{At: e.At, Dirs: core.Ahead{}, To: t.set(e.to)}))
			continue
		}
		steps = append(steps, core.Go{At: e.At, Dirs: dirs(i), To: t.set(e.to)})
		if e.capture {
			steps = append(steps, core.Capture{At: e.At, Cells: core.Cursor{}})
		}
	}
	return core.Seq(t.At, steps...)
}

// afterLanding returns a trace's epilogues, each guarded by its cells.
func (t trace) afterLanding(chained bool) core.Action {
	var forks, others []core.Action
	for _, e := range t.epilogues {
		at, steps := e.add.At, []core.Action{t.promote(e.add, core.Here{})}
		for _, assignment := range e.assignments {
			steps = append(steps, core.Mark{At: assignment.At, Marker: assignment.marker, Cells: core.Here{}, Off: !assignment.value})
		}
		if chained {
			steps = append(steps, t.requestContinuation(e.add))
		}
		action := core.Seq(at, steps...)
		if len(t.epilogues) > 1 {
			action = core.IfElse(at, t.within(core.Here{}, t.static(e.cells)), action, core.Skip(at))
		}
		// The kernels count a choice fastest if it comes first.
		if len(e.add.kinds) > 1 {
			forks = append(forks, action)
		} else {
			others = append(others, action)
		}
	}
	return core.Seq(t.At, append(forks, others...)...)
}

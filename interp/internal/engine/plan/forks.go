package plan

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// forks proves that the ways of doing a tail are different moves. It accepts
// one choice on any path through the tail: between labels, or of a cell that
// is then filled or emptied for good. A walk to that cell is rewritten as a
// Pick from the set of cells it can reach, which can be counted at once.
type forks struct {
	*planner
	// forked says that a choice has been made, and picked that it was of a cell.
	forked, picked bool
	// taking says that a capture waits for the end of the move.
	taking   bool
	mostWays int
	// ends is where the choice of a cell can end, from each cell.
	ends []core.CellSet
}

func (f *forks) sequence(steps []core.Action) (done []core.Action, ok bool) {
	for len(steps) > 0 {
		var next []core.Action
		if next, steps, ok = f.step(steps); !ok {
			return nil, false
		}
		done = append(done, next...)
	}
	return done, true
}

// step rewrites the first of some steps, or the first few.
func (f *forks) step(steps []core.Action) (done, rest []core.Action, ok bool) {
	if Deterministic(steps[0]) {
		// A capture after the choice could empty the cell whichever is picked.
		core.Each(steps[0], func(c core.Capture) { f.taking = f.taking || c.Later })
		return steps[:1], steps[1:], !f.picked || !core.Contains[core.Capture](steps[0])
	}
	switch a := steps[0].(type) {
	case core.Check:
		return steps[:1], steps[1:], true
	case core.If:
		a.Then, ok = f.branch(a.Then)
		return []core.Action{a}, steps[1:], ok
	case core.Else:
		other := *f
		first, firstOK := f.branch(a.First)
		second, secondOK := other.branch(a.Second)
		f.forked, f.picked = f.forked || other.forked, f.picked || other.picked
		f.taking, f.mostWays = f.taking || other.taking, max(f.mostWays, other.mostWays)
		return []core.Action{core.Else{At: a.At, First: first, Second: second}}, steps[1:], firstOK && secondOK
	case core.Choice:
		if !f.forked && labelled(a.Options) {
			f.forked, f.mostWays = true, len(a.Options)
			return steps[:1], steps[1:], true
		}
	}
	return f.pick(steps)
}

func (f *forks) branch(action core.Action) (core.Action, bool) {
	steps, ok := f.sequence(flatten(action))
	return core.Sequence{Steps: steps}, ok
}

// labelled reports whether each option is certain and has a label of its own.
func labelled(options []core.Action) bool {
	seen := map[string]bool{}
	for _, option := range options {
		var names []string
		core.Each(option, func(l core.Label) { names = append(names, l.Name) })
		if !Deterministic(option) || core.Contains[core.If](option) || len(names) != 1 || seen[names[0]] {
			return false
		}
		seen[names[0]] = true
	}
	return true
}

// pick rewrites a walk to a cell, and the Put or Capture that follows it.
func (f *forks) pick(steps []core.Action) (done, rest []core.Action, ok bool) {
	end := slices.IndexFunc(steps, func(a core.Action) bool {
		return core.Contains[core.Put](a) || core.Contains[core.Capture](a)
	})
	if f.forked || f.taking || end <= 0 {
		return nil, nil, false
	}
	cells, most, ok := f.reach(steps[:end])
	if !ok {
		return nil, nil, false
	}
	f.forked, f.picked, f.mostWays = true, true, most

	switch effect := steps[end].(type) {
	case core.Put:
		cells = core.Intersect(cells, core.Vacant{})
		if effect.FromHand {
			held := core.HandCount{Pieces: []core.PieceID{effect.Piece}}
			done = append(done, core.Check{Cond: core.Compare{A: held, B: core.Literal(0), Relation: core.Greater}})
		}
	case core.Capture:
		_, underCursor := effect.Cells.(core.Cursor)
		ok = underCursor && !effect.Later && !f.shape(cells).May(core.NoPiece)
	default:
		ok = false
	}
	return append(done, core.Pick{From: cells}, steps[end]), steps[end+1:], ok
}

// reach returns the cells where a walk from the cursor can end, and a bound on
// their number.
func (f *forks) reach(walk []core.Action) (cells core.Set, most int, ok bool) {
	if !facesFirst(walk[0]) {
		return nil, 0, false
	}
	paths, rest := f.travel([]path{{heading: core.NoDir}}, walk)
	if len(rest) > 0 {
		return nil, 0, false
	}
	cells = core.Nowhere
	var legs []Leg
	for _, path := range paths {
		ends, ok := endsOf(path.asSlide(false))
		if !ok {
			return nil, 0, false
		}
		cells, legs = joinRuns(cells, ends), append(legs, path.Leg)
	}
	f.ends = f.geometry(legs).ends
	for _, ends := range f.ends {
		most = max(most, ends.Count())
	}
	return cells, max(most, 1), true
}

// joinRuns returns the union of two sets, as one Run if both are runs that differ
// only in their fixed directions.
func joinRuns(a, b core.Set) core.Set {
	x, xOK := a.(core.Run)
	y, yOK := b.(core.Run)
	if xOK && yOK && !ReadsHeading(x) && !ReadsHeading(y) &&
		reflect.DeepEqual(x.From, y.From) && reflect.DeepEqual(x.Through, y.Through) {
		x.Dirs = core.DirUnion{A: x.Dirs, B: y.Dirs}
		return x
	}
	return core.Unite(a, b)
}

// facesFirst reports whether an action sets a heading, or a cell, of its own.
func facesFirst(action core.Action) bool {
	switch a := action.(type) {
	case core.Face:
		return !turns(a.Dirs)
	case core.Go:
		return !turns(a.Dirs)
	case core.Pick:
		return true
	}
	return false
}

// endsOf returns the cells where a leg from the cursor can end.
func endsOf(leg Leg) (core.Set, bool) {
	if leg.Anywhere != nil {
		return leg.Anywhere, true
	}
	var cells core.Set = core.Cursor{}
	if isSlide(leg) {
		return core.Run{From: cells, Through: leg.Target(), Dirs: core.Fixed{leg.Heading()}}, true
	}
	for _, hop := range leg.Hops {
		to, ways := facing(hop.Dir, hop.To), core.Fixed{hop.Dir}
		switch {
		case hop.Times != nil || core.Contains[core.Cursor](to) || core.Contains[core.Attacked](to):
			return nil, false
		case hop.Loop:
			cells = core.Unite(cells, core.Run{From: cells, Through: to, Dirs: ways})
		default:
			cells = core.Intersect(core.Beside{Of: cells, Dirs: ways}, to)
		}
	}
	return cells, true
}

// isSlide reports whether a leg is one or more like hops over the same cells.
func isSlide(leg Leg) bool {
	if len(leg.Hops) != 2 {
		return false
	}
	gap, last := leg.Hops[0], leg.Hops[1]
	return gap.Loop && gap.Times == nil && !last.Loop && gap.Dir == last.Dir &&
		pointwise(gap.To) && reflect.DeepEqual(gap.To, last.To)
}

package plan

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// forkProof proves that the ways of doing a tail are different moves. It accepts
// one choice on any path through the tail, of a cell that is then filled or emptied
// for good. A walk to that cell is rewritten as a Pick from the set of cells it can
// reach, which can be counted at once.
type forkProof struct {
	*planner
	// forked says that a choice has been made, and picked that it was of a cell and not of a jump.
	forked, picked bool
	// deferred says that a capture waits for the end of the move.
	deferred bool
	maxWays  int
	// ends is where the choice of a cell can end, from each cell.
	ends []core.CellSet
}

// bookkeeping is the effects that the proof allows outside its one choice: they
// move neither the cursor nor a piece, and fill no cell. MayFail is there for
// conditions on numbers that may have no value.
const bookkeeping = core.Reads | core.MayFail | core.Captures | core.AltersPieces |
	core.WritesMarks | core.WritesCounters | core.WritesTurn | core.WritesTaken | core.WritesSlots | core.WritesLabel

func isBookkeeping(action core.Action) bool {
	return Deterministic(action) && core.EffectsOf(action).Within(bookkeeping)
}

// sequence rewrites some steps, and reports whether the proof holds for them.
func (f *forkProof) sequence(steps []core.Action) (done []core.Action, ok bool) {
	for len(steps) > 0 {
		var next []core.Action
		next, steps, ok = f.step(steps)
		if !ok {
			return nil, false
		}
		done = append(done, next...)
	}
	return done, true
}

// step rewrites the first of some steps, or the first few.
func (f *forkProof) step(steps []core.Action) (done, rest []core.Action, ok bool) {
	if isBookkeeping(steps[0]) {
		f.deferred = f.deferred || has(steps[0], core.WritesTaken)
		// A capture after the choice could empty the cell whichever is picked.
		return steps[:1], steps[1:], !f.picked || !has(steps[0], core.RemovesPieces)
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
		f.deferred, f.maxWays = f.deferred || other.deferred, max(f.maxWays, other.maxWays)
		return []core.Action{core.Else{At: a.At, First: first, Second: second}}, steps[1:], firstOK && secondOK
	default: // It is accepted only as the start of a walk.
	}
	return f.pick(steps)
}

func (f *forkProof) branch(action core.Action) (core.Action, bool) {
	steps, ok := f.sequence(core.Flatten(action))
	return core.Sequence{Steps: steps}, ok
}

// pick rewrites a walk to a cell, and the Put or Capture that follows it.
func (f *forkProof) pick(steps []core.Action) (done, rest []core.Action, ok bool) {
	end := slices.IndexFunc(steps, func(a core.Action) bool { return has(a, core.WritesPieces) })
	if f.forked || f.deferred || end <= 0 || has(core.Sequence{Steps: steps[:end]}, core.WritesLabel) {
		return nil, nil, false
	}
	cells, most, ok := f.reach(steps[:end])
	if !ok {
		return nil, nil, false
	}
	f.forked, f.picked, f.maxWays = true, true, most

	switch effect := steps[end].(type) {
	case core.Put:
		cells = core.Intersect(cells, core.Vacant{})
		ok = !effect.Stacks
		if effect.FromHand {
			done = append(done, core.Check{Cond: inHand(effect.Piece)})
		}
	case core.Capture:
		ok = core.Is[core.Cursor](effect.Cells) && !effect.Later && !f.bound(cells).May(core.NoPiece)
	default:
		ok = false
	}
	return append(done, core.Pick{From: cells}, steps[end]), steps[end+1:], ok
}

// reach returns the cells where a walk from the cursor can end, and a bound on
// their number.
func (f *forkProof) reach(walk []core.Action) (cells core.Set, most int, ok bool) {
	if !facesFirst(walk[0]) {
		return nil, 0, false
	}
	paths, rest := f.extendAll([]path{{heading: core.NoDir}}, walk)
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
	turns := core.Is[core.Face](action) || core.Is[core.Go](action)
	return turns && !core.OwnEffects(action).Has(core.ReadsHeading) || core.Is[core.Pick](action)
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
		to, dirs := facing(hop.Dir, hop.To), core.Fixed{hop.Dir}
		switch {
		case hop.Times != nil || has(to, core.ReadsCursor|core.ReadsMoves):
			return nil, false
		case hop.Loop:
			cells = core.Unite(cells, core.Run{From: cells, Through: to, Dirs: dirs})
		default:
			cells = core.Intersect(core.Beside{Of: cells, Dirs: dirs}, to)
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

package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// NeverRevisits reports whether a loop with this body can neither go round in a
// circle nor reach one state by many routes. That is so if a round is one link
// straight on, or if it captures a piece and places none.
func NeverRevisits(prog *core.Program, layout *Layout, body core.Action) bool {
	steps := core.Flatten(body)
	if GoesAhead(body) {
		return layout.allStraight()
	}
	const replenishes = core.AddsPieces | core.AltersPieces | core.WritesTaken
	if effectsBesides(body, core.Is[core.Capture]).Has(replenishes) || !hasStep[core.Land](body) {
		return false
	}
	for i := 1; i < len(steps); i++ {
		hop, hops := steps[i-1].(core.Go)
		capture, captures := steps[i].(core.Capture)
		if hops && captures && capture.Cells == (core.Cursor{}) &&
			!BoundOf(prog, prog.Board.All(), hop.To).May(core.NoPiece) && (!capture.Later || excludesTaken(hop.To)) {
			return true
		}
	}
	return false
}

// GoesAhead reports whether an action only follows one link of the heading.
func GoesAhead(action core.Action) bool {
	steps := core.Flatten(action)
	return len(steps) == 1 && core.Is[core.Go](steps[0]) && steps[0].(core.Go).Dirs == (core.Ahead{})
}

// excludesTaken reports whether a set plainly has no cell that is Taken.
func excludesTaken(set core.Set) bool {
	switch s := set.(type) {
	case core.Intersection:
		return excludesTaken(s.A) || excludesTaken(s.B)
	case core.Difference:
		return s.B == (core.Taken{}) || excludesTaken(s.A)
	default:
		return false
	}
}

// allStraight reports whether every direction that has links is straight.
func (l *Layout) allStraight() bool {
	for dir, offsets := range l.Offsets {
		if len(offsets) > 0 && !l.Straight(core.Dir(dir)) {
			return false
		}
	}
	return true
}

// LookAhead returns the first of some steps. If they begin a jump, it also tests
// the cell beyond the victim, so that no capture is made only to be undone.
func LookAhead(layout *Layout, steps []core.Action) core.Action {
	if len(steps) < 3 || !layout.allStraight() {
		return steps[0]
	}
	first, hops := steps[0].(core.Go)
	capture, captures := steps[1].(core.Capture)
	beyond, goesOn := steps[2].(core.Go)
	if hops && captures && goesOn && capture.Cells == (core.Cursor{}) && beyond.Dirs == (core.Ahead{}) && ByContent(beyond.To) {
		first.To = core.Intersection{A: first.To, B: core.Beside{Of: beyond.To, Dirs: core.Reversed{Of: core.Ahead{}}}}
		return first
	}
	return steps[0]
}

// MaxWalkLinks bounds the Go actions of a Walk, and maxWalkStates those times the board's links.
const MaxWalkLinks, maxWalkStates = 12, 20_000

// Walk returns the first of some steps if they only steer the cursor, round a loop that may meet
// itself, by the board's shape and by sets that are the same all the way. Otherwise it returns nil.
func Walk(prog *core.Program, layout *Layout, steps []core.Action) []core.Action {
	if !facesFirst(steps[0]) {
		return nil
	}
	if end := slices.IndexFunc(steps, func(a core.Action) bool { return !isWalk(a) }); end >= 0 {
		steps = steps[:end]
	}
	links, circles := 0, false
	core.Each(core.Sequence{Steps: steps}, func(a core.Action) {
		loop, isLoop := a.(core.Repeat)
		links, circles = links+oneIf(core.Is[core.Go](a)), circles || isLoop && !NeverRevisits(prog, layout, loop.Body)
	})
	if !circles || links > MaxWalkLinks || links*len(layout.Bit)*len(layout.Offsets) > maxWalkStates {
		return nil
	}
	return steps
}

func isWalk(action core.Action) bool {
	switch a := action.(type) {
	case core.Face:
		return true
	case core.Go:
		return !has(a.To, core.ReadsCursor|core.ReadsHeading|core.ReadsMoves)
	case core.Check:
		return core.EffectsOf(a.Cond).Within(core.ReadsCursor | core.ReadsHeading)
	case core.Sequence, core.Choice, core.Repeat:
		return all(slices.Concat(branches(a)...), isWalk)
	default:
		return false
	}
}

// floods reports whether a line repeats quiet steps or hops, may stop anywhere and
// leaves no trace on its way, so that a move is just its two ends.
func (p *planner) floods(line *Line) bool {
	if line.loop == nil || len(line.rest) != 1 || !p.neverCaptures(line) || p.leavesTraces(line) || p.prog.NullMoves {
		return false
	}
	quiet := func(h Hop) bool { return !h.Loop && ByContent(h.To) && !slices.Contains(p.layout.Offsets[h.Dir], 0) }
	return core.Is[core.Repeat](line.rest[0]) && all(line.Legs, func(leg Leg) bool {
		return (len(leg.Hops) == 1 || len(leg.Hops) == 2) && all(leg.Hops, quiet)
	})
}

// leavesTraces reports whether the cells that a line's piece passes through can matter.
func (p *planner) leavesTraces(line *Line) bool {
	return engine.ReadsVisited(p.prog, p.prog.Pieces[line.Piece].Owner, line.Line) ||
		slices.ContainsFunc(p.prog.Markers, func(m core.Marker) bool { return m.Lifetime == core.UntilMoved })
}

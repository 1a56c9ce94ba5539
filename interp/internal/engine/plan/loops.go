package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// NeverRevisits reports whether a loop with this body can neither go round in a
// circle nor reach one state by many routes. That is so if a round is one link
// straight on, or if it captures a piece and places none.
func NeverRevisits(prog *core.Program, layout *Layout, body core.Action) bool {
	steps := flatten(body)
	if len(steps) == 1 {
		hop, ok := steps[0].(core.Go)
		if ok && hop.Dirs == (core.Ahead{}) {
			return layout.allStraight()
		}
	}
	if core.Contains[core.Put](body) || core.Contains[core.Change](body) || core.Contains[core.Fill](body) ||
		!slices.ContainsFunc(steps, isLand) {
		return false
	}
	for i := 1; i < len(steps); i++ {
		hop, hops := steps[i-1].(core.Go)
		capture, captures := steps[i].(core.Capture)
		if hops && captures && capture.Cells == (core.Cursor{}) &&
			!BoundOf(prog, prog.Board.All(), hop.To).May(core.NoPiece) && (!capture.Later || sparesTaken(hop.To)) {
			return true
		}
	}
	return false
}

func isLand(a core.Action) bool {
	_, ok := a.(core.Land)
	return ok
}

// sparesTaken reports whether a set plainly has no cell that is Taken.
func sparesTaken(set core.Set) bool {
	switch s := set.(type) {
	case core.Intersection:
		return sparesTaken(s.A) || sparesTaken(s.B)
	case core.Difference:
		return s.B == (core.Taken{}) || sparesTaken(s.A)
	}
	return false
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
// the cell beyond the prey, so that no capture is made only to be undone.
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

// roams reports whether a line repeats quiet steps or hops, may stop anywhere and
// leaves no trace on its way, so that a move is just its two ends.
func (p *planner) roams(line *Line) bool {
	if line.loop == nil || len(line.rest) != 1 || !p.neverCaptures(line) || p.leavesTraces() || p.prog.NullMoves {
		return false
	}
	_, mayStop := line.rest[0].(core.Repeat)
	return mayStop && !slices.ContainsFunc(line.Legs, func(leg Leg) bool {
		return len(leg.Hops) == 0 || len(leg.Hops) > 2 || slices.ContainsFunc(leg.Hops, func(h Hop) bool {
			return h.Loop || !ByContent(h.To) || slices.Contains(p.layout.Offsets[h.Dir], 0)
		})
	})
}

// leavesTraces reports whether the cells that a piece passes through can matter.
func (p *planner) leavesTraces() bool {
	for _, tree := range p.prog.Trees() {
		if core.Contains[core.Visited](tree) {
			return true
		}
	}
	return slices.ContainsFunc(p.prog.Markers, func(m core.Marker) bool { return m.Lifetime == core.UntilMoved })
}

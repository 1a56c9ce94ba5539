package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// irregular returns a test for the legs of a line that no kernel runs: loops
// other than a plain slide along a straight direction, and legs that may end
// where they began or capture nothing when they say so.
func (p *planner) irregular(line *Line) func(Leg) bool {
	return func(leg Leg) bool {
		if leg.Put != nil {
			return false
		}
		if p.shape(leg.Target()).May(line.Piece) {
			return true
		}
		for _, hop := range leg.Hops {
			if !hop.Capture {
				continue
			}
			if prey := p.shape(hop.To); hop.Later || prey.May(core.NoPiece) || prey.May(line.Piece) && !p.straight(leg) {
				return true
			}
		}
		if !leg.Loops() {
			return false
		}
		gap := leg.Hops[0]
		passesOwn := gap.Times == nil && p.shape(gap.To).May(line.Piece)
		return len(leg.Hops) != 2 || !p.straight(leg) || passesOwn || !readsOnlyHere(gap.Times)
	}
}

// straight reports whether all of a leg's hops go one straight way.
func (p *planner) straight(leg Leg) bool {
	return !slices.ContainsFunc(leg.Hops, func(h Hop) bool { return h.Dir != leg.Heading() || !p.layout.Straight(h.Dir) })
}

// readsOnlyHere reports whether a number needs no more of a move than Here.
func readsOnlyHere(n core.Number) bool {
	return !core.Any(n, func(n core.Node) bool {
		_, here := n.(core.Here)
		return !here && len(core.Children(n)) == 0 && !shared(n)
	})
}

// Movers returns a set that holds every piece from which the line gives a move.
func (l *Line) Movers() core.Set {
	if l.Legs == nil || l.Line.FromHand {
		return l.Sources
	}
	able := core.Nowhere
	for _, leg := range l.Legs {
		if leg.Anywhere != nil {
			return l.Sources
		}
		// Walk the leg backwards: starts is where the rest of it can begin.
		var starts core.Set
		for _, hop := range slices.Backward(leg.Hops) {
			to, back := facing(hop.Dir, hop.To), core.Reversed{Of: core.Fixed{hop.Dir}}
			if starts != nil {
				to = core.Intersect(to, starts)
			}
			if hop.Loop {
				to = core.Unite(to, core.Run{From: to, Through: facing(hop.Dir, hop.To), Dirs: back})
				starts = core.Unite(starts, core.Beside{Of: to, Dirs: back})
			} else {
				starts = core.Beside{Of: to, Dirs: back}
			}
		}
		able = core.Unite(able, starts)
	}
	return core.Intersect(l.Sources, able)
}

// facing returns a set as it is with a given heading.
func facing(dir core.Dir, set core.Set) core.Set {
	if !ReadsHeading(set) {
		return set
	}
	return core.Along{Dirs: core.Fixed{dir}, Of: set}
}

package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// setwise reports whether a leg of a piece is one that a kernel runs. None runs a
// loop other than a plain slide in a straight direction, or a leg that may end where
// it began or capture nothing when it says so.
func (p *planner) setwise(leg Leg, piece core.PieceID) bool {
	if leg.Put != nil {
		return true
	}
	if p.bound(leg.Target()).May(piece) {
		return false
	}
	for _, hop := range leg.Hops {
		if !hop.Capture {
			continue
		}
		if victim := p.bound(hop.To); hop.Later || victim.May(core.NoPiece) || victim.May(piece) && !p.straight(leg) {
			return false
		}
	}
	if !leg.Loops() {
		return true
	}
	gap := leg.Hops[0]
	passesOwn := gap.Times == nil && p.bound(gap.To).May(piece)
	// The length of a counted slide may depend on the piece's cell, and on no more of the move.
	return len(leg.Hops) == 2 && p.straight(leg) && !passesOwn && !has(gap.Times, perPiece&^core.ReadsHere)
}

// straight reports whether all of a leg's hops go in one straight direction.
func (p *planner) straight(leg Leg) bool {
	return all(leg.Hops, func(h Hop) bool { return h.Dir == leg.Heading() && p.layout.Straight(h.Dir) })
}

// Movers returns a set that holds every piece from which the line gives a move.
func (l *Line) Movers() core.Set {
	if l.Legs == nil || l.OffBoard() {
		return l.Sources
	}
	// Each leg of fixed length is a part of its own, which a kernel can match as one pattern.
	near, far := core.Nowhere, core.Nowhere
	for _, leg := range l.Legs {
		if leg.Anywhere != nil {
			return l.Sources
		}
		// Walk the leg backwards: starts is where the rest of it can begin.
		var starts core.Set
		for i, hop := range slices.Backward(leg.Hops) {
			if i == len(leg.Hops)-2 && isSlide(Leg{Hops: leg.Hops[i:]}) {
				continue // A slide can be made if its shortest can.
			}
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
		if leg.Loops() || !ByContent(l.Sources) {
			far = core.Unite(far, starts)
		} else {
			near = core.Unite(near, core.Intersect(l.Sources, starts))
		}
	}
	return core.Unite(near, core.Intersect(l.Sources, far))
}

// facing returns a set as it is with a given heading.
func facing(dir core.Dir, set core.Set) core.Set {
	if !ReadsHeading(set) {
		return set
	}
	return core.Along{Dirs: core.Fixed{dir}, Of: set}
}

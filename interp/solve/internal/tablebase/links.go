package tablebase

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// link is a step as it applies to entries. It leads from a near entry to a far
// one: with the move or, if it is reversed, against it.
type link struct {
	// shape is what the near placement must hold, and lanes is where the lone
	// piece must be.
	shape pattern.Shape
	lanes pattern.Cells
	// lands is the far lane, if the lone piece moves.
	lands pattern.Cells
	// change is the difference between the placements, and images is what each
	// symmetry makes of the major kind's part in it.
	change pattern.Board
	far    *pattern.Phase
	// wary says that the move needs more than the shape: its guard must hold, and
	// none of its rivals, the moves of higher priority, may be possible.
	wary, reversed bool
	step           *pattern.Step
	rivals         []*link
	images         [pattern.MaxSymmetries]pattern.Cells
}

// carry returns the far lanes for some near ones.
func (k *link) carry(lanes pattern.Cells) pattern.Cells {
	if k.lands != 0 {
		return k.lands
	}
	return lanes
}

// tier is the moves of one priority.
type tier struct {
	priority core.Priority
	// quiet moves stay in the layer, and exits leave it.
	quiet, exits []*link
}

// web is links filed under a cell that they need a piece on.
type web struct {
	byCell [pattern.MaxCells][]*link
	loose  []*link
	// placed and lanes are the cells with links that need there a piece of the
	// placement, and the lone piece.
	placed, lanes pattern.Cells
}

func (w *web) add(k *link) {
	var anchor core.Cell
	switch needed := k.shape.Contents.Occupied(); {
	case k.lands != 0:
		anchor = k.lanes.First()
		w.lanes |= k.lanes
	case needed != 0:
		anchor = needed.First()
		w.placed |= pattern.Only(anchor)
	default:
		w.loose = append(w.loose, k)
		return
	}
	w.byCell[anchor] = append(w.byCell[anchor], k)
}

// anchors returns the cells whose links may apply to some lanes of a placement.
func (w *web) anchors(placement pattern.Board, lanes pattern.Cells) pattern.Cells {
	return placement.Occupied()&w.placed | lanes&w.lanes
}

// moves is the links of one phase.
type moves struct {
	tiers []tier
	// onward holds the quiet moves from the phase. Those into it are reversed, and
	// in own if its player made them, or else in theirs.
	onward, own, theirs web
}

// linkUp returns the moves of each phase.
func (l *layout) linkUp() []moves {
	all := make([]moves, len(l.Phases))
	for _, phase := range l.Phases {
		m := &all[phase.Index]
		var quiet, rivals []*link
		for i := range phase.Steps {
			step := &phase.Steps[i]
			if len(m.tiers) == 0 || m.tiers[len(m.tiers)-1].priority != step.Priority {
				m.tiers, rivals = append(m.tiers, tier{priority: step.Priority}), slices.Clone(quiet)
			}
			tier := &m.tiers[len(m.tiers)-1]
			forward := l.link(step, step.Shape.Contents, step.To, rivals)
			if step.To == nil || step.To.Layer != l.Layer || step.To.Index < 0 {
				tier.exits = append(tier.exits, forward)
				continue
			}
			tier.quiet, quiet = append(tier.quiet, forward), append(quiet, forward)
			m.onward.add(forward)

			backward := l.link(step, step.Shape.Contents.Xor(step.Change), phase, rivals)
			if backward.reversed = true; step.To.Turn == phase.Turn {
				all[step.To.Index].own.add(backward)
			} else {
				all[step.To.Index].theirs.add(backward)
			}
		}
	}
	return all
}

// link returns a step as seen from the side where its cells have some contents.
func (l *layout) link(step *pattern.Step, near pattern.Board, far *pattern.Phase, rivals []*link) *link {
	k := &link{step: step, far: far, rivals: rivals, lanes: 1, wary: step.Guard != pattern.Always || len(rivals) > 0}
	beyond := near.Xor(step.Change)
	if l.lone != pattern.Empty {
		leaves, lands := near.Holding(l.lone), beyond.Holding(l.lone)
		near, beyond = near.Without(leaves), beyond.Without(lands)
		switch leaves.Count() {
		case 0:
			k.lanes = ^step.Shape.Cells
		case 1:
			k.lanes, k.lands = leaves, lands
		default:
			k.lanes = 0
		}
	}
	k.shape, k.change = pattern.Shape{Cells: step.Shape.Cells, Contents: near}, near.Xor(beyond)
	for i, symmetry := range l.symmetries {
		k.images[i] = symmetry.Of(l.majors(near) ^ l.majors(beyond))
	}
	return k
}

// where returns those of some lanes of a placement in which a condition holds.
func (s *solver) where(cond pattern.Node, placement pattern.Board, lanes pattern.Cells) pattern.Cells {
	switch {
	case lanes == 0 || cond == pattern.Never:
		return 0
	case s.lone != pattern.Empty:
		return s.rules.Where(cond, placement, s.lone, lanes)
	case s.rules.Holds(cond, placement):
		return lanes
	}
	return 0
}

// possible returns those of some lanes in which a forward link's step can be
// made, priorities aside.
func (s *solver) possible(k *link, placement pattern.Board, lanes pattern.Cells) pattern.Cells {
	if lanes &= k.lanes; lanes == 0 || !k.shape.Matches(placement) {
		return 0
	}
	if k.step.Guard == pattern.Always {
		return lanes
	}
	return s.where(k.step.Guard, placement, lanes)
}

// legal returns those of some near lanes, which have a wary link's shape, for
// which its move is legal. An exit that outranks it needs no test: a position
// that has one, and no quiet move to match it, is never open.
func (s *solver) legal(k *link, placement pattern.Board, lanes pattern.Cells) pattern.Cells {
	movers := lanes
	if k.reversed {
		placement, movers = placement.Xor(k.change), k.carry(lanes)
	}
	movers = s.where(k.step.Guard, placement, movers)
	for _, rival := range k.rivals {
		movers &^= s.possible(rival, placement, movers)
	}
	if k.lands != 0 && movers != 0 {
		return lanes
	}
	return movers
}

package tablebase

import (
	"slices"
	"unsafe"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// edge is a step as it applies to entries. It leads from a near entry to a far one:
// as a move or, if it is reversed, as an unmove.
type edge struct {
	// cube is what the near placement must hold, and lanes is where the sliced
	// piece must be.
	cube  pattern.Cube
	lanes pattern.Cells
	// lands is the far lane, if the sliced piece moves.
	lands pattern.Cells
	// change is the difference between the placements, and images is what each
	// symmetry makes of the primary piece's part in it.
	change pattern.Board
	far    *pattern.Phase
	// conditional says that the move needs more than the cube: its guard must hold,
	// and none of the outranking moves, those of higher priority, may be possible.
	conditional, reversed bool
	step                  *pattern.Step
	outranking            []*edge
	images                [pattern.MaxSymmetries]pattern.Cells
}

// farLanes returns the far lanes for some near ones.
func (e *edge) farLanes(lanes pattern.Cells) pattern.Cells {
	if e.lands != 0 {
		return e.lands
	}
	return lanes
}

// level is the moves of one priority.
type level struct {
	priority core.Priority
	// quiet moves stay in the layer, and conversions leave it.
	quiet, conversions []*edge
}

// moveIndex files each edge under its anchor, a cell that it needs a piece on.
type moveIndex struct {
	byCell     [pattern.MaxCells][]*edge
	unanchored []*edge
	// placed and lanes are the cells that anchor an edge by a piece of the
	// placement, and by the sliced piece.
	placed, lanes pattern.Cells
}

func (x *moveIndex) add(e *edge) {
	var anchor core.Cell
	switch needed := e.cube.Contents.Occupied(); {
	case e.lands != 0:
		anchor = e.lanes.First()
		x.lanes |= e.lanes
	case needed != 0:
		anchor = needed.First()
		x.placed |= pattern.Only(anchor)
	default:
		x.unanchored = append(x.unanchored, e)
		return
	}
	x.byCell[anchor] = append(x.byCell[anchor], e)
}

// anchors returns the cells whose edges may apply to some lanes of a placement.
func (x *moveIndex) anchors(placement pattern.Board, lanes pattern.Cells) pattern.Cells {
	return placement.Occupied()&x.placed | lanes&x.lanes
}

// phaseMoves is the edges of one phase.
type phaseMoves struct {
	levels []level
	// forward holds the quiet moves from the phase. Those into it are unmoves: its own
	// player's, after an extra turn, or else the opponent's.
	forward, ownUnmoves, opponentUnmoves moveIndex
}

// edgeBytes returns about the memory of indexMoves: a move and an unmove for each step.
func (l *layout) edgeBytes() (bytes uint64) {
	for _, phase := range l.Phases {
		bytes += 2 * uint64(len(phase.Steps)) * uint64(unsafe.Sizeof(edge{}))
	}
	return bytes
}

// indexMoves returns the moves of each phase.
func (l *layout) indexMoves() []phaseMoves {
	all := make([]phaseMoves, len(l.Phases))
	for _, phase := range l.Phases {
		m := &all[phase.Index]
		var quiet, outranking []*edge
		for i := range phase.Steps {
			step := &phase.Steps[i]
			if len(m.levels) == 0 || m.levels[len(m.levels)-1].priority != step.Priority {
				m.levels, outranking = append(m.levels, level{priority: step.Priority}), slices.Clone(quiet)
			}
			last := &m.levels[len(m.levels)-1]
			forward := l.newEdge(step, step.Cube.Contents, step.To, outranking)
			if step.To == nil || step.To.Layer != l.Layer || step.To.Index < 0 {
				last.conversions = append(last.conversions, forward)
				continue
			}
			last.quiet, quiet = append(last.quiet, forward), append(quiet, forward)
			m.forward.add(forward)

			backward := l.newEdge(step, step.Cube.Contents.Xor(step.Change), phase, outranking)
			backward.reversed = true
			if step.To.Turn == phase.Turn {
				all[step.To.Index].ownUnmoves.add(backward)
			} else {
				all[step.To.Index].opponentUnmoves.add(backward)
			}
		}
	}
	return all
}

// newEdge returns a step as seen from the side where its cells have some contents.
func (l *layout) newEdge(step *pattern.Step, near pattern.Board, far *pattern.Phase, outranking []*edge) *edge {
	e := &edge{step: step, far: far, outranking: outranking, lanes: 1, conditional: step.Guard != pattern.True || len(outranking) > 0}
	beyond := near.Xor(step.Change)
	if l.sliced != pattern.Empty {
		leaves, lands := near.Holding(l.sliced), beyond.Holding(l.sliced)
		near, beyond = near.Without(leaves), beyond.Without(lands)
		switch leaves.Count() {
		case 0:
			e.lanes = ^step.Cube.Cells
		case 1:
			e.lanes, e.lands = leaves, lands
		default:
			e.lanes = 0
		}
	}
	e.cube, e.change = pattern.Cube{Cells: step.Cube.Cells, Contents: near}, near.Xor(beyond)
	for i, symmetry := range l.symmetries {
		e.images[i] = symmetry.Of(l.primaryCells(near) ^ l.primaryCells(beyond))
	}
	return e
}

// where returns those of some lanes of a placement in which a condition holds.
func (s *solver) where(cond pattern.Diagram, placement pattern.Board, lanes pattern.Cells) pattern.Cells {
	switch {
	case lanes == 0 || cond == pattern.False:
		return 0
	case s.sliced != pattern.Empty:
		return s.rules.Where(cond, placement, s.sliced, lanes)
	case s.rules.Holds(cond, placement):
		return lanes
	}
	return 0
}

// possible returns those of some lanes in which a forward edge's step can be
// made, priorities aside.
func (s *solver) possible(e *edge, placement pattern.Board, lanes pattern.Cells) pattern.Cells {
	lanes &= e.lanes
	if lanes == 0 || !e.cube.Matches(placement) {
		return 0
	}
	if e.step.Guard == pattern.True {
		return lanes
	}
	return s.where(e.step.Guard, placement, lanes)
}

// legal returns those of some near lanes, which match a conditional edge's cube, for
// which its move is legal. A conversion that outranks it needs no test: a position
// that has one, and no quiet move to match it, is never open.
func (s *solver) legal(e *edge, placement pattern.Board, lanes pattern.Cells) pattern.Cells {
	movers := lanes
	if e.reversed {
		placement, movers = placement.Xor(e.change), e.farLanes(lanes)
	}
	movers = s.where(e.step.Guard, placement, movers)
	for _, other := range e.outranking {
		movers &^= s.possible(other, placement, movers)
	}
	if e.lands != 0 && movers != 0 {
		return lanes
	}
	return movers
}

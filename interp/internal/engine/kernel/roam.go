package kernel

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// roamLane finds where a piece can get to by any number of quiet steps or hops.
// Only the last landing matters, so it is a flood over the board without the piece.
type roamLane[R rest] struct {
	way    int32
	pieces int
	piece  pieceRegisters
	// operands are the sets that the legs test, and hops the legs from each cell.
	operands []cells[R]
	hops     [][]hop
}

// hop is one leg from one cell. A step passes over the cell that it lands on.
type hop struct {
	over, to       int
	overSet, toSet int
}

func (b *laneBuilder[R]) addRoam(legs []plan.Leg) {
	lane := roamLane[R]{
		way: b.addWay(b.wayOf(legs[0], lookingUp)), pieces: b.pieces, piece: b.way.piece,
		hops: make([][]hop, len(b.layout.Cell)),
	}
	var known []core.Set
	operand := func(s core.Set) int {
		i := slices.IndexFunc(known, func(k core.Set) bool { return reflect.DeepEqual(k, s) })
		if i < 0 {
			i, known, lane.operands = len(known), append(known, s), append(lane.operands, b.set(s, core.NoDir))
		}
		return i
	}
	board := b.prog.Board
	for _, leg := range legs {
		overSet, toSet := operand(leg.Hops[0].To), operand(leg.Target())
		for from, overs := range board.Directions[leg.Hops[0].Dir].Links {
			for _, over := range overs {
				tos := []core.Cell{over}
				if len(leg.Hops) > 1 {
					tos = board.Directions[leg.Heading()].Links[over]
				}
				for _, to := range tos {
					hops := &lane.hops[b.layout.Bit[from]]
					*hops = append(*hops, hop{b.layout.Bit[over], b.layout.Bit[to], overSet, toSet})
				}
			}
		}
	}
	b.line.lanes.roams = append(b.line.lanes.roams, lane)
}

// roam returns the cells that the piece on a cell can get to.
func (g *game[R]) roam(l *roamLane[R], from int) set[R] {
	start := one[R](from)
	g.toggle(l.piece, start)
	sets := g.spare[:0]
	for _, operand := range l.operands {
		sets = append(sets, operand(g))
	}
	g.spare = sets
	g.toggle(l.piece, start)

	reached := start
	for front := start; !front.Empty(); {
		var next set[R]
		for _, h := range l.hops[front.First()] {
			if sets[h.overSet].Has(h.over) && sets[h.toSet].Has(h.to) {
				next = next.Or(one[R](h.to))
			}
		}
		front, reached = front.Others().Or(next.Except(reached)), reached.Or(next)
	}
	return reached.Except(start)
}

package kernel

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// floodGen finds where a piece can get to by any number of quiet steps or hops.
// Only the last landing matters, so it is a flood over the board without the piece.
type floodGen[R rest] struct {
	piece pieceRegisters
	// operands are the sets that the legs test, and hops the legs from each cell.
	operands []setFunc[R]
	hops     [][]hop
}

// hop is one leg from one cell. A step passes over the cell that it lands on.
type hop struct {
	over, to       int
	overSet, toSet int
}

func (b *genBuilder[R]) addFlood(legs []plan.Leg) {
	gen := &floodGen[R]{piece: b.class.piece, hops: make([][]hop, len(b.layout.Cell))}
	var known []core.Set
	operand := func(s core.Set) int {
		i := slices.IndexFunc(known, func(k core.Set) bool { return reflect.DeepEqual(k, s) })
		if i < 0 {
			i, known, gen.operands = len(known), append(known, s), append(gen.operands, b.set(s, core.NoDir))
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
					hops := &gen.hops[b.layout.Bit[from]]
					*hops = append(*hops, hop{b.layout.Bit[over], b.layout.Bit[to], overSet, toSet})
				}
			}
		}
	}
	class, pieces := b.addClass(b.classOf(legs[0], tableClass)), b.pieces
	b.generators = append(b.generators, func(m *machine[R]) {
		for left := m.regs[pieces]; !left.Empty(); left = left.Others() {
			if landings := m.floodMoves(gen, left.First()); !landings.Empty() {
				m.addBatch(class, landings, 1)
				m.batches[len(m.batches)-1].from = int32(left.First())
			}
		}
	})
}

// floodMoves returns the cells that the piece on a cell can get to.
func (m *machine[R]) floodMoves(gen *floodGen[R], from int) bitboard[R] {
	start := singleton[R](from)
	m.toggle(gen.piece, start)
	sets := m.spare[:0]
	for _, operand := range gen.operands {
		sets = append(sets, operand(m))
	}
	m.spare = sets
	m.toggle(gen.piece, start)

	var reached bitboard[R]
	reached.Flip(from)
	m.queue = append(m.queue[:0], from)
	for i := 0; i < len(m.queue); i++ {
		for _, h := range gen.hops[m.queue[i]] {
			if sets[h.overSet].Holds(h.over) && sets[h.toSet].Holds(h.to) && !reached.Holds(h.to) {
				reached.Flip(h.to)
				m.queue = append(m.queue, h.to)
			}
		}
	}
	return reached.Except(start)
}

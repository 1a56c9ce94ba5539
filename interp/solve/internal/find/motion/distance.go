package motion

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// Infinite is the distance to a cell that cannot be reached.
const Infinite = 1 << 14

// TravelsOnly reports whether a kind of piece gets to a cell only by its owner's moves,
// one piece a move: along its own lines or, if MayBePlaced, from off the board.
func (a *Analysis) TravelsOnly(piece core.PieceID) bool {
	return !a.movesOthers && !a.effects[piece].createdIrregularly &&
		!slices.ContainsFunc(a.effects, func(may pieceEffects) bool { return may.becomes.Has(piece) })
}

// MayBePlaced reports whether a move may put a kind of piece on the board, given how
// many are in hand now.
func (a *Analysis) MayBePlaced(piece core.PieceID, inHand int) bool {
	may := a.effects[piece]
	return may.created || may.dropped && (inHand > 0 || a.refills(Holding(piece)))
}

// MoveGraph says, for each cell, from which cells a kind of piece may come to it in
// one move.
type MoveGraph []core.CellSet

// MoveGraph returns the moves of a piece on a board where nothing is in its way. With only
// the first leg of each it bounds nothing, but tells near from far where a chain of jumps
// could lead anywhere.
func (a *Analysis) MoveGraph(piece core.PieceID, firstLegOnly bool) MoveGraph {
	graph := make(MoveGraph, len(a.Program.Board.Points))
	for _, line := range a.Lines {
		if line.Piece != piece || !core.EffectsOf(line.Line.Action).Has(core.MovesPieces) {
			continue
		}
		if line.Legs == nil || !firstLegOnly && !atMostOnce(line.Line.Action, core.MovesPieces) {
			return slices.Repeat(MoveGraph{a.board}, len(graph))
		}
		for _, leg := range line.Legs {
			bounds := a.bounds(leg)
			for to := range bounds.landings.Anywhere().Cells() {
				graph[to] = graph[to].Or(bounds.origins(to))
			}
		}
	}
	return graph
}

// Distances returns how many moves it takes from each cell to one.
func (g MoveGraph) Distances(to core.Cell) []int16 {
	moves := slices.Repeat([]int16{Infinite}, len(g))
	reached := core.SetOf(to)
	for front, n := reached, int16(0); !front.Empty(); n++ {
		var next core.CellSet
		for cell := range front.Cells() {
			moves[cell], next = n, next.Or(g[cell])
		}
		front = next.Except(reached)
		reached = reached.Or(front)
	}
	return moves
}

// legBounds is a leg, with what its cells may be.
type legBounds struct {
	plan.Leg
	board    *core.Board
	hops     []plan.ContentBound
	open     []core.CellSet // the cells that each hop may end on
	landings plan.ContentBound
}

func (a *Analysis) bounds(leg plan.Leg) legBounds {
	b := legBounds{Leg: leg, board: a.Program.Board, landings: a.bound(leg.Target())}
	for _, hop := range leg.Hops {
		bound := a.bound(hop.To)
		b.hops, b.open = append(b.hops, bound), append(b.open, bound.Anywhere())
	}
	return b
}

// origins returns the cells from which the leg may lead to a cell.
func (b *legBounds) origins(to core.Cell) core.CellSet {
	if b.Anywhere != nil {
		return b.board.All()
	}
	return b.back(core.SetOf(to), 0, len(b.Hops))
}

// back returns where the cursor may have been before the hops from first up to
// end, if it is on one of some cells after them.
func (b *legBounds) back(cells core.CellSet, first, end int) core.CellSet {
	for i := end - 1; i >= first; i-- {
		hop := b.Hops[i]
		reverse := b.board.Directions[hop.Dir].Opposite
		ends := cells.And(b.open[i])
		if hop.Loop {
			cells = cells.Or(b.board.Beside(ends.Or(b.board.Flood(ends, b.open[i], reverse)), reverse))
		} else {
			cells = b.board.Beside(ends, reverse)
		}
	}
	return cells
}

package motion

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// Never is the distance to a cell that cannot be reached.
const Never = 1 << 14

// Walks reports whether a kind of piece gets to a cell only by its owner's moves,
// one piece a move: along its own lines or, if Placed, from off the board.
func (s *Survey) Walks(piece core.PieceID) bool {
	return !s.grabs && !s.fates[piece].conjured &&
		!slices.ContainsFunc(s.fates, func(f fate) bool { return f.becomes.Has(piece) })
}

// Placed reports whether a move may put a kind of piece on the board, given how
// many are in hand now.
func (s *Survey) Placed(piece core.PieceID, inHand int) bool {
	f := s.fates[piece]
	return f.created || f.dropped && (inHand > 0 || s.refills(Holding(piece)))
}

// Gait says, for each cell, from which cells a kind of piece may come to it in
// one move.
type Gait []core.CellSet

// Gait returns the gait of a piece on a board where nothing is in its way.
func (s *Survey) Gait(piece core.PieceID) Gait {
	return s.gait(piece, func(line *plan.Line) bool { return doesOnce[core.Land](line.Line.Action) })
}

// Stroll is Gait with only the first leg of each move. It bounds nothing, but
// tells near from far where a chain of jumps could lead anywhere.
func (s *Survey) Stroll(piece core.PieceID) Gait {
	return s.gait(piece, func(*plan.Line) bool { return true })
}

func (s *Survey) gait(piece core.PieceID, isItsLegs func(*plan.Line) bool) Gait {
	gait := make(Gait, len(s.Program.Board.Points))
	for _, line := range s.Lines {
		if line.Piece != piece || !core.Contains[core.Land](line.Line.Action) {
			continue
		}
		if line.Legs == nil || !isItsLegs(line) {
			return slices.Repeat(Gait{s.board}, len(gait))
		}
		for _, leg := range line.Legs {
			track := s.track(leg)
			for to := range track.landings.Anywhere().Cells() {
				gait[to] = gait[to].Or(track.origins(to))
			}
		}
	}
	return gait
}

// Distances returns how many moves it takes from each cell to one.
func (g Gait) Distances(to core.Cell) []int16 {
	moves := slices.Repeat([]int16{Never}, len(g))
	reached := core.SetOf(to)
	for front, n := reached, int16(0); !front.Empty(); n++ {
		var further core.CellSet
		for cell := range front.Cells() {
			moves[cell], further = n, further.Or(g[cell])
		}
		front = further.Except(reached)
		reached = reached.Or(front)
	}
	return moves
}

// track is a leg, with what its cells may be.
type track struct {
	plan.Leg
	board    *core.Board
	hops     []plan.ContentBound
	open     []core.CellSet // the cells that each hop may end on
	landings plan.ContentBound
}

func (s *Survey) track(leg plan.Leg) track {
	t := track{Leg: leg, board: s.Program.Board, landings: s.shape(leg.Target())}
	for _, hop := range leg.Hops {
		shape := s.shape(hop.To)
		t.hops, t.open = append(t.hops, shape), append(t.open, shape.Anywhere())
	}
	return t
}

// origins returns the cells from which the leg may lead to a cell.
func (t *track) origins(to core.Cell) core.CellSet {
	if t.Anywhere != nil {
		return t.board.All()
	}
	return t.back(core.SetOf(to), 0, len(t.Hops))
}

// back returns where the cursor may have been before the hops from first up to
// end, if it is on one of some cells after them.
func (t *track) back(cells core.CellSet, first, end int) core.CellSet {
	for i := end - 1; i >= first; i-- {
		hop := t.Hops[i]
		reverse := t.board.Directions[hop.Dir].Opposite
		ends := cells.And(t.open[i])
		if hop.Loop {
			cells = cells.Or(t.board.Beside(ends.Or(t.board.Flood(ends, t.open[i], reverse)), reverse))
		} else {
			cells = t.board.Beside(ends, reverse)
		}
	}
	return cells
}

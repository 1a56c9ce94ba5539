package retrograde

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// maxPlacements is far beyond any forecast, so that a larger count bounds nothing.
const maxPlacements = 1e40

// Placements bounds the positions of a program by the ways to place its pieces.
type Placements struct {
	seats int
	// unbounded says that there is more to a position than its pieces, or that they can
	// multiply or change. removals says that they can leave the board.
	unbounded, removals bool
}

// PlacementsOf reads what a program's moves can do to its pieces.
func PlacementsOf(prog *core.Program) Placements {
	p := Placements{seats: prog.Seats()}
	p.unbounded = !prog.PiecesOnly() || slices.ContainsFunc(prog.Pieces, func(piece core.Piece) bool { return piece.Captive != nil })
	for _, tree := range prog.Trees() {
		if p.unbounded || core.Any(tree, createsPieces) {
			return Placements{unbounded: true}
		}
		p.removals = p.removals || removesPieces(prog, tree)
	}
	return p
}

// Count returns about the most positions that can follow from one, which may be infinite.
func (p Placements) Count(pos *core.Position) float64 {
	if p.unbounded {
		return math.Inf(1)
	}
	// counts has, for each number of cells filled, the placements of the kinds so far.
	cells := len(pos.Cells)
	counts := make([]float64, cells+1)
	counts[0] = float64(p.seats)
	for piece, onBoard := range pos.PieceCounts() {
		fewest := onBoard
		if p.removals {
			fewest = 0
		}
		counts = placeKind(counts, fewest, onBoard+min(pos.Hands[piece], cells))
	}
	total := 0.0
	for _, n := range counts {
		total += n
	}
	if total > maxPlacements {
		return math.Inf(1)
	}
	return total
}

// placeKind adds a kind of piece, of which there may be some number in a range.
func placeKind(counts []float64, fewest, most int) []float64 {
	next := make([]float64, len(counts))
	for filled, n := range counts {
		for added := 0; added <= most && filled+added < len(counts) && n > 0; added++ {
			if added >= fewest {
				next[filled+added] += n
			}
			n *= float64(len(counts)-1-filled-added) / float64(added+1)
		}
	}
	return next
}

// createsPieces reports whether a node may raise the number of a kind of piece, on
// the board and in hand together.
func createsPieces(n core.Node) bool {
	put, isPut := n.(core.Put)
	return core.OwnEffects(n).Has(core.AddsPieces|core.AltersPieces|core.WritesHands) && (!isPut || !put.FromHand)
}

// removesPieces reports whether a tree may take a piece off the board. It goes by
// effects, except that a landing straight after a step to an empty cell takes none.
func removesPieces(prog *core.Program, n core.Node) bool {
	children := core.Children(n)
	_, inOrder := n.(core.Sequence)
	for i, child := range children {
		_, lands := child.(core.Land)
		quiet := lands && inOrder && i > 0 && reachesEmptyCell(prog, children[i-1])
		if !quiet && removesPieces(prog, child) {
			return true
		}
	}
	return core.OwnEffects(n).Has(core.RemovesPieces)
}

// reachesEmptyCell reports whether a node is sure to leave the cursor on an empty cell.
func reachesEmptyCell(prog *core.Program, n core.Node) bool {
	switch n := n.(type) {
	case core.Go:
		return !plan.BoundOf(prog, prog.Board.All(), n.To).Occupied()
	case core.Pick:
		return !plan.BoundOf(prog, prog.Board.All(), n.From).Occupied()
	default:
		return false
	}
}

package retrograde

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// maxPlacements is far beyond any forecast, so that a larger count bounds nothing.
const maxPlacements = 1e40

// Placements counts the ways to place the pieces of a position, for each player to
// move. That is about the most positions that can follow from it. It is infinite where
// there is more to a position than its pieces, or where they can multiply or change.
func Placements(prog *core.Program, pos *core.Position) float64 {
	if !prog.PiecesOnly() || slices.ContainsFunc(prog.Pieces, func(p core.Piece) bool { return p.Captive != nil }) {
		return math.Inf(1)
	}
	removals := false
	for _, tree := range prog.Trees() {
		if core.Any(tree, createsPieces) {
			return math.Inf(1)
		}
		removals = removals || removesPieces(prog, tree)
	}
	// counts has, for each number of cells filled, the placements of the kinds so far.
	cells := len(pos.Cells)
	counts := make([]float64, cells+1)
	counts[0] = float64(prog.Seats())
	for piece, inHand := range pos.Hands {
		onBoard := 0
		for _, p := range pos.Cells {
			if int(p) == piece {
				onBoard++
			}
		}
		fewest := onBoard
		if removals {
			fewest = 0
		}
		counts = placeKind(counts, fewest, onBoard+min(inHand, cells))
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

package formula

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// Infinite is the estimate for a position from which no game can meet the formula.
const Infinite = motion.Infinite

// pieceWeight is the inadmissible cost of one piece too many or too few, in moves.
const pieceWeight = 3

// Heuristic estimates how far positions are from meeting a formula. It is not safe for
// concurrent use, but its clones share its tables.
type Heuristic struct {
	*Formula
	// admissible says that it must never overestimate.
	admissible bool
	// distances has the moves to a cell from each other, by kind and then by cell.
	// It is nil for a kind that gets to cells in other ways too.
	distances [][][]int16
	// owners has, for each node that only asks for pieces of one player that have
	// distances, each on a cell of its own, that player. The rest have core.NoPlayer.
	owners []core.PlayerID

	pos     *core.Position
	cellsOf [][]core.Cell
	counts  []int
	// steps and costs have, for each node, its owner's moves and the result.
	steps, costs, scratch []int
}

// Admissible returns a lower bound on the plies in which the formula could be met.
func (f *Formula) Admissible() *Heuristic { return f.heuristic(true) }

// Inadmissible returns a heuristic that adds up all that is left to do. It may
// overestimate, but tells apart positions that Admissible does not.
func (f *Formula) Inadmissible() *Heuristic { return f.heuristic(false) }

func (f *Formula) heuristic(admissible bool) *Heuristic {
	h := &Heuristic{Formula: f, admissible: admissible, distances: make([][][]int16, len(f.from.Hands))}
	for piece := range core.PieceID(len(h.distances)) {
		if f.analysis.TravelsOnly(piece) {
			h.distances[piece] = f.distancesOf(piece, f.analysis.MoveGraph(piece, !admissible))
		}
	}
	for i := range f.nodes {
		h.owners = append(h.owners, h.ownerOf(&f.nodes[i]))
	}
	return h.Clone()
}

// distancesOf returns the distances to the cells where the formula asks for a piece.
func (f *Formula) distancesOf(piece core.PieceID, graph motion.MoveGraph) [][]int16 {
	distances := make([][]int16, len(graph))
	for _, n := range f.nodes {
		if n.op == opCell && n.contents.Has(piece) && !n.contents.Has(core.NoPiece) && distances[n.cell] == nil {
			distances[n.cell] = graph.Distances(n.cell)
		}
	}
	return distances
}

func (h *Heuristic) ownerOf(n *node) core.PlayerID {
	var owners []core.PlayerID
	switch {
	case n.op == opCell && !n.contents.Has(core.NoPiece):
		for piece := range n.contents.All() {
			if h.distances[piece] == nil {
				return core.NoPlayer
			}
			owners = append(owners, h.analysis.Program.Pieces[piece].Owner)
		}
	case n.op == opAtLeast:
		var cells core.CellSet
		for _, part := range n.parts {
			if h.nodes[part].op != opCell || cells.Has(h.nodes[part].cell) {
				return core.NoPlayer
			}
			cells.Add(h.nodes[part].cell)
			owners = append(owners, h.owners[part])
		}
	}
	if len(slices.Compact(owners)) != 1 {
		return core.NoPlayer
	}
	return owners[0]
}

// Clone returns a heuristic for another goroutine.
func (h *Heuristic) Clone() *Heuristic {
	return &Heuristic{
		Formula: h.Formula, admissible: h.admissible, distances: h.distances, owners: h.owners,
		cellsOf: make([][]core.Cell, len(h.distances)), counts: make([]int, len(h.distances)),
		steps: make([]int, len(h.nodes)), costs: make([]int, len(h.nodes)),
	}
}

// Estimate returns how far a position is from the formula, at most Infinite.
func (h *Heuristic) Estimate(pos *core.Position) int {
	h.locate(pos)
	for i := range h.nodes {
		n, owner := &h.nodes[i], h.owners[i]
		switch {
		case n.op != opAtLeast:
			h.steps[i] = h.leafCost(n)
			h.costs[i] = h.plies(h.steps[i], owner)
		case owner != core.NoPlayer:
			// Each cell needs a piece of its own, and a move moves only one.
			h.costs[i] = h.plies(h.cheapest(n, h.steps, true), owner)
		default:
			h.costs[i] = h.cheapest(n, h.costs, !h.admissible)
		}
	}
	return h.costs[len(h.costs)-1]
}

func (h *Heuristic) locate(pos *core.Position) {
	h.pos = pos
	for piece := range h.cellsOf {
		h.cellsOf[piece] = h.cellsOf[piece][:0]
	}
	for cell, piece := range pos.Cells {
		if piece != core.NoPiece {
			h.cellsOf[piece] = append(h.cellsOf[piece], core.Cell(cell))
		}
	}
	for piece, cells := range h.cellsOf {
		h.counts[piece] = len(cells)
	}
}

// plies returns how long it takes a player to make some moves.
func (h *Heuristic) plies(steps int, player core.PlayerID) int {
	switch {
	case !h.admissible || player == core.NoPlayer || steps == 0 || steps == Infinite || !h.analysis.Alternates():
		return steps
	case player == h.pos.Turn:
		return min(2*steps-1, Infinite-1)
	}
	return min(2*steps, Infinite-1)
}

// cheapest returns the sum or else the greatest of the costs of as many of a node's
// parts as it needs, taking the cheapest.
func (h *Heuristic) cheapest(n *node, costs []int, sum bool) int {
	if n.need == 1 {
		least := Infinite
		for _, part := range n.parts {
			least = min(least, costs[part])
		}
		return least
	}
	h.scratch = h.scratch[:0]
	for _, part := range n.parts {
		h.scratch = append(h.scratch, costs[part])
	}
	if n.need < len(n.parts) {
		slices.Sort(h.scratch)
	}
	total, greatest := 0, 0
	for _, cost := range h.scratch[:n.need] {
		total, greatest = total+cost, max(greatest, cost)
	}
	if !sum || greatest == Infinite {
		return greatest
	}
	return min(total, Infinite-1)
}

func (h *Heuristic) leafCost(n *node) int {
	switch n.op {
	case opCell:
		return h.movesToFill(n.cell, n.contents)
	case opCount:
		return h.countCost(n.constraint)
	case opCompact:
		return h.dispersion(n.contents)
	}
	if n.meetsTurn(motion.Turn{Next: h.pos.Turn, Last: h.pos.Last}) {
		return 0
	}
	return 1
}

// movesToFill returns the fewest moves that bring one of some contents to a cell.
func (h *Heuristic) movesToFill(cell core.Cell, contents motion.Contents) int {
	if contents.Has(h.pos.Cells[cell]) {
		return 0
	}
	least := Infinite
	for piece := range contents.All() {
		if piece == core.NoPiece || h.distances[piece] == nil || h.analysis.MayBePlaced(piece, h.pos.Hands[piece]) {
			return 1
		}
		for _, from := range h.cellsOf[piece] {
			least = min(least, int(h.distances[piece][cell][from]))
		}
	}
	return least
}

// dispersion is the sum of the distances of some pieces from their centroid. It is no bound.
func (h *Heuristic) dispersion(pieces motion.Contents) int {
	if h.admissible {
		return 0
	}
	points := h.analysis.Program.Board.Points
	var x, y, count, sum float64
	for piece := range pieces.All() {
		for _, cell := range h.cellsOf[piece] {
			x, y, count = x+points[cell].X, y+points[cell].Y, count+1
		}
	}
	for piece := range pieces.All() {
		for _, cell := range h.cellsOf[piece] {
			sum += math.Hypot(points[cell].X-x/count, points[cell].Y-y/count)
		}
	}
	return min(int(sum), Infinite-1)
}

func (h *Heuristic) countCost(c motion.CountConstraint) int {
	n := c.Count(h.counts, h.pos.Hands)
	if c.Has(n) {
		return 0
	}
	switch falls, rises := h.analysis.MayChange(c); {
	case n < c.Least && !rises, n > c.Most && !falls:
		return Infinite
	case h.admissible:
		return 1
	}
	return min(pieceWeight*max(c.Least-n, n-c.Most), Infinite-1)
}

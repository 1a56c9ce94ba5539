package formula

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// Never is how far a position is from a formula that no game from it can meet.
const Never = motion.Never

// pieceWeight is what a guide makes of one piece too many or too few, in steps.
const pieceWeight = 3

// Gauge says how far positions are from meeting a formula. It is not safe for
// concurrent use, but its clones share its tables.
type Gauge struct {
	*Formula
	// sure says that the gauge must never overrate.
	sure bool
	// distances has the moves to a cell from each other, by kind and then by cell.
	// It is nil for a kind that does not only walk.
	distances [][][]int16
	// owners has, for each node that only asks for pieces of one player that walk,
	// each on a cell of its own, that player. It is core.NoPlayer for the rest.
	owners []core.PlayerID

	pos    *core.Position
	places [][]core.Cell
	census []int
	// steps and costs have, for each node, its owner's moves and the result.
	steps, costs, spare []int
}

// Bound returns a gauge of the fewest plies in which the formula could be met.
func (f *Formula) Bound() *Gauge { return f.gauge(true, f.survey.Gait) }

// Guide returns a gauge that adds up all that is left to do. It may overrate, but
// tells apart positions that Bound does not.
func (f *Formula) Guide() *Gauge { return f.gauge(false, f.survey.Stroll) }

func (f *Formula) gauge(sure bool, gaitOf func(core.PieceID) motion.Gait) *Gauge {
	g := &Gauge{Formula: f, sure: sure, distances: make([][][]int16, len(f.from.Hands))}
	for piece := range core.PieceID(len(g.distances)) {
		if f.survey.Walks(piece) {
			g.distances[piece] = f.distancesOf(piece, gaitOf(piece))
		}
	}
	for i := range f.nodes {
		g.owners = append(g.owners, g.ownerOf(&f.nodes[i]))
	}
	return g.Clone()
}

// distancesOf returns the distances to the cells where the formula asks for a piece.
func (f *Formula) distancesOf(piece core.PieceID, gait motion.Gait) [][]int16 {
	distances := make([][]int16, len(gait))
	for _, n := range f.nodes {
		if n.op == holds && n.contents.Has(piece) && !n.contents.Has(core.NoPiece) && distances[n.cell] == nil {
			distances[n.cell] = gait.Distances(n.cell)
		}
	}
	return distances
}

func (g *Gauge) ownerOf(n *node) core.PlayerID {
	var owners []core.PlayerID
	switch {
	case n.op == holds && !n.contents.Has(core.NoPiece):
		for piece := range n.contents.All() {
			if owners = append(owners, g.survey.Program.Pieces[piece].Owner); g.distances[piece] == nil {
				return core.NoPlayer
			}
		}
	case n.op == enough:
		var cells core.CellSet
		for _, part := range n.parts {
			if g.nodes[part].op != holds || cells.Has(g.nodes[part].cell) {
				return core.NoPlayer
			}
			cells.Add(g.nodes[part].cell)
			owners = append(owners, g.owners[part])
		}
	}
	if owners = slices.Compact(owners); len(owners) != 1 {
		return core.NoPlayer
	}
	return owners[0]
}

// Clone returns a gauge for another goroutine.
func (g *Gauge) Clone() *Gauge {
	return &Gauge{
		Formula: g.Formula, sure: g.sure, distances: g.distances, owners: g.owners,
		places: make([][]core.Cell, len(g.distances)), census: make([]int, len(g.distances)),
		steps: make([]int, len(g.nodes)), costs: make([]int, len(g.nodes)),
	}
}

// Measure returns how far a position is from the formula, at most Never.
func (g *Gauge) Measure(pos *core.Position) int {
	g.locate(pos)
	for i := range g.nodes {
		n, owner := &g.nodes[i], g.owners[i]
		switch {
		case n.op != enough:
			g.steps[i] = g.leafCost(n)
			g.costs[i] = g.plies(g.steps[i], owner)
		case owner != core.NoPlayer:
			// Each cell needs a piece of its own, and a move moves only one.
			g.costs[i] = g.plies(g.cheapest(n, g.steps, true), owner)
		default:
			g.costs[i] = g.cheapest(n, g.costs, !g.sure)
		}
	}
	return g.costs[len(g.costs)-1]
}

func (g *Gauge) locate(pos *core.Position) {
	g.pos = pos
	for piece := range g.places {
		g.places[piece] = g.places[piece][:0]
	}
	for cell, piece := range pos.Cells {
		if piece != core.NoPiece {
			g.places[piece] = append(g.places[piece], core.Cell(cell))
		}
	}
	for piece, places := range g.places {
		g.census[piece] = len(places)
	}
}

// plies returns how long it takes a player to make some moves.
func (g *Gauge) plies(steps int, player core.PlayerID) int {
	switch {
	case !g.sure || player == core.NoPlayer || steps == 0 || steps == Never || !g.survey.Alternates():
		return steps
	case player == g.pos.Turn:
		return min(2*steps-1, Never-1)
	}
	return min(2*steps, Never-1)
}

// cheapest returns the sum or else the greatest of the costs of as many of a node's
// parts as it needs, taking the cheapest.
func (g *Gauge) cheapest(n *node, costs []int, sum bool) int {
	if n.need == 1 {
		least := Never
		for _, part := range n.parts {
			least = min(least, costs[part])
		}
		return least
	}
	g.spare = g.spare[:0]
	for _, part := range n.parts {
		g.spare = append(g.spare, costs[part])
	}
	if n.need < len(n.parts) {
		slices.Sort(g.spare)
	}
	total, greatest := 0, 0
	for _, cost := range g.spare[:n.need] {
		total, greatest = total+cost, max(greatest, cost)
	}
	if !sum || greatest == Never {
		return greatest
	}
	return min(total, Never-1)
}

func (g *Gauge) leafCost(n *node) int {
	var isMet bool
	switch n.op {
	case holds:
		return g.arrival(n.cell, n.contents)
	case counts:
		return g.shortfall(n.quota)
	case gather:
		return g.scatter(n.contents)
	case moves:
		isMet = g.pos.Turn == n.player
	case moved:
		isMet = g.pos.Last == n.player
	case waited:
		isMet = g.pos.Last != n.player
	}
	if isMet {
		return 0
	}
	return 1
}

// arrival returns the fewest moves that bring one of some contents to a cell.
func (g *Gauge) arrival(cell core.Cell, contents motion.Contents) int {
	if contents.Has(g.pos.Cells[cell]) {
		return 0
	}
	least := Never
	for piece := range contents.All() {
		if piece == core.NoPiece || g.distances[piece] == nil || g.survey.Placed(piece, g.pos.Hands[piece]) {
			return 1
		}
		for _, place := range g.places[piece] {
			least = min(least, int(g.distances[piece][cell][place]))
		}
	}
	return least
}

// scatter is what a guide makes of how far some pieces stand from their middle.
func (g *Gauge) scatter(pieces motion.Contents) int {
	if g.sure {
		return 0
	}
	points := g.survey.Program.Board.Points
	var x, y, count, sum float64
	for piece := range pieces.All() {
		for _, cell := range g.places[piece] {
			x, y, count = x+points[cell].X, y+points[cell].Y, count+1
		}
	}
	for piece := range pieces.All() {
		for _, cell := range g.places[piece] {
			sum += math.Hypot(points[cell].X-x/count, points[cell].Y-y/count)
		}
	}
	return min(int(sum), Never-1)
}

func (g *Gauge) shortfall(q motion.Quota) int {
	n := q.Count(g.census, g.pos.Hands)
	if q.Has(n) {
		return 0
	}
	switch falls, rises := g.survey.Trend(q); {
	case n < q.Least && !rises, n > q.Most && !falls:
		return Never
	case g.sure:
		return 1
	}
	return min(pieceWeight*max(q.Least-n, n-q.Most), Never-1)
}

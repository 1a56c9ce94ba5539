package search

import "math"

const (
	// minReducedDepth is the least depth at which a late move is reduced, and unreducedMoves
	// how many moves of a position never are.
	minReducedDepth, unreducedMoves = 3, 2
	// A reduction is leastReduction, and reductionSlope times the product of the logarithms of
	// the depth and of the move's place.
	leastReduction, reductionSlope = 0.75, 0.45
)

// logs has the natural logarithms of small numbers.
var logs = func() (logs [64]float32) {
	for n := 1; n < len(logs); n++ {
		logs[n] = float32(math.Log(float64(n)))
	}
	return logs
}()

// lateMoveReduction returns by how many plies to reduce the nth move at a depth.
func lateMoveReduction(depth, n int) int {
	// The conversion forbids a fused multiply-add, so that every processor rounds alike.
	return int(leastReduction + float32(reductionSlope*logs[min(depth, len(logs)-1)]*logs[min(n+1, len(logs)-1)]))
}

// reduction is lateMoveReduction for a move that has just been played, less if it
// promises more than most.
func (a *alphaBeta) reduction(f *frame, p pick, n, depth int, onPV bool) int {
	if !a.selective || a.model.Chance || p.gain > 0 || depth < minReducedDepth || n < unreducedMoves {
		return 0
	}
	plies := lateMoveReduction(depth, n) - a.history.of(f.recent, p.hash)/maxHistory
	if onPV {
		plies--
	}
	if !f.improving {
		plies++
	}
	if a.machine.InCheck() {
		plies--
	}
	return max(0, min(plies, depth-2))
}

// rootReduction is reduction for the nth root move.
func (a *alphaBeta) rootReduction(n, depth int) int {
	if !a.selective || depth <= minReducedDepth || n <= unreducedMoves {
		return 0
	}
	return max(1, lateMoveReduction(depth, n)-1)
}

// maxExtension bounds the plies that extensions add to a line.
const maxExtension = 8

// extends reports whether a position is searched a ply deeper: it has only one move, or its
// mover is in check. With chance none is, since each move may be followed by a roll.
func (a *alphaBeta) extends(ply, depth int) bool {
	f := &a.stack[ply]
	return (len(f.moves) == 1 || a.prunes && f.eval == unknown) && !a.model.Chance && ply < 2*depth+maxExtension
}

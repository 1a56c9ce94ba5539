package search

import "slices"

const (
	// maxQuiescence is how many plies past the horizon a player may choose to capture,
	// and maxForcedQuiescence for how many a compulsory capture is followed.
	maxQuiescence, maxForcedQuiescence = 6, 12
	// deltaMargin is the most that a capture is expected to gain beyond twice the
	// value of what it takes.
	deltaMargin = 150
	// A piece that chains its jumps can have thousands of captures. Only the first
	// maxValuedCaptures are ordered by value, and past the horizon only the
	// maxTriedCaptures best are played.
	maxValuedCaptures, maxTriedCaptures = 24, 6
)

// quiescence scores a position at or past the horizon, where depth is zero or less.
// The side to move may stand pat on the evaluation or capture; if it has nothing but
// captures, it must.
func (a *alphaBeta) quiescence(ply, depth int, alpha, beta Score) Score {
	f, turn := &a.stack[ply], a.machine.Turn()
	if a.noQuiescence || ply >= maxPly || depth <= -maxForcedQuiescence || a.model.CaptureValues[turn] == nil {
		return f.forMover(a.evaluate())
	}
	mayBeForced := a.model.MustCapture.Has(turn)
	if mayBeForced {
		f.moves = a.machine.AppendMoves(f.moves[:0])
		if onlyCaptures := a.orderCaptures(f); onlyCaptures {
			return a.searchCaptures(ply, depth, -infinity, alpha, beta)
		}
	}
	standPat := f.forMover(a.evaluate())
	if standPat >= beta || depth <= -maxQuiescence {
		return standPat
	}
	if !mayBeForced {
		f.moves = a.captureGen.AppendCaptures(f.moves[:0])
		a.orderCaptures(f)
	}
	return a.searchCaptures(ply, depth, standPat, alpha, beta)
}

// searchCaptures returns the better of a stand-pat score, which is -infinity for a
// side that must capture, and what the captures in a frame's order lead to.
func (a *alphaBeta) searchCaptures(ply, depth int, standPat, alpha, beta Score) Score {
	f, best := &a.stack[ply], standPat
	if len(f.order) > maxTriedCaptures {
		a.estimates++
		f.order, best = f.order[len(f.order)-maxTriedCaptures:], max(best, -nearlyWon)
	}
	for i := len(f.order) - 1; i >= 0 && best < beta; i-- {
		alpha = max(alpha, best)
		// Delta pruning: the captures that are left are no larger than this one.
		if ceiling := standPat + 2*Score(keyPriority(f.order[i])) + deltaMargin; standPat > -infinity && ceiling <= alpha {
			return max(best, ceiling)
		}
		if !a.play(f.moves[keyIndex(f.order[i])]) {
			break
		}
		best = max(best, a.searchChild(ply, depth-1, alpha, beta))
		a.machine.Undo()
	}
	return best
}

// orderCaptures puts the captures among a frame's moves in its order, the most
// valuable last, and reports whether it met no other move.
func (a *alphaBeta) orderCaptures(f *frame) (only bool) {
	values := a.model.CaptureValues[a.machine.Turn()]
	f.order, only = f.order[:0], true
	for i := 0; i < len(f.moves) && len(f.order) < maxValuedCaptures && a.tick(); i++ {
		if gain := a.machine.CaptureValue(f.moves[i], values); gain > 0 {
			f.order = append(f.order, orderKey(gain, i))
		} else {
			only = false
		}
	}
	slices.Sort(f.order)
	return only
}

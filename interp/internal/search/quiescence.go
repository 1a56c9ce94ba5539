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
// captures, it must. The search ends before a roll. A selective search leaves out the
// captures that lose by the exchange.
func (a *alphaBeta) quiescence(ply, depth int, alpha, beta Score) Score {
	f, turn := &a.stack[ply], a.machine.Turn()
	if a.noQuiescence || f.chance || ply >= maxPly || depth <= -maxForcedQuiescence || a.model.CaptureValues[turn] == nil {
		return a.static(f)
	}
	var known entry
	if a.prunes {
		if depth > -maxQuiescence && a.machine.InCheck() {
			return a.searchEvasions(ply, depth, alpha, beta)
		}
		known = a.table.probe(a.tableKey(ply))
		if score, ok := a.tableCutoff(known, ply, 0, alpha, beta); ok {
			return score
		}
	}
	mayBeForced := a.model.MustCapture.Has(turn)
	if mayBeForced {
		f.moves = a.machine.AppendMoves(f.moves[:0])
		if onlyCaptures := a.orderCaptures(f); onlyCaptures {
			return a.searchCaptures(ply, depth, -infinity, alpha, beta)
		}
	}
	standPat := known.refine(a.static(f))
	if standPat >= beta || depth <= -maxQuiescence {
		return standPat
	}
	if !mayBeForced {
		f.moves = a.captureGen.AppendCaptures(f.moves[:0])
		a.orderCaptures(f)
	}
	return a.searchCaptures(ply, depth, standPat, alpha, beta)
}

// searchEvasions is quiescence for a side in check, which cannot stand pat. Once a move is
// known not to lose, it tries only captures.
func (a *alphaBeta) searchEvasions(ply, depth int, alpha, beta Score) Score {
	f, best := &a.stack[ply], -infinity
	f.moves = a.machine.AppendMoves(f.moves[:0])
	a.estimates++
	for picker := a.newMovePicker(f, noMove); best < beta; {
		p, ok := picker.next()
		if !ok || p.gain == 0 && best > -nearlyWon || !a.play(f.moves[p.index]) {
			break
		}
		best = max(best, a.searchChild(ply, depth-1, max(alpha, best), beta))
		a.machine.Undo()
	}
	return best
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
		// Delta pruning: the captures that are left are no larger than this one. Its margin is
		// in points, which expected values are not.
		if ceiling := standPat + 2*Score(keyPriority(f.order[i])) + deltaMargin; standPat > -infinity && !a.model.Chance && ceiling <= alpha {
			return max(best, ceiling)
		}
		move := f.moves[keyIndex(f.order[i])]
		if standPat > -infinity && a.losesByExchange(move, keyPriority(f.order[i])) {
			continue
		}
		if !a.play(move) {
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

package search

// Forward pruning leaves out what the evaluation, or the order of moves, says is not worth a
// search. It is never done in check or on the principal variation, and no proven score comes
// of it.

const (
	// The greatest depths at which the evaluation cuts a position off, and leaves moves out.
	maxReverseFutilityDepth, maxFutilityDepth = 7, 6
	// A null move needs minNullDepth, and from minVerifiedDepth a search without it must agree.
	minNullDepth, minVerifiedDepth = 2, 6
	// nullReduction is the least by which a null move is reduced.
	nullReduction = 4
	// With fewMoves, a player may be in zugzwang, and leaving some out would save little.
	fewMoves = 10
	// nullMove stands for the moveHash of a null move.
	nullMove = 1
	// minUnhashedDepth is the least at which a position with no hash move loses a ply, which is
	// internal iterative reduction.
	minUnhashedDepth = 4
	// Late move pruning tries at least earlyMoves, and for each ply one in earlyShareOfMoves.
	earlyMoves, earlyShareOfMoves = 3, 8
	// exchangePerPly is how much a move may lose by an exchange, for each ply of depth.
	exchangePerPly = 80
)

// searchPruned is searchMoves with forward pruning.
func (a *alphaBeta) searchPruned(ply, depth int, alpha, beta Score, known entry) entry {
	f := &a.stack[ply]
	if a.machine.InCheck() {
		return a.searchMoves(ply, depth, alpha, beta, known.move)
	}
	f.eval = a.static(f)
	f.improving = ply < 2 || f.eval > a.stack[ply-2].eval
	if beta == alpha+1 && !beta.decisive() {
		if score := a.cutoffScore(ply, depth, beta, known); score >= beta {
			return entry{score: score, move: noMove, bound: lowerBound}
		}
	}
	if depth >= minUnhashedDepth && known.move == noMove {
		depth--
	}
	found := a.searchMoves(ply, depth, alpha, beta, known.move)
	if depth == 1 && !a.stopped && (found.move == noMove || !f.captured) {
		a.observe(f.eval, found.refine(f.eval))
	}
	return found
}

// static returns the evaluation for the side to move.
func (a *alphaBeta) static(f *frame) Score {
	score := f.forMover(a.evaluate())
	if a.prunes {
		score += a.tempo()
	}
	return score
}

// cutoffScore returns at least beta if a position is so good that its moves need no search:
// by reverse futility, or because the mover could even pass.
func (a *alphaBeta) cutoffScore(ply, depth int, beta Score, known entry) Score {
	f := &a.stack[ply]
	guess, margin := known.refine(f.eval), a.margin(depth)
	if f.improving {
		margin -= a.margin(1) / 2
	}
	if depth <= maxReverseFutilityDepth && guess-margin >= beta {
		return (guess + beta) / 2
	}
	if guess < beta || depth < minNullDepth || !a.mayPass(ply) || !a.countNode() || a.machine.PlayNull() != nil {
		return -infinity
	}
	left := depth - nullReduction - depth/4 - int(min((guess-beta)/a.margin(2), 2))
	a.stack[ply+1].recent = f.recent.then(nullMove)
	score := a.searchChild(ply, max(left, 0), beta-1, beta)
	a.machine.Undo()
	if score >= beta && depth >= minVerifiedDepth {
		score = a.searchMoves(ply, max(left, 1), beta-1, beta, known.move).score
	}
	return min(score, nearlyWon)
}

// mayPass reports whether a pass is likely to be worse than the best move. It is not where
// a move may be a burden: where captures are compulsory, where one piece placed opens a cell
// for another, or where the mover has few moves.
func (a *alphaBeta) mayPass(ply int) bool {
	if a.model.MustCapture != 0 || a.model.Placement && !a.model.FreePlacement || a.stack[ply].recent[0] == nullMove {
		return false
	}
	if ply <= 2 {
		return a.machine.CountMoves() > fewMoves
	}
	return len(a.stack[ply-2].moves) > fewMoves // Those of its last turn cost nothing to count.
}

// isLate reports whether the quiet moves from the nth on are not worth a search, by late
// move pruning or by futility. The more the evaluation misses, the more moves are tried.
func (a *alphaBeta) isLate(f *frame, n, depth int, alpha Score) bool {
	if len(f.moves) <= fewMoves {
		return false
	}
	enough := (earlyMoves+depth*depth)*int(a.margin(1))/int(leastMargin) + depth*len(f.moves)/earlyShareOfMoves
	if !f.improving {
		enough /= 2
	}
	left := max(depth-lateMoveReduction(depth, n), 1)
	return n >= enough || left <= maxFutilityDepth && f.eval+a.margin(left+1) <= alpha
}

// losesExchange reports whether a move gives away more than a search of some depth is likely
// to win back.
func (a *alphaBeta) losesExchange(f *frame, p pick, depth int) bool {
	values, move := a.model.CaptureValues[a.machine.Turn()], f.moves[p.index]
	if values == nil || depth > maxFutilityDepth {
		return false
	}
	loss := a.captureGen.ExchangeLoss(move, values) - exchangePerPly*depth
	return loss > 0 && loss > a.machine.CaptureValue(move, values)
}

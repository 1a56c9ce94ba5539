package search

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/eval"
)

const (
	// maxDepth bounds the nominal depth, and maxPly the extensions beyond it.
	maxDepth, maxPly = 120, 160
	// contempt is how far behind the searching player must be to want a draw. Where
	// the sides are unequal, a score says less about who is behind.
	contempt, unequalContempt Score = 60, 250
)

// alphaBeta is one goroutine's alpha-beta search. It knows two sides: the player
// who is to move at the root, and all the others together. A score is for the
// side that is to move.
type alphaBeta struct {
	*worker
	model *eval.Model
	table *table
	self  core.PlayerID
	// draw is the score of a draw, for the searching player.
	draw Score
	// selective allows late move reductions. prunes also allows forward pruning, and the scores
	// of earlier searches.
	selective, prunes, noQuiescence bool
	// estimates counts the scores that were not the results of finished games. A
	// subtree that adds none is solved.
	estimates uint64
	stack     [maxPly + 2]frame
	*experience
	captures []engine.Move
}

// experience is what a goroutine's searches learn of a game, and keep from move to move.
type experience struct {
	history history
	calibration
}

// frame is what the search keeps for one position on its path.
type frame struct {
	hash uint64
	// ours says that the searching player is to move.
	ours bool
	// chance says that chance picks the move, and rolled that it does here or higher up.
	chance, rolled bool
	moves          []engine.Move
	// order has the moves' order keys, or at a chance node their weights.
	order   []uint64
	pv      []engine.Move
	killers [2]engine.Move
	// recent is the moves that led here, and tried those from here that caused no cutoff.
	recent recent
	tried  []pick
	// eval is the evaluation for the side to move. It is unknown where nothing may be pruned,
	// as in check. improving says that it has risen since that side's last turn.
	eval      Score
	improving bool
	// captured says that the move last searched from here was a capture.
	captured bool
}

// unknown stands for no evaluation.
const unknown = -infinity

func newAlphaBeta(s *Searcher, w *worker, thread int) *alphaBeta {
	a := &alphaBeta{worker: w, experience: s.experience[thread], model: s.model, table: &s.table, self: w.machine.Turn(), draw: drawScore(s.model.Traits)}
	a.stack[0].hash, a.stack[0].ours, a.stack[0].eval = w.machine.Hash(), true, unknown
	return a
}

func drawScore(t eval.Traits) Score {
	if t.Unequal {
		return -unequalContempt
	}
	return -contempt
}

// evaluate returns the static evaluation, for the searching player.
func (a *alphaBeta) evaluate() Score {
	a.estimates++
	score := Score(a.evaluator.Scores()[a.self])
	switch {
	case !a.model.Chance:
		return score
	case a.model.Learnt:
		return learntExpectation(score)
	}
	return squash(score)
}

// terminal returns the score, for the searching player, of a position at which the
// search goes no further.
func (a *alphaBeta) terminal(ply int) (score Score, over bool) {
	result := a.machine.Result()
	if !result.Over {
		if a.model.Seats > 2 && a.machine.Out().Has(a.self) {
			return -won.later(ply), true
		}
		if a.model.Recurs && a.model.RepetitionDraws && a.repeats(0, ply) {
			a.estimates++
			return a.draw, true
		}
		return 0, false
	}
	switch {
	case result.Winner == a.self:
		score = won.later(ply)
	case result.Losers.Has(a.self):
		score = -won.later(ply)
	default:
		score = a.draw
	}
	if a.model.Recurs && a.repeats(1, ply) {
		// By another path the game might go on from here.
		a.estimates++
		score = within(score, nearlyWon)
	}
	return score, true
}

// repeats reports whether the position is on the path, in a range of plies.
func (a *alphaBeta) repeats(first, end int) bool {
	hash := a.machine.Hash()
	for i := first; i < end; i++ {
		if a.stack[i].hash == hash {
			return true
		}
	}
	return false
}

// forMover turns a score for the searching player into one for the side to move.
func (f *frame) forMover(score Score) Score {
	if f.ours {
		return score
	}
	return -score
}

// pvs is searchChild by principal variation search. Unless the move is the first, it
// is expected to be no better than alpha, and gets the full depth and window only if a
// reduced search with a null window says otherwise. A null window cuts little off below
// a roll, so with chance every move gets the full one.
func (a *alphaBeta) pvs(ply, depth, reduction int, alpha, beta Score, first bool) Score {
	if first || a.model.Chance {
		return a.searchChild(ply, depth, alpha, beta)
	}
	score := a.searchChild(ply, depth-reduction, alpha, alpha+1)
	if score > alpha && reduction > 0 && !a.stopped {
		score = a.searchChild(ply, depth, alpha, alpha+1)
	}
	if score > alpha && score < beta && !a.stopped {
		score = a.searchChild(ply, depth, alpha, beta)
	}
	return score
}

// searchChild returns the score of the position after a move at a ply, for the side
// that moved, which may be the side that moves next.
func (a *alphaBeta) searchChild(ply, depth int, alpha, beta Score) Score {
	parent, child := &a.stack[ply], &a.stack[ply+1]
	child.pv = child.pv[:0]
	if score, over := a.terminal(ply + 1); over {
		return parent.forMover(score)
	}
	child.hash, child.ours = a.machine.Hash(), a.machine.Turn() == a.self
	child.chance = a.model.Chance && a.machine.Chance()
	child.eval, child.improving = unknown, true
	child.rolled = child.chance || parent.rolled
	if child.ours == parent.ours {
		return a.search(ply+1, depth, alpha, beta)
	}
	return -a.search(ply+1, depth, -beta, -alpha)
}

// search returns the score of an unfinished position if that is between alpha and
// beta, and otherwise a bound on it.
func (a *alphaBeta) search(ply, depth int, alpha, beta Score) Score {
	// Mate distance pruning: no result can come sooner than the next ply.
	if soonest := won.later(ply + 1); alpha >= soonest {
		a.estimates++
		return soonest
	} else if beta <= -soonest {
		a.estimates++
		return -soonest
	}
	if depth <= 0 || ply >= maxPly {
		return a.quiescence(ply, depth, alpha, beta)
	}
	hash := a.tableKey(ply)
	known := a.table.probe(hash)
	if score, ok := a.tableCutoff(known, ply, depth, alpha, beta); ok {
		return score
	}

	estimates := a.estimates
	var found entry
	switch {
	case a.stack[ply].chance:
		found = a.searchOutcomes(ply, depth, alpha, beta)
	case a.prunes:
		found = a.searchPruned(ply, depth, alpha, beta, known)
	default:
		found = a.searchMoves(ply, depth, alpha, beta, known.move)
	}
	if a.stopped {
		return 0
	}
	score := found.score
	found.score, found.depth, found.selective = score.later(-ply), depth, a.selective
	if a.estimates == estimates {
		found.depth, found.selective = solvedDepth, false
	}
	a.table.store(hash, found)
	return score
}

func (a *alphaBeta) tableKey(ply int) uint64 {
	if a.model.Timed {
		return a.machine.StateHash()
	}
	return a.stack[ply].hash
}

// tableCutoff returns a table entry's score, if that settles the position. Before any roll
// only a score outside the window does, so that the principal variation is found whole.
func (a *alphaBeta) tableCutoff(known entry, ply, depth int, alpha, beta Score) (Score, bool) {
	score := known.score.later(ply)
	high, low := known.bound&lowerBound != 0 && score >= beta, known.bound&upperBound != 0 && score <= alpha
	settles := high || low || known.bound == exact && a.stack[ply].rolled
	switch {
	case high && score >= proven, low && score <= -proven:
		return score, true
	case !settles, known.depth < depth, known.selective && !a.selective, known.age != a.table.age && !a.prunes:
		return 0, false
	case known.depth != solvedDepth:
		a.estimates++
	}
	return score, true
}

// searchMoves searches the moves of a position, and returns the best.
func (a *alphaBeta) searchMoves(ply, depth int, alpha, beta Score, hashMove int) entry {
	f, onPV := &a.stack[ply], beta > alpha+1
	f.moves, f.tried = a.machine.AppendMoves(f.moves[:0]), f.tried[:0]
	if a.extends(ply, depth) {
		depth++
	}
	best := entry{score: -infinity, move: noMove, bound: upperBound}
	for picker, n := a.newMovePicker(f, hashMove), 0; ; n++ {
		p, ok := picker.next()
		if !ok {
			return best
		}
		// No move is left out until one is known not to lose.
		if p.gain == 0 && !onPV && f.eval != unknown && best.score > -nearlyWon {
			if a.isLate(f, n, depth, alpha) {
				return best
			}
			if a.losesExchange(f, p, depth) {
				continue
			}
		}
		if !a.play(f.moves[p.index]) {
			return best
		}
		f.captured, a.stack[ply+1].recent = p.gain > 0, f.recent.then(p.hash)
		score := a.pvs(ply, depth-1, a.reduction(f, p, n, depth, onPV), alpha, beta, n == 0)
		a.machine.Undo()
		if a.stopped {
			return best
		}
		best.score = max(best.score, score)
		if score >= beta {
			a.recordCutoff(f, p, depth)
			best.move, best.bound = p.index, lowerBound
			return best
		}
		if score > alpha {
			alpha, best.move, best.bound = score, p.index, exact
			f.pv = append(append(f.pv[:0], f.moves[p.index]), a.stack[ply+1].pv...)
		}
		f.tried = append(f.tried, p)
	}
}

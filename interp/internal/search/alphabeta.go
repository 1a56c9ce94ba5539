package search

import (
	"math/bits"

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
	// selective allows late move reductions.
	selective, noQuiescence bool
	// estimates counts the scores that were not the results of finished games. A
	// subtree that adds none is solved.
	estimates uint64
	stack     [maxPly + 2]frame
	history   history
	captures  []engine.Move
}

// frame is what the search keeps for one position on its path.
type frame struct {
	hash uint64
	// ours says that the searching player is to move.
	ours    bool
	moves   []engine.Move
	order   []uint64
	pv      []engine.Move
	killers [2]engine.Move
}

func newAlphaBeta(s *Searcher, w *worker) *alphaBeta {
	a := &alphaBeta{worker: w, model: s.model, table: &s.table, self: w.machine.Turn(), draw: drawScore(s.model.Traits)}
	a.stack[0].hash, a.stack[0].ours = w.machine.Hash(), true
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
	return Score(a.evaluator.Scores()[a.self])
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
		score = max(-nearlyWon, min(score, nearlyWon))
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
// reduced search with a null window says otherwise.
func (a *alphaBeta) pvs(ply, depth, reduction int, alpha, beta Score, first bool) Score {
	if first {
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
	hash := a.stack[ply].hash
	if a.model.Timed {
		hash = a.machine.StateHash()
	}
	known := a.table.probe(hash)
	if score, ok := a.tableCutoff(known, ply, depth, alpha, beta); ok {
		return score
	}

	estimates := a.estimates
	found := a.searchMoves(ply, depth, alpha, beta, known.move)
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

// tableCutoff returns a table entry's score, if that settles the position. Only a score
// outside the window does, so that the principal variation is found whole.
func (a *alphaBeta) tableCutoff(known entry, ply, depth int, alpha, beta Score) (Score, bool) {
	score := known.score.later(ply)
	high, low := known.bound&lowerBound != 0 && score >= beta, known.bound&upperBound != 0 && score <= alpha
	switch {
	case high && score >= proven, low && score <= -proven:
		return score, true
	case !high && !low, known.depth < depth, known.selective && !a.selective:
		return 0, false
	case known.depth != solvedDepth:
		a.estimates++
	}
	return score, true
}

// searchMoves searches the moves of a position, and returns the best.
func (a *alphaBeta) searchMoves(ply, depth int, alpha, beta Score, hashMove int) entry {
	f := &a.stack[ply]
	f.moves = a.machine.AppendMoves(f.moves[:0])
	if len(f.moves) == 1 && ply < 2*depth+maxOneReplyExtension {
		depth++
	}
	best := entry{score: -infinity, move: noMove, bound: upperBound}
	for picker, n := a.newMovePicker(f, hashMove), 0; ; n++ {
		i, quiet := picker.next()
		if i == noMove || !a.play(f.moves[i]) {
			return best
		}
		reduction := 0
		if quiet && a.selective {
			reduction = lateMoveReduction(depth, n)
		}
		score := a.pvs(ply, depth-1, reduction, alpha, beta, n == 0)
		a.machine.Undo()
		if a.stopped {
			return best
		}
		best.score = max(best.score, score)
		if score >= beta {
			if quiet {
				a.recordCutoff(f, f.moves[i], depth)
			}
			best.move, best.bound = i, lowerBound
			return best
		}
		if score > alpha {
			alpha, best.move, best.bound = score, i, exact
			f.pv = append(append(f.pv[:0], f.moves[i]), a.stack[ply+1].pv...)
		}
	}
}

const (
	// unreducedMoves is how many moves of a position always get the full depth.
	unreducedMoves = 3
	// reductionDivisor divides the product of the logarithms of a depth and a move's place.
	reductionDivisor = 5
	// maxOneReplyExtension bounds the plies that moves with no alternative add to a line.
	maxOneReplyExtension = 8
)

// lateMoveReduction returns by how many plies to reduce the nth move at a depth.
func lateMoveReduction(depth, n int) int {
	if n < unreducedMoves || depth < 3 {
		return 0
	}
	return min(1+(bits.Len(uint(depth))-1)*(bits.Len(uint(n))-1)/reductionDivisor, depth-2)
}

package search

import (
	"math/bits"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/eval"
)

const (
	// maxDepth and maxPly bound a search, and the lines that run on beyond it.
	maxDepth, maxPly = 120, 160
	// solved is the depth of a table entry whose search met no horizon.
	solved = 255
	// contempt is how far behind the searching player must be to want a draw. Where
	// the sides are unequal, a score says less about who is behind.
	contempt, unequalContempt Score = 60, 250
)

// searcher is one goroutine's alpha-beta search. It knows two sides: the player
// who is to move at the root, and all the others together. A score is for the
// side that is to move.
type searcher struct {
	*worker
	model *eval.Model
	table *table
	self  core.PlayerID
	// draw is what a draw is worth to the searching player.
	draw Score
	// selective lets the moves that look worst be searched less deeply, and
	// shallow stops the search dead at its horizon.
	selective, shallow bool
	// guesses counts the scores that were not results.
	guesses uint64
	plies   [maxPly + 2]ply
	history history
	raids   []engine.Move
}

// ply is what the search keeps for one position on its path.
type ply struct {
	hash    uint64
	ours    bool
	moves   []engine.Move
	order   []uint64
	line    []engine.Move
	killers [2]engine.Move
}

func newSearcher(e *Engine, w *worker) *searcher {
	s := &searcher{worker: w, model: e.model, table: &e.table, self: w.machine.Turn(), draw: drawScore(e.model.Traits)}
	s.plies[0].hash, s.plies[0].ours = w.machine.Hash(), true
	return s
}

func drawScore(t eval.Traits) Score {
	if t.Unequal {
		return -unequalContempt
	}
	return -contempt
}

// evaluate returns the judge's score, for the searching player.
func (s *searcher) evaluate() Score {
	s.guesses++
	return Score(s.evaluator.Scores()[s.self])
}

// standing returns the position's result or else its evaluation, for the
// searching player.
func (s *searcher) standing(at int) Score {
	if score, over := s.outcome(at); over {
		return score
	}
	return s.evaluate()
}

// outcome returns the score, for the searching player, of a position at which the
// search goes no further.
func (s *searcher) outcome(at int) (score Score, over bool) {
	result := s.machine.Result()
	if !result.Over {
		if s.model.Seats > 2 && s.machine.Out().Has(s.self) {
			return -won.later(at), true
		}
		if s.model.Recurs && s.model.RepetitionDraws && s.loops(at, 0) {
			s.guesses++
			return s.draw, true
		}
		return 0, false
	}
	switch {
	case result.Winner == s.self:
		score = won.later(at)
	case result.Losers.Has(s.self):
		score = -won.later(at)
	default:
		score = s.draw
	}
	if s.model.Recurs && s.loops(at, 1) {
		// By another path the game might go on from here.
		s.guesses++
		score = max(-nearlyWon, min(score, nearlyWon))
	}
	return score, true
}

// loops reports whether the position is already on the path, from a ply on.
func (s *searcher) loops(at, from int) bool {
	hash := s.machine.Hash()
	for i := from; i < at; i++ {
		if s.plies[i].hash == hash {
			return true
		}
	}
	return false
}

// signed turns a score for the searching player into one for the side to move.
func (p *ply) signed(score Score) Score {
	if p.ours {
		return score
	}
	return -score
}

// probe searches the position after a move at a ply, and returns its score for
// the side that moved. Unless the move is the first, it is expected to be no
// better than alpha, and is searched in full only if a cheaper search says it is.
func (s *searcher) probe(at, depth, reduction int, alpha, beta Score, first bool) Score {
	if first {
		return s.descend(at, depth, alpha, beta)
	}
	score := s.descend(at, depth-reduction, alpha, alpha+1)
	if score > alpha && reduction > 0 && !s.over {
		score = s.descend(at, depth, alpha, alpha+1)
	}
	if score > alpha && score < beta && !s.over {
		score = s.descend(at, depth, alpha, beta)
	}
	return score
}

// descend returns the score of the position after a move at a ply, for the side
// that moved, which may be the side that moves next.
func (s *searcher) descend(at, depth int, alpha, beta Score) Score {
	parent, child := &s.plies[at], &s.plies[at+1]
	child.line = child.line[:0]
	if score, over := s.outcome(at + 1); over {
		return parent.signed(score)
	}
	child.hash, child.ours = s.machine.Hash(), s.machine.Turn() == s.self
	if child.ours == parent.ours {
		return s.search(at+1, depth, alpha, beta)
	}
	return -s.search(at+1, depth, -beta, -alpha)
}

// search returns the score of an unfinished position if that is between alpha and
// beta, and otherwise a bound on it.
func (s *searcher) search(at, depth int, alpha, beta Score) Score {
	if soonest := won.later(at + 1); alpha >= soonest {
		s.guesses++
		return soonest
	} else if beta <= -soonest {
		s.guesses++
		return -soonest
	}
	if depth <= 0 || at >= maxPly {
		return s.quiesce(at, depth, alpha, beta)
	}
	key := s.plies[at].hash
	if s.model.Timed {
		key = s.machine.StateHash()
	}
	known := s.table.find(key)
	if score, ok := s.recall(known, at, depth, alpha, beta); ok {
		return score
	}

	guesses := s.guesses
	found := s.expand(at, depth, alpha, beta, known.move)
	if s.over {
		return 0
	}
	score := found.score
	found.score, found.depth, found.selective = score.later(-at), depth, s.selective
	if s.guesses == guesses {
		found.depth, found.selective = solved, false
	}
	s.table.store(key, found)
	return score
}

// recall returns a table entry's score, if that settles the position. On the
// principal line only a bound does, so that the line is found whole.
func (s *searcher) recall(known entry, at, depth int, alpha, beta Score) (Score, bool) {
	score := known.score.later(at)
	high, low := known.bound&atLeast != 0 && score >= beta, known.bound&atMost != 0 && score <= alpha
	switch {
	case high && score >= proven, low && score <= -proven:
		return score, true
	case !high && !low, known.depth < depth, known.selective && !s.selective:
		return 0, false
	case known.depth != solved:
		s.guesses++
	}
	return score, true
}

// expand searches the moves of a position, and returns the best.
func (s *searcher) expand(at, depth int, alpha, beta Score, hint int) entry {
	p := &s.plies[at]
	p.moves = s.machine.AppendMoves(p.moves[:0])
	if len(p.moves) == 1 && at < 2*depth+maxForced {
		depth++
	}
	best := entry{score: -infinity, move: noMove, bound: atMost}
	for picker, n := s.newPicker(p, hint), 0; ; n++ {
		i, quiet := picker.next()
		if i == noMove || !s.play(p.moves[i]) {
			return best
		}
		reduction := 0
		if quiet && s.selective {
			reduction = lateness(depth, n)
		}
		score := s.probe(at, depth-1, reduction, alpha, beta, n == 0)
		if s.machine.Undo(); s.over {
			return best
		}
		best.score = max(best.score, score)
		if score >= beta {
			if quiet {
				s.remember(p, p.moves[i], depth)
			}
			best.move, best.bound = i, atLeast
			return best
		}
		if score > alpha {
			alpha, best.move, best.bound = score, i, exactly
			p.line = append(append(p.line[:0], p.moves[i]), s.plies[at+1].line...)
		}
	}
}

const (
	// fullMoves is how many moves of a position are never cut short.
	fullMoves = 3
	// patience divides the product of the logarithms of a depth and a move's place.
	patience = 5
	// maxForced bounds the plies that moves with no alternative add to a line.
	maxForced = 8
)

// lateness returns by how many plies to cut short the nth move at a depth.
func lateness(depth, n int) int {
	if n < fullMoves || depth < 3 {
		return 0
	}
	return min(1+(bits.Len(uint(depth))-1)*(bits.Len(uint(n))-1)/patience, depth-2)
}

package search

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

var alphaBetaSupport = core.Support{Tool: "the alpha-beta search", Features: core.Deterministic | core.Chance}

// searchAlphaBeta searches on every thread from one table, each in its own order, and
// returns what the deepest found.
func (s *Searcher) searchAlphaBeta(m engine.Machine, o Options, lim limits) (Result, error) {
	if err := alphaBetaSupport.CheckFeatures(s.features); err != nil {
		return Result{}, err
	}
	if o.RootMoves == nil {
		o.RootMoves = m.AppendMoves(nil)
	}
	s.table.prepare(lim, o.Depth, o.Threads)
	for len(s.experience) < o.Threads {
		s.experience = append(s.experience, &experience{})
	}
	results := make([]Result, o.Threads)
	nodes, err := s.parallel(m, o.Threads, lim, func(thread int, w *worker) {
		results[thread] = newAlphaBeta(s, w, thread).deepen(o, thread)
	})
	best := slices.MaxFunc(results, byWinThenDepth)
	best.Nodes = nodes
	if best.Score == drawScore(s.model.Traits) {
		best.Score = 0
	}
	return best, err
}

func byWinThenDepth(a, b Result) int {
	if a.Score >= proven || b.Score >= proven {
		return cmp.Compare(a.Score, b.Score)
	}
	return cmp.Compare(a.Depth, b.Depth)
}

// rootMove is a move of the position being searched.
type rootMove struct {
	move engine.Move
	// score is from the deepest search of the move, and may only be an upper bound.
	score Score
	// bias is added to the score unless that is proven.
	bias Score
}

func (r *rootMove) biased() Score {
	if r.score.Proven() {
		return r.score
	}
	return r.score + r.bias
}

// TacticalDepth sees a win in one and a loss in one. No thread skips, reduces or prunes it.
const TacticalDepth = 2

// deepen is iterative deepening. It goes on until the limits are met or nothing is left
// to learn.
func (a *alphaBeta) deepen(o Options, thread int) Result {
	a.ignoreNodes = o.MinDepth > 0
	moves := a.rankRootMoves(o.RootMoves, o.Noise)
	result := Result{PV: []engine.Move{moves[0].move}, Score: moves[0].score}
	if result.Score == won-1 {
		result.Depth = 1
		return result
	}

	a.selective, a.noQuiescence = o.Depth == 0, o.Noise > 0
	deepest := min(cmp.Or(o.Depth, maxDepth), maxDepth)
	for depth := 1; depth <= deepest && !a.stopped; depth++ {
		if a.selective && depth > TacticalDepth && depth < deepest && thread%2 == 1 && depth%2 == 1 {
			continue // Half the threads run ahead, to fill the table for the others.
		}
		a.ignoreNodes = depth <= o.MinDepth
		a.prunes = a.selective && depth > TacticalDepth && !a.noQuiescence && a.model.Seats == 2 && !a.model.Chance
		estimates := a.estimates
		if unsearched := a.searchRoot(moves, depth, &result); a.stopped {
			avoidProvenLoss(unsearched, &result)
			break
		}
		result.Depth = max(result.Depth, depth)
		if result.Score.Proven() && a.selective {
			// Only a search without reductions can tell that no result comes sooner.
			a.selective, depth = false, max(min(depth, result.Score.Plies()-1)-1, 0)
		} else if a.estimates == estimates || result.Score.Proven() && depth >= result.Score.Plies()-1 {
			break
		}
	}
	return result
}

// maxBias bounds the bias for a move's immediate gain, and is that against a move to a
// position that has occurred before. Expected values differ by little, so with chance the
// bias only breaks ties.
const maxBias, maxChanceBias Score = 30, 1

// rankRootMoves scores each move by the position that it reaches, and returns them best
// first, ties at random. A part of that score becomes the move's bias: of two lines to
// the same gain the search then prefers the one that starts now, and cannot put it off
// for ever.
func (a *alphaBeta) rankRootMoves(moves []engine.Move, noise int) []rootMove {
	now, most := a.evaluate(), maxBias
	if a.model.Chance {
		most = maxChanceBias
	}
	ranked := make([]rootMove, len(moves))
	for i, move := range moves {
		ranked[i] = rootMove{move: move, score: now, bias: -infinity / 4} // Last, if it is never played.
	}
	a.rng.Shuffle(len(ranked), func(i, j int) { ranked[i], ranked[j] = ranked[j], ranked[i] })
	for i := range ranked {
		r := &ranked[i]
		if !a.play(r.move) {
			break
		}
		score, over := a.terminal(1)
		if !over {
			score = a.evaluate()
		}
		r.score, r.bias = score, Score(a.rng.IntN(noise+1))
		if !score.Proven() {
			r.bias += within((score-now)/4, most)
		}
		if a.machine.Repetitions() > 1 {
			r.bias -= most
		}
		a.machine.Undo()
	}
	slices.SortStableFunc(ranked, func(x, y rootMove) int { return cmp.Compare(y.biased(), x.biased()) })
	return ranked
}

// searchRoot searches each move to a depth, and keeps the best one first and in the
// result. If it is stopped, it returns the moves that it has not searched.
func (a *alphaBeta) searchRoot(moves []rootMove, depth int, result *Result) (unsearched []rootMove) {
	alpha := -infinity
	if result.Score >= proven {
		alpha = result.Score
	}
	for i := range moves {
		r := &moves[i]
		floor := alpha
		if !alpha.Proven() {
			floor -= r.bias
		}
		if !a.play(r.move) {
			return moves[i:]
		}
		a.stack[1].recent = recent{moveHash(a.self, r.move)}
		var score Score
		if i == 0 && a.prunes && !r.score.decisive() {
			score = a.aspire(depth-1, r.score)
		} else {
			score = a.pvs(0, depth-1, a.rootReduction(i, depth), floor, infinity, i == 0)
		}
		a.machine.Undo()
		if a.stopped {
			return moves[i:]
		}
		if score <= floor && alpha >= proven {
			continue
		}
		r.score = score
		if score > floor && r.biased() > alpha {
			alpha = r.biased()
			result.Score, result.PV = score, append([]engine.Move{r.move}, a.stack[1].pv...)
			best := *r
			copy(moves[1:i+1], moves[:i])
			moves[0] = best
		}
	}
	return nil
}

// aspire returns the score of the root move just played. It searches in an aspiration window
// round the score expected, and widens that until the score is inside.
func (a *alphaBeta) aspire(depth int, expected Score) Score {
	for width := a.margin(1) / 2; ; width *= 3 {
		alpha, beta := max(expected-width, -infinity), min(expected+width, infinity)
		expected = a.searchChild(0, depth, alpha, beta)
		if a.stopped || alpha < expected && expected < beta {
			return expected
		}
	}
}

// avoidProvenLoss mends the result of an unfinished iteration. If the moves searched all
// lose, any other that is not known to is better.
func avoidProvenLoss(unsearched []rootMove, result *Result) {
	i := slices.IndexFunc(unsearched, func(r rootMove) bool { return r.score > -proven })
	if result.Score <= -proven && i >= 0 {
		result.Score, result.PV = unsearched[i].score, []engine.Move{unsearched[i].move}
	}
}

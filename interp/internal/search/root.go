package search

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/interp/internal/engine"
)

// alphaBeta searches on every thread from one table, each in its own order, and
// reports what the deepest found. It picks one of some moves, or if they are nil
// any legal move.
func (e *Engine) alphaBeta(m engine.Machine, o Options, limits allowance, moves []engine.Move) (Report, error) {
	if moves == nil {
		moves = m.AppendMoves(nil)
	}
	e.table.prepare(limits, o.Depth, o.Threads)
	reports := make([]Report, o.Threads)
	nodes, err := e.together(m, o.Threads, limits, func(thread int, w *worker) {
		reports[thread] = newSearcher(e, w).deepen(slices.Clone(moves), o, thread)
	})
	best := slices.MaxFunc(reports, surer)
	if best.Nodes = nodes; best.Score == drawScore(e.model.Traits) {
		best.Score = 0
	}
	return best, err
}

// surer compares two reports on one position: by the win that they see, or else by
// their depth.
func surer(a, b Report) int {
	if a.Score >= proven || b.Score >= proven {
		return cmp.Compare(a.Score, b.Score)
	}
	return cmp.Compare(a.Depth, b.Depth)
}

// candidate is a move of the position being searched.
type candidate struct {
	move engine.Move
	// score is from the deepest search of the move, and may only bound it above.
	score Score
	// bias is added to the score unless that is proven.
	bias Score
}

func (c *candidate) rank() Score {
	if c.score.Proven() {
		return c.score
	}
	return c.score + c.bias
}

// carefulDepth sees a win in one and a loss in one.
const carefulDepth = 2

// deepen searches one ply deeper each time, until the limits are met or nothing
// is left to learn.
func (s *searcher) deepen(moves []engine.Move, o Options, thread int) Report {
	s.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	s.unlimited = o.Careful
	candidates := s.glance(moves, o.Blur)
	report := Report{Line: []engine.Move{candidates[0].move}, Score: candidates[0].score}
	if report.Score == won-1 {
		report.Depth = 1
		return report
	}

	s.selective, s.shallow = o.Depth == 0, o.Blur > 0
	deepest := maxDepth
	if o.Depth > 0 {
		deepest = min(o.Depth, maxDepth)
	}
	for depth := 1; depth <= deepest && !s.over; depth++ {
		if s.selective && depth > carefulDepth && depth < deepest && thread%2 == 1 && depth%2 == 1 {
			continue // Half the threads run ahead, to fill the table for the others.
		}
		s.unlimited = o.Careful && depth <= carefulDepth
		guesses := s.guesses
		if s.searchRoot(candidates, depth, &report); s.over {
			break
		}
		report.Depth = max(report.Depth, depth)
		if report.Score.Proven() && s.selective {
			// Only a search of every move can tell that no result comes sooner.
			s.selective, depth = false, max(min(depth, report.Score.Plies()-1)-1, 0)
		} else if s.guesses == guesses || report.Score.Proven() && depth >= report.Score.Plies()-1 {
			break
		}
	}
	return report
}

// staleness is the bias against a move to a position that has occurred before.
const staleness = 30

// glance scores each move by the position that it reaches, and returns them best
// first. A part of that score becomes the move's bias: of two ways to the same
// gain the search then prefers the one that starts now, and cannot put it off for
// ever.
func (s *searcher) glance(moves []engine.Move, blur int) []candidate {
	now := s.evaluate()
	candidates := make([]candidate, len(moves))
	for i, move := range moves {
		c := &candidates[i]
		if *c = (candidate{move: move, score: now, bias: -infinity / 4}); !s.play(move) {
			continue
		}
		c.score, c.bias = s.standing(1), Score(s.rng.IntN(blur+1))
		if !c.score.Proven() {
			c.bias += max(-staleness, min((c.score-now)/4, staleness))
		}
		if s.machine.Repetitions() > 1 {
			c.bias -= staleness
		}
		s.machine.Undo()
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.rank(), a.rank()) })
	return candidates
}

// searchRoot searches each candidate to a depth, and keeps the best one first and
// in the report.
func (s *searcher) searchRoot(candidates []candidate, depth int, report *Report) {
	alpha := -infinity
	if report.Score >= proven {
		alpha = report.Score
	}
	for i := range candidates {
		c := &candidates[i]
		floor := alpha
		if !alpha.Proven() {
			floor -= c.bias
		}
		if !s.play(c.move) {
			s.abandon(candidates, i, report)
			return
		}
		reduction := 0
		if s.selective && i >= fullMoves && depth > carefulDepth+1 {
			reduction = 1
		}
		score := s.probe(0, depth-1, reduction, floor, infinity, i == 0)
		if s.machine.Undo(); s.over {
			s.abandon(candidates, i, report)
			return
		}
		if score <= floor && alpha >= proven {
			continue
		}
		if c.score = score; score > floor && c.rank() > alpha {
			alpha = c.rank()
			report.Score, report.Line = score, append([]engine.Move{c.move}, s.plies[1].line...)
			best := *c
			copy(candidates[1:i+1], candidates[:i])
			candidates[0] = best
		}
	}
}

// abandon ends a round before the candidate at an index. If those searched all
// lose, any of the rest that is not known to is a better hope.
func (s *searcher) abandon(candidates []candidate, next int, report *Report) {
	if report.Score > -proven {
		return
	}
	if i := slices.IndexFunc(candidates[next:], func(c candidate) bool { return c.score > -proven }); i >= 0 {
		hope := candidates[next+i]
		report.Score, report.Line = hope.score, []engine.Move{hope.move}
	}
}

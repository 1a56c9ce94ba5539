package search

import "math"

// certain is what a win counts for in an expected value, and minus that a loss. In a game
// with chance, and in MCTS, every score that is not proven is taken to lie between them.
const certain Score = 1000

// Expected returns the score of a chance of winning less the chance of losing.
func Expected(margin float64) Score { return Score(math.Round(margin * float64(certain))) }

// halfway is the evaluation that is taken to be half way from an even game to a win.
const halfway Score = 333

// squash maps an evaluation into the range of expected values.
func squash(score Score) Score { return score * certain / (halfway + max(score, -score)) }

// expectation is the value of a chance node, as far as its outcomes have been added.
type expectation struct {
	// total is the weight of all the outcomes, and left that of those to come.
	total, left Score
	// sum is weighted, and counts no score as beyond certain.
	sum         Score
	least, most Score
}

func (e *expectation) add(score, weight Score) {
	e.left -= weight
	e.sum += weight * within(score, certain)
	e.least, e.most = min(e.least, score), max(e.most, score)
}

// valueIf returns the value if the outcomes to come all have some score. It is a proven
// result, the slowest, only if every outcome has that result. It never falls as a score
// rises, so bounds on the outcomes give a bound on it.
func (e expectation) valueIf(rest Score) Score {
	if e.left > 0 {
		e.add(rest, e.left)
	}
	switch {
	case e.least >= proven:
		return e.least
	case e.most <= -proven:
		return e.most
	}
	return floorDiv(e.sum+e.total/2, e.total)
}

// floor returns the score at or below which the next outcome keeps the value at or below
// alpha, however good the rest are.
func (e expectation) floor(alpha, weight Score) Score {
	if alpha >= certain {
		return alpha
	}
	if score := floorDiv(alpha*e.total-e.sum-(e.left-weight)*certain, weight); score >= -certain {
		return score
	}
	return -infinity
}

// ceiling is floor for the other side.
func (e expectation) ceiling(beta, weight Score) Score {
	e.sum = -e.sum
	return -e.floor(-beta, weight)
}

func floorDiv(a, b Score) Score { return (a - (a%b+b)%b) / b }

// searchOutcomes is searchMoves for a chance node: expectimax, with Ballard's Star1
// pruning. It leaves no principal variation, since no outcome is anybody's choice.
func (a *alphaBeta) searchOutcomes(ply, depth int, alpha, beta Score) entry {
	f, e := &a.stack[ply], expectation{least: infinity, most: -infinity}
	f.moves, f.order = a.machine.AppendMoves(f.moves[:0]), f.order[:0]
	for _, move := range f.moves {
		weight := a.machine.Weight(move)
		f.order, e.total = append(f.order, uint64(weight)), e.total+Score(weight)
	}
	e.left = e.total
	for i := 0; i < len(f.moves) && a.play(f.moves[i]); i++ {
		// A roll and the move that follows are one ply of depth.
		weight, left := Score(f.order[i]), depth
		if a.machine.Chance() {
			left--
		}
		e.add(a.searchChild(ply, left, e.floor(alpha, weight), e.ceiling(beta, weight)), weight)
		a.machine.Undo()
		if most := e.valueIf(won); most <= alpha {
			return entry{score: most, move: noMove, bound: upperBound}
		}
		if least := e.valueIf(-won); least >= beta {
			return entry{score: least, move: noMove, bound: lowerBound}
		}
	}
	return entry{score: e.valueIf(0), move: noMove, bound: exact}
}

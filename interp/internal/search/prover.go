package search

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// firstMargin is how far the evaluation may fall before a line is pruned, in the first
// iteration. Each further one allows twice as much.
const firstMargin = 50

// prover is a depth-first AND/OR search for a win of any length, in a game with no
// cycles. It goes straight to the end of the game by the moves that evaluate best, and
// prunes a line as soon as that looks bad. So it may miss a win, but one that it finds
// is certain, and may be far deeper than alpha-beta can see.
type prover struct {
	*worker
	self core.PlayerID
	// floor is the evaluation below which a line is pruned, and pruned says that
	// one was.
	floor  int
	pruned bool
	// wins has the positions that are won, and failures those that this iteration
	// could not win.
	wins     map[uint64]win
	failures map[uint64]bool
}

// win is the next move of a won game, and the most plies that it can take.
type win struct {
	move  engine.Move
	plies int
}

// scoredMove is a move with the evaluation of where it leads, for the mover.
type scoredMove struct {
	move  engine.Move
	score int
}

// prove returns a forced win, or no move if it finds none within the limits.
func prove(w *worker) Result {
	p := &prover{worker: w, self: w.machine.Turn(), wins: map[uint64]win{}, pruned: true}
	for margin := firstMargin; p.pruned && !p.stopped; margin *= 2 {
		p.floor, p.pruned, p.failures = p.evaluator.Scores()[p.self]-margin, false, map[uint64]bool{}
		if plies, ok := p.search(); ok {
			return Result{PV: p.pv(), Score: won.later(plies), Depth: plies}
		}
	}
	return Result{}
}

// lookUp returns what has been found out about the machine's position.
func (p *prover) lookUp() (plies int, wins, known bool) {
	if result := p.machine.Result(); result.Over {
		return 0, result.Winner == p.self, true
	}
	hash := p.machine.StateHash()
	found, wins := p.wins[hash]
	return found.plies, wins, wins || p.failures[hash]
}

// search tries to win from an unfinished position. The player needs one move that
// wins, and every move of the opponent must lose.
func (p *prover) search() (plies int, wins bool) {
	ours := p.machine.Turn() == p.self
	moves, best, settled := p.openMoves(ours)
	for _, next := range moves {
		if settled || !p.play(next.move) {
			break
		}
		plies, wins, known := p.lookUp()
		if !known {
			plies, wins = p.search()
		}
		p.machine.Undo()
		settled = wins == ours
		if wins && (ours || plies >= best.plies) {
			best = win{next.move, plies + 1}
		}
	}
	if len(p.wins)+len(p.failures) > maxExactPositions {
		p.stopped = true
	}
	wins = settled == ours && !p.stopped
	if wins {
		p.wins[p.machine.StateHash()] = best
	} else {
		p.failures[p.machine.StateHash()] = true
	}
	return best.plies, wins
}

// openMoves returns the moves whose result is not known, the mover's best first, and
// the best win among the others. It stops at a move that settles the position for
// the mover.
func (p *prover) openMoves(ours bool) (open []scoredMove, best win, settled bool) {
	for _, move := range p.machine.AppendMoves(nil) {
		if !p.play(move) {
			break
		}
		plies, wins, known := p.lookUp()
		if !known {
			score := p.evaluator.Scores()[p.self]
			switch {
			case score < p.floor:
				known, p.pruned = true, true
			case ours:
				open = append(open, scoredMove{move, score})
			default:
				open = append(open, scoredMove{move, -score})
			}
		}
		p.machine.Undo()
		if wins && plies >= best.plies {
			best = win{move, plies + 1}
		}
		if known && wins == ours {
			return nil, best, true
		}
	}
	slices.SortStableFunc(open, func(a, b scoredMove) int { return cmp.Compare(b.score, a.score) })
	return open, best, false
}

// pv returns the longest line of the proof, and leaves the machine at its end.
func (p *prover) pv() (moves []engine.Move) {
	for {
		found, ok := p.wins[p.machine.StateHash()]
		if !ok || p.machine.Play(found.move) != nil {
			return moves
		}
		moves = append(moves, found.move)
	}
}

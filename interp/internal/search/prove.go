package search

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// firstSetback is how far the evaluation may fall on a line of the first attempt
// at a proof. Each further attempt allows twice as much.
const firstSetback = 50

// prover looks for a win of any length in a game that cannot go round in circles.
// It goes straight to the end of the game by the moves that look best, and gives
// a line up as soon as that looks bad. So it may miss a win, but one that it finds
// is certain, and may be far deeper than alpha-beta can see.
type prover struct {
	*worker
	self core.PlayerID
	// floor is the evaluation below which a line is given up, and gaveUp says that
	// one was.
	floor  int
	gaveUp bool
	// wins has the positions that are won, and failures those that this attempt
	// could not win.
	wins     map[uint64]win
	failures map[uint64]bool
}

// win is the next move of a won game, and the most plies that it can take.
type win struct {
	move  engine.Move
	plies int
}

// option is a move with the evaluation of where it leads, for the mover.
type option struct {
	move  engine.Move
	value int
}

// prove returns a forced win, if it finds one within the limits.
func prove(w *worker) (Report, bool) {
	p := &prover{worker: w, self: w.machine.Turn(), wins: map[uint64]win{}, gaveUp: true}
	for setback := firstSetback; p.gaveUp && !p.over; setback *= 2 {
		p.floor, p.gaveUp, p.failures = p.evaluator.Scores()[p.self]-setback, false, map[uint64]bool{}
		if plies, ok := p.attempt(); ok {
			return Report{Line: p.line(), Score: won.later(plies), Depth: plies}, true
		}
	}
	return Report{}, false
}

// known returns what has been found out about the machine's position.
func (p *prover) known() (plies int, wins, known bool) {
	if result := p.machine.Result(); result.Over {
		return 0, result.Winner == p.self, true
	}
	stamp := p.machine.StateHash()
	found, wins := p.wins[stamp]
	return found.plies, wins, wins || p.failures[stamp]
}

// attempt tries to win from an unfinished position. The player needs one move that
// wins, and every move of the opponent must lose.
func (p *prover) attempt() (plies int, wins bool) {
	ours := p.machine.Turn() == p.self
	options, best, settled := p.options(ours)
	for i := 0; i < len(options) && !settled && p.play(options[i].move); i++ {
		plies, wins, known := p.known()
		if !known {
			plies, wins = p.attempt()
		}
		p.machine.Undo()
		if settled = wins == ours; wins && (ours || plies >= best.plies) {
			best = win{options[i].move, plies + 1}
		}
	}
	if len(p.wins)+len(p.failures) > maxCharted {
		p.over = true
	}
	if wins = settled == ours && !p.over; wins {
		p.wins[p.machine.StateHash()] = best
	} else {
		p.failures[p.machine.StateHash()] = true
	}
	return best.plies, wins
}

// options returns the moves whose result is not known, the mover's best first, and
// the best win among the others. It stops at a move that settles the position for
// the mover.
func (p *prover) options(ours bool) (open []option, best win, settled bool) {
	for _, move := range p.machine.AppendMoves(nil) {
		if !p.play(move) {
			break
		}
		plies, wins, known := p.known()
		if !known {
			value := p.evaluator.Scores()[p.self]
			if known = value < p.floor; known {
				p.gaveUp = true
			} else if ours {
				open = append(open, option{move, value})
			} else {
				open = append(open, option{move, -value})
			}
		}
		if p.machine.Undo(); wins && plies >= best.plies {
			best = win{move, plies + 1}
		}
		if known && wins == ours {
			return nil, best, true
		}
	}
	slices.SortStableFunc(open, func(a, b option) int { return cmp.Compare(b.value, a.value) })
	return open, best, false
}

// line returns the longest play of the proof, and leaves the machine at its end.
func (p *prover) line() (moves []engine.Move) {
	for {
		found, ok := p.wins[p.machine.StateHash()]
		if !ok || p.machine.Play(found.move) != nil {
			return moves
		}
		moves = append(moves, found.move)
	}
}

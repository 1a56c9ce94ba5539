package search

import "slices"

const (
	// freeCaptures is how many plies past the horizon a player may choose to
	// capture, and forcedCaptures how many a capture that is due is followed.
	freeCaptures, forcedCaptures = 6, 12
	// sideCaptures replaces freeCaptures where captures are not the point.
	sideCaptures = 2
	// captureSlack is the most that a capture is expected to gain beyond twice the
	// worth of what it takes.
	captureSlack = 150
	// A piece that chains its jumps can have thousands of ways to. Only the first
	// weighedCaptures are told apart by size, and past the horizon only the
	// triedCaptures largest are played.
	weighedCaptures, triedCaptures = 24, 6
)

// quiesce scores a position at or past the horizon, where depth is zero or less.
// The side to move may stand on the evaluation or capture; if it has nothing but
// captures, it must.
func (s *searcher) quiesce(at, depth int, alpha, beta Score) Score {
	p, turn := &s.plies[at], s.machine.Turn()
	if s.shallow || at >= maxPly || depth <= -forcedCaptures || s.model.CaptureValues[turn] == nil {
		return p.signed(s.evaluate())
	}
	listed := s.model.MustCapture.Has(turn)
	if listed {
		p.moves = s.machine.AppendMoves(p.moves[:0])
		if s.sortCaptures(p) {
			return s.tryCaptures(at, depth, -infinity, alpha, beta)
		}
	}
	standing := p.signed(s.evaluate())
	if standing >= beta || depth <= -freeCaptures || depth <= -sideCaptures && s.model.Gathering {
		return standing
	}
	if !listed {
		p.moves = s.captureGen.AppendCaptures(p.moves[:0])
		s.sortCaptures(p)
	}
	return s.tryCaptures(at, depth, standing, alpha, beta)
}

// tryCaptures returns the better of a standing score, which is -infinity for a
// side that must capture, and what the captures in a ply's order lead to.
func (s *searcher) tryCaptures(at, depth int, standing, alpha, beta Score) Score {
	p, best := &s.plies[at], standing
	if len(p.order) > triedCaptures {
		s.guesses++
		p.order, best = p.order[len(p.order)-triedCaptures:], max(best, -nearlyWon)
	}
	for i := len(p.order) - 1; i >= 0 && best < beta; i-- {
		alpha = max(alpha, best)
		if hope := standing + 2*Score(keyMerit(p.order[i])) + captureSlack; standing > -infinity && hope <= alpha {
			return max(best, hope)
		}
		if !s.play(p.moves[keyIndex(p.order[i])]) {
			break
		}
		best = max(best, s.descend(at, depth-1, alpha, beta))
		s.machine.Undo()
	}
	return best
}

// sortCaptures puts the captures among a ply's moves in its order, the largest
// last, and reports whether it met no other move.
func (s *searcher) sortCaptures(p *ply) (only bool) {
	worth := s.model.CaptureValues[s.machine.Turn()]
	p.order, only = p.order[:0], true
	for i := 0; i < len(p.moves) && len(p.order) < weighedCaptures && s.goesOn(); i++ {
		if spoils := s.machine.CaptureValue(p.moves[i], worth); spoils > 0 {
			p.order = append(p.order, orderKey(spoils, i))
		} else {
			only = false
		}
	}
	slices.Sort(p.order)
	return only
}

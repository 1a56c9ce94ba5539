package search

import "slices"

const (
	// freeCaptures is how many plies past the horizon a player may choose to
	// capture, and forcedCaptures how many a capture that is due is followed.
	freeCaptures, forcedCaptures = 6, 12
	// captureSlack is the most that a capture is expected to gain beyond twice the
	// worth of what it takes.
	captureSlack = 150
)

// quiesce scores a position at or past the horizon, where depth is zero or less.
// The side to move may stand on the evaluation or capture; if it has nothing but
// captures, it must.
func (s *searcher) quiesce(at, depth int, alpha, beta Score) Score {
	p, turn := &s.plies[at], s.machine.Turn()
	if s.shallow || at >= maxPly || depth <= -forcedCaptures || s.model.Spoils[turn] == nil {
		return p.signed(s.evaluate())
	}
	forced := false
	listed := s.model.MustCapture.Has(turn)
	if listed {
		p.moves = s.machine.AppendMoves(p.moves[:0])
		s.sortCaptures(p)
		forced = len(p.order) == len(p.moves)
	}
	best := -infinity
	if !forced {
		if best = p.signed(s.evaluate()); best >= beta || depth <= -knob6 {
			return best
		}
		if !listed {
			p.moves = s.judge.AppendRaids(p.moves[:0])
			s.sortCaptures(p)
		}
	}

	standing := best
	for _, key := range slices.Backward(p.order) {
		alpha = max(alpha, best)
		if hope := standing + 2*Score(keyMerit(key)) + captureSlack; !forced && hope <= alpha {
			return max(best, hope)
		}
		if !s.play(p.moves[keyIndex(key)]) {
			break
		}
		best = max(best, s.descend(at, depth-1, alpha, beta))
		if s.machine.Undo(); best >= beta {
			break
		}
	}
	return best
}

// sortCaptures puts the captures among a ply's moves in its order, the largest
// last.
func (s *searcher) sortCaptures(p *ply) {
	worth := s.model.Spoils[s.machine.Turn()]
	p.order = p.order[:0]
	for i := 0; i < len(p.moves) && s.goesOn(); i++ {
		if spoils := s.machine.Spoils(p.moves[i], worth); spoils > 0 {
			p.order = append(p.order, orderKey(spoils, i))
		}
	}
	slices.Sort(p.order)
}

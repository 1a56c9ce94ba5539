package session

import "math/rand/v2"

// dice give the rolls of one game. The Nth roll depends only on the seed and on N, so
// it is the same after an undo or a resume.
type dice struct {
	seed uint64
	// seen holds every roll so far, taken back or not. Those that came with the game's
	// first moves may not be the seed's, and come again too.
	seen []string
}

// Rolling reports whether the next ply is chance's. [Session.BeginMove] makes it.
func (s *Session) Rolling() bool { return !s.Over() && s.state.Chance() }

// DiceSeed returns the seed of this game's rolls, or zero if it has no chance.
func (s *Session) DiceSeed() uint64 {
	if !s.Game().HasChance() {
		return 0
	}
	return s.dice.seed
}

// rolls counts the rolls among the plies so far.
func (s *Session) rolls() (n int) {
	for _, ply := range s.played {
		if ply.Chance {
			n++
		}
	}
	return n
}

// nextRoll returns the text of the outcome that is due.
func (s *Session) nextRoll() string {
	n := s.rolls()
	if n < len(s.dice.seen) && s.IsLegal(s.dice.seen[n]) {
		return s.dice.seen[n]
	}
	move, _ := s.state.RandomMove(rand.NewPCG(s.dice.seed, uint64(n)))
	return s.state.MoveText(move)
}

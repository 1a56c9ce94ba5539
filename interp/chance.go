package interp

import (
	"math/rand/v2"

	"github.com/roka-games/roka/interp/internal/engine"
)

// HasChance reports whether chance makes some of the game's moves.
func (g *Game) HasChance() bool { return g.inner().Program().HasChance() }

// Chance reports whether chance, and not a player, makes the next move. The legal moves are
// then the outcomes, and [State.Turn] is the player who rolls.
func (s *State) Chance() bool { return s.engine().Chance() }

// Odds returns the probability that chance makes a move. It is zero where a player chooses,
// and for a move that is not of this position.
func (s *State) Odds(m Move) float64 {
	if !s.Chance() || s.owns(m) != nil {
		return 0
	}
	total := 0
	for _, move := range s.inner().Moves() {
		total += s.engine().Weight(move)
	}
	return float64(s.engine().Weight(m.move)) / float64(total)
}

// RandomMove returns a legal move: by the odds where chance makes it, and otherwise any as
// likely as another. It reports false if the game is over.
func (s *State) RandomMove(rng *rand.PCG) (Move, bool) {
	legal := s.inner().Moves()
	if len(legal) == 0 {
		return Move{}, false
	}
	return Move{engine.Sample(s.engine(), rng, legal), s.inner().StateHash()}, true
}

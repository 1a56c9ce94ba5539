package session

import (
	"slices"

	"github.com/roka-games/roka/interp/ai"
)

// AnyTrained reports whether a trained player has one of some seats.
func AnyTrained(seats []Seat) bool {
	return slices.ContainsFunc(seats, func(seat Seat) bool { return seat.Player.Trained() })
}

// HasWeights reports whether there are weights for a trained player.
func (s *Session) HasWeights() bool { return s.weights != nil }

// SetWeights gives the trained players other weights. With none, as after an edit of the
// rules, they keep their seats and play as the plain computer does.
func (s *Session) SetWeights(weights *ai.Weights) {
	s.weights = weights
	clear(s.searchers)
}

func (s *Session) withWeights(player ai.Player) ai.Player {
	switch {
	case !player.Trained():
		return player
	case s.weights == nil:
		return ai.Computer(player.Limits())
	}
	return player.WithWeights(s.weights)
}

package cli

import (
	"slices"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// defaultSeats gives a person the first side. The rest go to the trained player if the
// flag names a file, and else to the computer.
func (f *weightsFlag) defaultSeats(game *interp.Game) []session.Seat {
	var opponent session.Seat
	if f.path != "" {
		opponent.Player = ai.Trained(ai.Limits{}, nil)
	}
	seats := slices.Repeat([]session.Seat{opponent}, len(game.Players()))
	seats[0] = session.Seat{Human: true}
	return seats
}

// askedFor reports whether the flag or a seat calls for weights.
func (f *weightsFlag) askedFor(seats []session.Seat) bool {
	return f.path != "" || session.AnyTrained(seats)
}

// loadFor is load for a game whose seats may change hands. Unless weights are asked
// for, it is no error that there are none to offer.
func (f *weightsFlag) loadFor(game *interp.Game, seats []session.Seat) (*ai.Weights, error) {
	weights, err := f.load(game)
	if err != nil && f.askedFor(seats) {
		return nil, err
	}
	return weights, nil
}

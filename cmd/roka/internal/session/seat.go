package session

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// HumanName is the text of a seat that a person has.
const HumanName = "human"

const enginePrefix = "engine:"

// MaxUnattendedPlies is where to stop players who would otherwise go on for ever.
// It counts the moves in a row that no person makes.
const MaxUnattendedPlies = 10_000

// Seat is who chooses the moves of one side.
type Seat struct {
	Human bool
	// Engine is the name and limits of another program, which [Config.Engines] supplies.
	Engine string
	// Player moves unless one of those is set.
	Player ai.Player
}

// ParseSeat reads "human", or what [ai.ParsePlayer] does.
func ParseSeat(text string) (Seat, error) {
	if strings.EqualFold(strings.TrimSpace(text), HumanName) {
		return Seat{Human: true}, nil
	}
	player, err := ai.ParsePlayer(text)
	return Seat{Player: player}, err
}

// SavedSeat is [ParseSeat] for a player of a saved game, which has been checked and may be an engine.
func SavedSeat(text string) Seat {
	if engine, ok := strings.CutPrefix(text, enginePrefix); ok {
		return Seat{Engine: engine}
	}
	seat, _ := ParseSeat(text)
	return seat
}

// String returns the text that [SavedSeat] reads.
func (s Seat) String() string {
	if s.Human {
		return HumanName
	}
	if s.Engine != "" {
		return enginePrefix + s.Engine
	}
	return s.Player.String()
}

// SeatNames returns the text of each seat.
func SeatNames(seats []Seat) (names []string) {
	for _, seat := range seats {
		names = append(names, seat.String())
	}
	return names
}

// Humans returns a person for each side of a game.
func Humans(game *interp.Game) []Seat {
	return slices.Repeat([]Seat{{Human: true}}, len(game.Players()))
}

// Seats returns who plays each side.
func (s *Session) Seats() []Seat { return slices.Clone(s.seats) }

// SetSeat hands a side to another player, in the middle of a game if need be.
func (s *Session) SetSeat(side int, seat Seat) {
	s.seats[side], s.searchers[side] = seat, nil
	s.refresh()
	s.notify()
}

// Unattended reports whether no person plays.
func (s *Session) Unattended() bool {
	return !slices.ContainsFunc(s.seats, func(seat Seat) bool { return seat.Human })
}

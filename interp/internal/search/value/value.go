// Package value holds the game-theoretic value of a position, as the exact methods
// find it, and what the rules on repetition make of play that never ends.
package value

import (
	"cmp"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Value is the result of perfect play.
type Value struct {
	// Winner is a player, House, Nobody or Undecided.
	Winner core.PlayerID
	// Plies is the distance to the end, with the loser delaying it. It is Endless where
	// play need have none, and NoDistance where it was not worked out. A draw has a
	// number where it must be forced, because endless play would lose.
	Plies int
}

const (
	// Nobody wins a drawn game.
	Nobody = core.NoPlayer
	// Undecided is the winner of a game whose result is not known.
	Undecided core.PlayerID = -2
	// House wins a game of one player who loses. It never has a turn.
	House core.PlayerID = 1
)

// The plies of a value that has no number of them.
const (
	Endless    = -1
	NoDistance = -2
)

// Draw is the value of a position that neither side can win.
func Draw() Value { return Value{Nobody, Endless} }

// Unknown is the value of a position of which nothing has been proved.
func Unknown() Value { return Value{Undecided, NoDistance} }

// Won reports whether somebody is known to win.
func (v Value) Won() bool { return v.Winner >= 0 }

// Earlier returns the value as seen from one ply before.
func (v Value) Earlier() Value {
	if v.Plies >= 0 {
		v.Plies++
	}
	return v
}

// Later returns the value that best play leads to in one ply.
func (v Value) Later() Value {
	if v.Plies > 0 {
		v.Plies--
	}
	return v
}

// MayLeadTo reports whether best play by whoever forces one value can pass through
// a position of another.
func (v Value) MayLeadTo(other Value) bool {
	if other.Winner != v.Winner {
		return !v.Won()
	}
	return v.Plies < 0 || 0 <= other.Plies && other.Plies <= v.Plies
}

// Compare orders two values as a player would choose between them. A win is
// better the sooner it comes, and a loss the later. So is a draw the sooner, if
// endless play might lose. What is unknown may yet be won, and so is above a draw.
func (r Repetition) Compare(player core.PlayerID, a, b Value) int {
	if order := cmp.Compare(a.rank(player), b.rank(player)); order != 0 {
		return order
	}
	later := cmp.Compare(uint(a.Plies), uint(b.Plies)) // No number at all is the latest.
	switch {
	case a.Winner == player || a.Winner == Nobody && r.Favours != 0 && !r.Favours.Has(player):
		return -later
	case a.Won():
		return later
	}
	return 0
}

func (v Value) rank(player core.PlayerID) int {
	switch v.Winner {
	case player:
		return 3
	case Undecided:
		return 2
	case Nobody:
		return 1
	}
	return 0
}

// Sides returns the number of those who can win a game: the players, and for one
// player the House.
func Sides(seats int) core.PlayerID { return core.PlayerID(max(seats, 2)) }

// Winner returns who won a finished game.
func Winner(seats int, result engine.Result) core.PlayerID {
	if seats == 1 && result.Losers.Has(0) {
		return House
	}
	return result.Winner
}

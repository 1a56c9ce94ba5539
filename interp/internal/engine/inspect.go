package engine

import (
	"math/rand/v2"

	"github.com/roka-games/roka/internal/core"
)

// Inspector is what a computer player reads from a position many times a
// millisecond, where a copy of the position would cost too much.
type Inspector interface {
	// Out is the players who have lost a game that goes on without them.
	Out() core.PlayerSet
	// Hand is how many of a piece are in hand.
	Hand(core.PieceID) int
	// Counter is one of a counter's values, indexed as in core.Position.
	Counter(id core.CounterID, index int) int
	// Spoils is how much a legal move that captures lowers the sum of the worth
	// of the pieces on the board. It is zero for any other move.
	Spoils(move Move, worth []int) int
	// Wander is Playout for as long as a watcher agrees to each player's move.
	Wander(rng *rand.PCG, agrees func(core.PlayerID, Move) bool) (Result, error)
}

package engine

import (
	"math/rand/v2"

	"github.com/roka-games/roka/internal/core"
)

// Inspector is what a search reads at every node, where a copy of the position
// would cost too much.
type Inspector interface {
	// Out is the players who have lost a game that goes on without them.
	Out() core.PlayerSet
	// Hand is how many of a piece are in hand.
	Hand(core.PieceID) int
	// Counter is one of a counter's values, indexed as in core.Position.
	Counter(id core.CounterID, index int) int
	// CaptureValue is how much a legal move that captures lowers the sum of the values
	// of the pieces on the board. It is zero for any other move.
	CaptureValue(move Move, values []int) int
	// PlayoutWhile is Playout for as long as a function accepts each player's move.
	PlayoutWhile(rng *rand.PCG, accepts func(core.PlayerID, Move) bool) (Result, error)
}

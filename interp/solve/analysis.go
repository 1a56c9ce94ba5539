package solve

import "github.com/roka-games/roka/interp"

// Outcome is the result of perfect play for the player to move.
type Outcome int

// The outcomes.
const (
	Unknown Outcome = iota
	Loss
	Draw
	Win
)

func (o Outcome) String() string { return [...]string{"unknown", "loss", "draw", "win"}[o] }

// Value is what a position or a move is worth to the player to move.
type Value struct {
	Outcome Outcome
	// Winner is empty for a draw, where the only player loses, and where the loser
	// can choose which of several others wins.
	Winner string
	// Plies is the length of the game when the winner hurries and the loser delays.
	// It is -1 for a draw, for a win that only repetition brings about, and where
	// tables hold the outcome alone.
	Plies int
}

// MoveValue is a move with its value, whose plies include the move.
type MoveValue struct {
	Move interp.Move
	Value
}

// Analysis is what has been proved of a position.
type Analysis struct {
	Value
	// Shortest says that the winner has no quicker way than Plies. It is false for a
	// puzzle's solution that was found by a beam search, and where a repetition that favours
	// the winner might end the game sooner.
	Shortest bool
	// Moves are all the legal moves, the best first.
	Moves []MoveValue
	// Ideal are the moves that perfect play chooses among. They keep the outcome,
	// and where the plies are known they are the quickest or the most stubborn.
	Ideal []interp.Move
	// Line is best play by all, each move belonging to the position that those
	// before it reach. It stops short where play is endless, where no plies are held,
	// and at 10,000 plies.
	Line []interp.Move

	Method Method
	// OutcomeOnly says that the method was tables that hold no plies.
	OutcomeOnly bool
	// Positions counts those that can be reached, that the tables hold, or that the
	// search visited.
	Positions uint64
	// Depth, for a search, is the plies within which it has found every forced win.
	Depth int
	// Obstacle is nil if the outcome of every move is known, and otherwise says why
	// not. It is a [*TooLargeError], a [*HistoryError], or an error such as [ErrHorizon].
	Obstacle error
}

// Best returns every move that is known to keep the outcome, the best first.
func (a *Analysis) Best() (moves []interp.Move) {
	for _, m := range a.Moves {
		if m.Outcome == a.Outcome && a.Outcome != Unknown {
			moves = append(moves, m.Move)
		}
	}
	return moves
}

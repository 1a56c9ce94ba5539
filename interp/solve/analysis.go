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
	// Chance and Risk are what [Analysis.Chances] would be after the move, for the player
	// to move and for the other. For a lone player, Risk is the least chance of losing.
	Chance, Risk float64
}

// Analysis is what has been proved of a position.
type Analysis struct {
	Value
	// Chances is nil unless the game has dice and has been solved. It then gives, in the
	// order of the players, the probability of winning that each can make sure of, to within
	// 0.000001. They sum to less than one where a draw can be played for. Until such a game is
	// over every Outcome is Unknown and there is no Line. Before a roll, no move is Ideal or Best.
	Chances []float64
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

	// keepers is how many of the first Moves keep the Chances.
	keepers int
}

// Best returns every move that is known to keep the outcome, or the chances, the best first.
func (a *Analysis) Best() (moves []interp.Move) {
	for i, m := range a.Moves {
		if i < a.keepers || m.Outcome == a.Outcome && a.Outcome != Unknown {
			moves = append(moves, m.Move)
		}
	}
	return moves
}

package core

// Action is a step of a move. Actions are nondeterministic: one can be done in any
// number of ways, or fail, and each way of doing a whole line is a move.
//
// A line starts with the moving piece and the cursor on one cell, or with
// neither if it is FromHand, and with no heading. Each effect is visible to
// the actions after it. An action that needs the cursor or the moving piece
// cannot be done without it.
//
// Two ways are the same move if they reach the same position by the same
// route: the same first and last cell, number of captures, labels and, unless the
// line has AnyPath, capturing landings. A way that changes nothing, and has no label
// and no Again, is not a move, unless the program has NullMoves.
type Action interface {
	Node
	// Source returns where the action was written.
	Source() *Source
}

// At gives an action its place in the source.
type At struct{ Place *Source }

// Source implements Action.
func (a At) Source() *Source { return a.Place }

// Actions that arrange other actions.
type (
	// Sequence does its steps in order. With none, it does nothing, once.
	Sequence struct {
		At
		Steps []Action
	}
	// Choice does any one of its options.
	Choice struct {
		At
		Options []Action
	}
	// Else does First or, if First cannot be done at all, Second.
	Else struct {
		At
		First, Second Action
	}
	// If does Then when Cond holds, and otherwise nothing.
	If struct {
		At
		Cond Cond
		Then Action
	}
	// Repeat does Body one or more times, or not at all if it is Optional.
	// Each state that the rounds can reach is one way, however it is reached.
	Repeat struct {
		At
		Body     Action
		Optional bool
	}
	// Times does Body exactly N times. It cannot be done if N is negative.
	Times struct {
		At
		Body Action
		N    Number
	}
	// Chain does Body once, and again for as long as it can. It is an error
	// for a chain to come back to an earlier state.
	Chain struct {
		At
		Body Action
	}
	// While does Body, which has at most one way, for as long as Cond holds. It
	// cannot be done if a round cannot. Its rounds add nothing to the length of
	// the move.
	While struct {
		At
		Cond Cond
		Body Action
	}
)

// Actions that steer the cursor.
type (
	// Check can be done only if Cond holds.
	Check struct {
		At
		Cond Cond
	}
	// Face makes any one of Dirs the heading.
	Face struct {
		At
		Dirs Directions
	}
	// Go faces any one of Dirs and follows a link to a cell of To, which is
	// evaluated with the new heading, before the cursor moves.
	Go struct {
		At
		Dirs Directions
		To   Set
	}
	// Pick puts the cursor on any one cell of From.
	Pick struct {
		At
		From Set
		// Labels makes the cell a label of the move, which its text always names.
		Labels bool
	}
	// Grab makes the piece under the cursor the moving piece.
	Grab struct{ At }
	// Remember keeps a set's present value for the rest of the move.
	Remember struct {
		At
		Slot  SlotID
		Cells Set
	}
)

// Actions with effects. Those that take a set of cells can always be done,
// and pass over the cells they do not apply to.
type (
	// Land moves the moving piece, with all beneath it, to the cursor, and captures
	// whatever else stands there.
	Land struct{ At }
	// Stack moves the top Count pieces of the moving piece's stack onto whatever stands
	// under the cursor, which must be elsewhere. Count must be from one to that stack's
	// height. Marks treat it as a Land.
	Stack struct {
		At
		Count Number
	}
	// Shift moves what stands on some cells, all at once, along the first link of the
	// heading. Where there is no link it is captured. It cannot be done without a heading,
	// or if a piece would land on one that stays or on another that moves. If the moving
	// piece is shifted it lands, and the cursor joins it.
	Shift struct {
		At
		Cells Set
	}
	// Put places a piece on the cursor's cell, which must be empty unless it Stacks, and
	// makes it the moving piece. If FromHand, the hand must hold one, and loses it.
	Put struct {
		At
		Piece            PieceID
		FromHand, Stacks bool
	}
	// Capture removes pieces: at once or, if Later, whichever pieces stand on
	// those of the cells that are occupied now when the move ends.
	Capture struct {
		At
		Cells Set
		Later bool
		// Jumps has the move written as a jump, wherever the cursor is.
		Jumps bool
	}
	// Unstack captures the top piece, or else the Bottom one, of the stack under the
	// cursor, and leaves the marks unless it was the last. If it Buries the piece, that
	// joins no hand and no counter, but goes beneath the moving piece's stack, which
	// must be another.
	Unstack struct {
		At
		Bottom, Buries bool
	}
	// Change replaces each top piece p on some cells by Into[p].
	Change struct {
		At
		Cells Set
		Into  []PieceID
		// Restores says that this is a step in putting back pieces that the move
		// has lifted, and so brings no new kind into play.
		Restores bool
	}
	// Fill makes some cells hold Piece, which may be NoPiece. What stood there is
	// not captured, but loses its marks as if it were. A moving piece that is
	// replaced by another is still the moving piece.
	Fill struct {
		At
		Cells Set
		Piece PieceID
		// Restores is as for Change.
		Restores bool
	}
	// Supply adds one Piece to the hand for each cell of a set.
	Supply struct {
		At
		Piece PieceID
		Per   Set
	}
	// Withdraw takes one Piece from the hand for each cell of a set. It cannot be
	// done if the hand holds too few.
	Withdraw struct {
		At
		Piece PieceID
		Per   Set
	}
	// Lengthen makes the move longer, where only the Longest are legal, by one for
	// each cell of a set.
	Lengthen struct {
		At
		Per Set
	}
	// Mark sets a mark on some cells, or clears it if Off.
	Mark struct {
		At
		Marker MarkerID
		Cells  Set
		Off    bool
	}
	// Adjust adds Amount to a counter, or replaces its value if Replace. For a
	// PerCell counter it does so on each of the cells.
	Adjust struct {
		At
		Counter CounterValue
		Amount  Number
		Replace bool
	}
	// Again gives the next turn to the same player.
	Again struct{ At }
	// Label names the move, to tell it from others on the same path. If Number is not
	// nil its value is the label, and Name only says what it is the number of.
	Label struct {
		At
		Name   string
		Number Number
	}
)

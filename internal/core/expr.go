package core

// Sets that are read from the position.
type (
	// Constant is a set that never changes.
	Constant struct{ Cells CellSet }
	// Holding is the cells whose top piece is any of some, which are in rising order.
	Holding struct{ Pieces []PieceID }
	// Layered is the cells whose stack has any of some pieces at a Level, counted from
	// one at the bottom. It is empty if Level has no value.
	Layered struct {
		Level  Number
		Pieces []PieceID
	}
	// Vacant is the cells with no piece.
	Vacant struct{}
	// Marked is the cells that bear a mark.
	Marked struct{ Marker MarkerID }
	// Counted is the cells where a PerCell counter is not zero.
	Counted struct{ Counter CounterID }
	// Attacked is the cells where a line of another player who is still in
	// the game could capture a piece of As's owner, priorities, stages and bans
	// aside. Where that player has no piece, As is imagined there. To the lines being
	// tried, nothing is Attacked.
	Attacked struct {
		As PieceID
		// By, if not empty, is the only Group of lines to try.
		By string
	}
)

// Sets that belong to the move being made. In goals they are empty.
type (
	// Here is the moving piece's cell, if it is on the board.
	Here struct{}
	// Cursor is the cursor's cell.
	Cursor struct{}
	// Origin is the cell where the line began.
	Origin struct{}
	// Visited is Origin and every cell landed on since.
	Visited struct{}
	// Taken is the cells whose pieces will be captured when the move ends.
	Taken struct{}
	// Recalled is what Remember last put into a slot.
	Recalled struct{ Slot SlotID }
)

// Sets that are made from other sets.
type (
	// Intersection is the cells in both A and B. B is needed only where A
	// holds, so the costly operand belongs there.
	Intersection struct{ A, B Set }
	// Union is the cells in A or B.
	Union struct{ A, B Set }
	// Difference is the cells in A but not B.
	Difference struct{ A, B Set }
	// Beside is the cells one link from Of.
	Beside struct {
		Of   Set
		Dirs Directions
	}
	// Run is the cells of Through that lie one or more links straight on from
	// a cell of From, with only cells of Through between.
	Run struct {
		From, Through Set
		Dirs          Directions
	}
	// Group is the cells of Through that are in From, or are joined to such a
	// cell by any path within Through.
	Group struct {
		From, Through Set
		Dirs          Directions
	}
	// Row is the cells of Of that lie in an unbroken straight row of Length
	// cells of Of. Length is at least one.
	Row struct {
		Of     Set
		Length int
		Dirs   Directions
	}
	// Along is the union of Of's values with each of Dirs as the heading.
	Along struct {
		Dirs Directions
		Of   Set
	}
	// Fixpoint is the cells of From, with those of Step added again and again
	// until Step brings no more. Step holds no Fixpoint and no Attacked.
	Fixpoint struct{ From, Step Set }
	// FixpointVar is, within the Step of a Fixpoint, the cells that it has so far.
	FixpointVar struct{}
)

// Numbers.
type (
	// Literal is a number that never changes.
	Literal int
	// Count is the number of cells in a set.
	Count struct{ Of Set }
	// Extreme is the lowest or highest rank or file of a set. For an empty set
	// it has no value: nor has any sum with it, a comparison with it is false,
	// and an action that needs it cannot be done.
	Extreme struct {
		Of            Set
		File, Highest bool
	}
	// HandCount is how many of some pieces are in hand. An unlimited hand counts
	// as Unlimited.
	HandCount struct{ Pieces []PieceID }
	// CounterValue is a counter's value: the game's, Player's, or the sum over Cells.
	CounterValue struct {
		Counter CounterID
		Player  PlayerID
		Cells   Set
	}
	// ClockValue is a clock's value.
	ClockValue struct{ Clock ClockID }
	// Height is how many of some pieces are in the stacks on some cells, tops included.
	Height struct {
		Of     Set
		Pieces []PieceID
	}
	// Product is A times B, clamped.
	Product struct{ A, B Number }
	// Sum is A plus B, or A minus B.
	Sum struct {
		A, B  Number
		Minus bool
	}
)

// Relation is a way to compare two numbers: the set of orderings it accepts.
type Relation uint8

// The relations.
const (
	Less Relation = 1 << iota
	Equal
	Greater
	AtMost  = Less | Equal
	AtLeast = Greater | Equal
	Unequal = Less | Greater
)

// Holds reports whether a stands in the relation to b.
func (r Relation) Holds(a, b int) bool {
	switch {
	case a < b:
		return r&Less != 0
	case a > b:
		return r&Greater != 0
	}
	return r&Equal != 0
}

// Conditions.
type (
	// Truth is a condition that never changes.
	Truth bool
	// NonEmpty holds when a set is not empty.
	NonEmpty struct{ Of Set }
	// Connected holds when a set is not empty and is one group under Dirs and
	// their opposites.
	Connected struct {
		Of   Set
		Dirs Directions
	}
	// Compare relates two numbers.
	Compare struct {
		A, B     Number
		Relation Relation
	}
	// Not holds when Of does not.
	Not struct{ Of Cond }
	// And holds when A and B do.
	And struct{ A, B Cond }
	// Or holds when A or B does.
	Or struct{ A, B Cond }
	// JustMoved holds when Player made the last complete move.
	JustMoved struct{ Player PlayerID }
	// CannotMove holds when Player, if given the turn in the position as it stands, would
	// have no move but a pass. That position has no history, and to the lines and bans
	// being tried, as to those that Attacked tries, it is false.
	CannotMove struct{ Player PlayerID }
)

// Conditions that only goals and passes may use, since moves decide them. A ban may
// also use Repeated, of the position that its move would reach.
type (
	// Stuck holds when Player is to move and has no move but a pass.
	Stuck struct{ Player PlayerID }
	// EveryoneStuck holds when no player still in the game would have a move.
	EveryoneStuck struct{}
	// Repeated holds from a position's Nth occurrence on. If AnyTurn, which only a ban
	// may ask, the occurrences with another player to move count too.
	Repeated struct {
		Times   int
		AnyTurn bool
	}
)

// The methods that sort expressions into sets, numbers and conditions.

func (Constant) set()     {}
func (Holding) set()      {}
func (Layered) set()      {}
func (Vacant) set()       {}
func (Marked) set()       {}
func (Counted) set()      {}
func (Attacked) set()     {}
func (Here) set()         {}
func (Cursor) set()       {}
func (Origin) set()       {}
func (Visited) set()      {}
func (Taken) set()        {}
func (Recalled) set()     {}
func (Intersection) set() {}
func (Union) set()        {}
func (Difference) set()   {}
func (Beside) set()       {}
func (Run) set()          {}
func (Group) set()        {}
func (Row) set()          {}
func (Along) set()        {}
func (Fixpoint) set()     {}
func (FixpointVar) set()  {}

func (Literal) number()      {}
func (Count) number()        {}
func (Extreme) number()      {}
func (HandCount) number()    {}
func (CounterValue) number() {}
func (ClockValue) number()   {}
func (Height) number()       {}
func (Product) number()      {}
func (Sum) number()          {}

func (Truth) cond()         {}
func (NonEmpty) cond()      {}
func (Connected) cond()     {}
func (Compare) cond()       {}
func (Not) cond()           {}
func (And) cond()           {}
func (Or) cond()            {}
func (JustMoved) cond()     {}
func (CannotMove) cond()    {}
func (Stuck) cond()         {}
func (EveryoneStuck) cond() {}
func (Repeated) cond()      {}

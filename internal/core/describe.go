package core

// Each node's own effects, and its children.

func (n Sequence) describe() (Effects, parts) { return 0, parts{actions: n.Steps} }
func (n Choice) describe() (Effects, parts)   { return MayFail | MayFork, parts{actions: n.Options} }
func (n Else) describe() (Effects, parts)     { return 0, parts{first: n.First, second: n.Second} }
func (n If) describe() (Effects, parts)       { return 0, parts{first: n.Cond, second: n.Then} }
func (n Repeat) describe() (Effects, parts)   { return MayFork, parts{first: n.Body} }
func (n Times) describe() (Effects, parts)    { return MayFail, parts{first: n.N, second: n.Body} }
func (n Chain) describe() (Effects, parts)    { return MayFail, parts{first: n.Body} }
func (n While) describe() (Effects, parts)    { return MayFail, parts{first: n.Cond, second: n.Body} }

func (n Check) describe() (Effects, parts)    { return MayFail, parts{first: n.Cond} }
func (n Remember) describe() (Effects, parts) { return WritesSlots, parts{first: n.Cells} }
func (Grab) describe() (Effects, parts) {
	return ReadsCursor | ReadsPieces | WritesHere | MayFail, parts{}
}

func (n Pick) describe() (Effects, parts) {
	return WritesCursor | MayFail | MayFork | effectsIf(n.Labels, WritesLabel), parts{first: n.From}
}

func (n Label) describe() (Effects, parts) {
	if n.Number == nil {
		return WritesLabel, parts{}
	}
	return WritesLabel, parts{first: n.Number}
}

func (n Face) describe() (Effects, parts) {
	return n.Dirs.Effects() | WritesHeading | MayFail | MayFork, parts{}
}

func (n Go) describe() (Effects, parts) {
	return n.Dirs.Effects() | ReadsCursor | WritesHeading | WritesCursor | MayFail | MayFork, parts{first: n.To}
}

func (Land) describe() (Effects, parts) {
	return ReadsHere | ReadsCursor | ReadsPieces | MovesPieces | Displaces | WritesVisited | MayFail, parts{}
}

func (n Stack) describe() (Effects, parts) {
	return ReadsHere | ReadsCursor | ReadsPieces | MovesPieces | restacks | WritesVisited | MayFail, parts{first: n.Count}
}

func (n Shift) describe() (Effects, parts) {
	return ReadsHeading | ReadsPieces | MovesPieces | Captures | WritesCursor | WritesVisited | MayFail, parts{first: n.Cells}
}

func (n Unstack) describe() (Effects, parts) {
	return ReadsCursor | ReadsPieces | Captures | restacks | MayFail | effectsIf(n.Buries, ReadsHere), parts{}
}

// restacks is what covering or uncovering a piece does, as the top pieces show it.
const restacks = WritesStacks | AddsPieces | AltersPieces | ClearsPieces

func (n Put) describe() (Effects, parts) {
	return ReadsCursor | ReadsPieces | AddsPieces | WritesHere | MayFail |
		effectsIf(n.FromHand, ReadsHands|WritesHands) | effectsIf(n.Stacks, restacks), parts{}
}

func (n Capture) describe() (Effects, parts) {
	return ReadsPieces | Captures | effectsIf(n.Later, ReadsTaken|WritesTaken), parts{first: n.Cells}
}

func (n Change) describe() (Effects, parts) { return ReadsPieces | AltersPieces, parts{first: n.Cells} }
func (n Fill) describe() (Effects, parts) {
	return AddsPieces | AltersPieces | ClearsPieces, parts{first: n.Cells}
}
func (n Withdraw) describe() (Effects, parts) {
	return ReadsHands | WritesHands | MayFail, parts{first: n.Per}
}
func (n Lengthen) describe() (Effects, parts) { return WritesLabel, parts{first: n.Per} }
func (n Supply) describe() (Effects, parts)   { return WritesHands, parts{first: n.Per} }
func (n Mark) describe() (Effects, parts)     { return WritesMarks, parts{first: n.Cells} }
func (n Adjust) describe() (Effects, parts) {
	return WritesCounters, parts{first: n.Counter, second: n.Amount}
}
func (Again) describe() (Effects, parts) { return WritesTurn, parts{} }

func (Constant) describe() (Effects, parts)    { return 0, parts{} }
func (Holding) describe() (Effects, parts)     { return ReadsPieces, parts{} }
func (Vacant) describe() (Effects, parts)      { return ReadsPieces, parts{} }
func (Marked) describe() (Effects, parts)      { return ReadsMarks, parts{} }
func (Counted) describe() (Effects, parts)     { return ReadsCounters, parts{} }
func (Attacked) describe() (Effects, parts)    { return ReadsMoves | ReadsPieces | ReadsTurn, parts{} }
func (Here) describe() (Effects, parts)        { return ReadsHere, parts{} }
func (Cursor) describe() (Effects, parts)      { return ReadsCursor, parts{} }
func (Origin) describe() (Effects, parts)      { return ReadsOrigin, parts{} }
func (Visited) describe() (Effects, parts)     { return ReadsVisited, parts{} }
func (Taken) describe() (Effects, parts)       { return ReadsTaken, parts{} }
func (Recalled) describe() (Effects, parts)    { return ReadsSlots, parts{} }
func (FixpointVar) describe() (Effects, parts) { return ReadsFixpoint, parts{} }

func (n Intersection) describe() (Effects, parts) { return 0, parts{first: n.A, second: n.B} }
func (n Union) describe() (Effects, parts)        { return 0, parts{first: n.A, second: n.B} }
func (n Difference) describe() (Effects, parts)   { return 0, parts{first: n.A, second: n.B} }
func (n Beside) describe() (Effects, parts)       { return n.Dirs.Effects(), parts{first: n.Of} }
func (n Run) describe() (Effects, parts) {
	return n.Dirs.Effects(), parts{first: n.From, second: n.Through}
}
func (n Group) describe() (Effects, parts) {
	return n.Dirs.Effects(), parts{first: n.From, second: n.Through}
}
func (n Row) describe() (Effects, parts)      { return n.Dirs.Effects(), parts{first: n.Of} }
func (n Along) describe() (Effects, parts)    { return n.Dirs.Effects(), parts{first: n.Of} }
func (n Layered) describe() (Effects, parts)  { return ReadsPieces, parts{first: n.Level} }
func (n Fixpoint) describe() (Effects, parts) { return 0, parts{first: n.From, second: n.Step} }

func (Literal) describe() (Effects, parts)    { return 0, parts{} }
func (n Count) describe() (Effects, parts)    { return 0, parts{first: n.Of} }
func (n Extreme) describe() (Effects, parts)  { return MayFail, parts{first: n.Of} }
func (HandCount) describe() (Effects, parts)  { return ReadsHands, parts{} }
func (ClockValue) describe() (Effects, parts) { return ReadsClocks, parts{} }
func (n Height) describe() (Effects, parts)   { return ReadsPieces, parts{first: n.Of} }
func (n Product) describe() (Effects, parts)  { return 0, parts{first: n.A, second: n.B} }
func (n Sum) describe() (Effects, parts)      { return 0, parts{first: n.A, second: n.B} }

func (n CounterValue) describe() (Effects, parts) {
	if n.Cells == nil {
		return ReadsCounters, parts{}
	}
	return ReadsCounters, parts{first: n.Cells}
}

func (Truth) describe() (Effects, parts)         { return 0, parts{} }
func (n NonEmpty) describe() (Effects, parts)    { return 0, parts{first: n.Of} }
func (n Connected) describe() (Effects, parts)   { return n.Dirs.Effects(), parts{first: n.Of} }
func (n Compare) describe() (Effects, parts)     { return 0, parts{first: n.A, second: n.B} }
func (n Not) describe() (Effects, parts)         { return 0, parts{first: n.Of} }
func (n And) describe() (Effects, parts)         { return 0, parts{first: n.A, second: n.B} }
func (n Or) describe() (Effects, parts)          { return 0, parts{first: n.A, second: n.B} }
func (JustMoved) describe() (Effects, parts)     { return ReadsLastMover, parts{} }
func (Stuck) describe() (Effects, parts)         { return ReadsMoves | ReadsTurn, parts{} }
func (EveryoneStuck) describe() (Effects, parts) { return ReadsMoves | ReadsTurn, parts{} }
func (CannotMove) describe() (Effects, parts)    { return ReadsMoves | ReadsPieces | ReadsTurn, parts{} }
func (Repeated) describe() (Effects, parts)      { return ReadsHistory, parts{} }

func effectsIf(present bool, effects Effects) Effects {
	if present {
		return effects
	}
	return 0
}

package core

// Each node's own effects, and its children.

func (n Sequence) describe() (Effects, []Node) { return 0, nodes(n.Steps) }
func (n Choice) describe() (Effects, []Node)   { return MayFail | MayFork, nodes(n.Options) }
func (n Else) describe() (Effects, []Node)     { return 0, []Node{n.First, n.Second} }
func (n If) describe() (Effects, []Node)       { return 0, []Node{n.Cond, n.Then} }
func (n Repeat) describe() (Effects, []Node)   { return MayFork, []Node{n.Body} }
func (n Times) describe() (Effects, []Node)    { return MayFail, []Node{n.N, n.Body} }
func (n Chain) describe() (Effects, []Node)    { return MayFail, []Node{n.Body} }
func (n While) describe() (Effects, []Node)    { return MayFail, []Node{n.Cond, n.Body} }

func (n Check) describe() (Effects, []Node)    { return MayFail, []Node{n.Cond} }
func (n Remember) describe() (Effects, []Node) { return WritesSlots, []Node{n.Cells} }
func (Grab) describe() (Effects, []Node) {
	return ReadsCursor | ReadsPieces | WritesHere | MayFail, nil
}

func (n Pick) describe() (Effects, []Node) {
	return WritesCursor | MayFail | MayFork | effectsIf(n.Labels, WritesLabel), []Node{n.From}
}

func (n Label) describe() (Effects, []Node) {
	if n.Number == nil {
		return WritesLabel, nil
	}
	return WritesLabel, []Node{n.Number}
}

func (n Face) describe() (Effects, []Node) {
	return n.Dirs.Effects() | WritesHeading | MayFail | MayFork, nil
}

func (n Go) describe() (Effects, []Node) {
	return n.Dirs.Effects() | ReadsCursor | WritesHeading | WritesCursor | MayFail | MayFork, []Node{n.To}
}

func (Land) describe() (Effects, []Node) {
	return ReadsHere | ReadsCursor | ReadsPieces | MovesPieces | Displaces | WritesVisited | MayFail, nil
}

func (n Stack) describe() (Effects, []Node) {
	return ReadsHere | ReadsCursor | ReadsPieces | MovesPieces | restacks | WritesVisited | MayFail, []Node{n.Count}
}

func (n Shift) describe() (Effects, []Node) {
	return ReadsHeading | ReadsPieces | MovesPieces | Captures | WritesCursor | WritesVisited | MayFail, []Node{n.Cells}
}

func (n Unstack) describe() (Effects, []Node) {
	return ReadsCursor | ReadsPieces | Captures | restacks | MayFail | effectsIf(n.Buries, ReadsHere), nil
}

// restacks is what covering or uncovering a piece does, as the top pieces show it.
const restacks = WritesStacks | AddsPieces | AltersPieces | ClearsPieces

func (n Put) describe() (Effects, []Node) {
	return ReadsCursor | ReadsPieces | AddsPieces | WritesHere | MayFail |
		effectsIf(n.FromHand, ReadsHands|WritesHands) | effectsIf(n.Stacks, restacks), nil
}

func (n Capture) describe() (Effects, []Node) {
	return ReadsPieces | Captures | effectsIf(n.Later, ReadsTaken|WritesTaken), []Node{n.Cells}
}

func (n Change) describe() (Effects, []Node) { return ReadsPieces | AltersPieces, []Node{n.Cells} }
func (n Fill) describe() (Effects, []Node) {
	return AddsPieces | AltersPieces | ClearsPieces, []Node{n.Cells}
}
func (n Withdraw) describe() (Effects, []Node) {
	return ReadsHands | WritesHands | MayFail, []Node{n.Per}
}
func (n Lengthen) describe() (Effects, []Node) { return WritesLabel, []Node{n.Per} }
func (n Supply) describe() (Effects, []Node)   { return WritesHands, []Node{n.Per} }
func (n Mark) describe() (Effects, []Node)     { return WritesMarks, []Node{n.Cells} }
func (n Adjust) describe() (Effects, []Node)   { return WritesCounters, []Node{n.Counter, n.Amount} }
func (Again) describe() (Effects, []Node)      { return WritesTurn, nil }

func (Constant) describe() (Effects, []Node)    { return 0, nil }
func (Holding) describe() (Effects, []Node)     { return ReadsPieces, nil }
func (Vacant) describe() (Effects, []Node)      { return ReadsPieces, nil }
func (Marked) describe() (Effects, []Node)      { return ReadsMarks, nil }
func (Counted) describe() (Effects, []Node)     { return ReadsCounters, nil }
func (Attacked) describe() (Effects, []Node)    { return ReadsMoves | ReadsPieces | ReadsTurn, nil }
func (Here) describe() (Effects, []Node)        { return ReadsHere, nil }
func (Cursor) describe() (Effects, []Node)      { return ReadsCursor, nil }
func (Origin) describe() (Effects, []Node)      { return ReadsOrigin, nil }
func (Visited) describe() (Effects, []Node)     { return ReadsVisited, nil }
func (Taken) describe() (Effects, []Node)       { return ReadsTaken, nil }
func (Recalled) describe() (Effects, []Node)    { return ReadsSlots, nil }
func (FixpointVar) describe() (Effects, []Node) { return ReadsFixpoint, nil }

func (n Intersection) describe() (Effects, []Node) { return 0, []Node{n.A, n.B} }
func (n Union) describe() (Effects, []Node)        { return 0, []Node{n.A, n.B} }
func (n Difference) describe() (Effects, []Node)   { return 0, []Node{n.A, n.B} }
func (n Beside) describe() (Effects, []Node)       { return n.Dirs.Effects(), []Node{n.Of} }
func (n Run) describe() (Effects, []Node)          { return n.Dirs.Effects(), []Node{n.From, n.Through} }
func (n Group) describe() (Effects, []Node)        { return n.Dirs.Effects(), []Node{n.From, n.Through} }
func (n Row) describe() (Effects, []Node)          { return n.Dirs.Effects(), []Node{n.Of} }
func (n Along) describe() (Effects, []Node)        { return n.Dirs.Effects(), []Node{n.Of} }
func (n Layered) describe() (Effects, []Node)      { return ReadsPieces, []Node{n.Level} }
func (n Fixpoint) describe() (Effects, []Node)     { return 0, []Node{n.From, n.Step} }

func (Literal) describe() (Effects, []Node)    { return 0, nil }
func (n Count) describe() (Effects, []Node)    { return 0, []Node{n.Of} }
func (n Extreme) describe() (Effects, []Node)  { return MayFail, []Node{n.Of} }
func (HandCount) describe() (Effects, []Node)  { return ReadsHands, nil }
func (ClockValue) describe() (Effects, []Node) { return ReadsClocks, nil }
func (n Height) describe() (Effects, []Node)   { return ReadsPieces, []Node{n.Of} }
func (n Product) describe() (Effects, []Node)  { return 0, []Node{n.A, n.B} }
func (n Sum) describe() (Effects, []Node)      { return 0, []Node{n.A, n.B} }

func (n CounterValue) describe() (Effects, []Node) {
	if n.Cells == nil {
		return ReadsCounters, nil
	}
	return ReadsCounters, []Node{n.Cells}
}

func (Truth) describe() (Effects, []Node)         { return 0, nil }
func (n NonEmpty) describe() (Effects, []Node)    { return 0, []Node{n.Of} }
func (n Connected) describe() (Effects, []Node)   { return n.Dirs.Effects(), []Node{n.Of} }
func (n Compare) describe() (Effects, []Node)     { return 0, []Node{n.A, n.B} }
func (n Not) describe() (Effects, []Node)         { return 0, []Node{n.Of} }
func (n And) describe() (Effects, []Node)         { return 0, []Node{n.A, n.B} }
func (n Or) describe() (Effects, []Node)          { return 0, []Node{n.A, n.B} }
func (JustMoved) describe() (Effects, []Node)     { return ReadsLastMover, nil }
func (Stuck) describe() (Effects, []Node)         { return ReadsMoves | ReadsTurn, nil }
func (EveryoneStuck) describe() (Effects, []Node) { return ReadsMoves | ReadsTurn, nil }
func (CannotMove) describe() (Effects, []Node)    { return ReadsMoves | ReadsPieces | ReadsTurn, nil }
func (Repeated) describe() (Effects, []Node)      { return ReadsHistory, nil }

func nodes(actions []Action) []Node {
	all := make([]Node, len(actions))
	for i, a := range actions {
		all[i] = a
	}
	return all
}

func effectsIf(present bool, effects Effects) Effects {
	if present {
		return effects
	}
	return 0
}

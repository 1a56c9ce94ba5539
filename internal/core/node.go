package core

import "slices"

// Node is any part of a program's trees: an Action, Set, Number or Cond.
// Nodes are values, not pointers.
type Node interface {
	// describe returns what the node reads and writes by itself, and the nodes
	// that it is made of. No type provides it by embedding, so a node that does
	// not describe itself does not compile.
	describe() (Effects, parts)
}

// parts is a node's children, in a form that needs no allocation. Any may be nil.
type parts struct {
	first, second Node
	actions       []Action
}

// Set is an expression whose value is a set of cells.
type Set interface {
	Node
	set()
}

// Number is an expression whose value is a whole number.
type Number interface {
	Node
	number()
}

// Cond is an expression that is true or false.
type Cond interface {
	Node
	cond()
}

// Effects says what a node may read and write, and how it may branch. It is an
// upper bound: an analysis may rely on what is absent, and never on what is present.
type Effects uint64

// What a node reads of the game.
const (
	ReadsPieces Effects = 1 << iota
	ReadsHands
	ReadsMarks
	ReadsCounters
	ReadsClocks
	// ReadsTurn is who is to move, and who is still in the game.
	ReadsTurn
	ReadsLastMover
	// ReadsHistory is the earlier positions of the game.
	ReadsHistory
	// ReadsMoves runs the move generator, and so may read whatever any line does.
	ReadsMoves

	// What it reads of the move being made.

	ReadsHere
	ReadsCursor
	ReadsOrigin
	ReadsHeading
	ReadsVisited
	ReadsTaken
	ReadsSlots
	// ReadsFixpoint is the variable of the enclosing Fixpoint.
	ReadsFixpoint

	// What it writes to the position.

	// MovesPieces takes a piece to another cell.
	MovesPieces
	AddsPieces
	// AltersPieces changes the kind or the owner of a piece.
	AltersPieces
	// Displaces captures a piece by landing on it, and Captures in any other way.
	Displaces
	Captures
	// ClearsPieces removes a piece without capturing it.
	ClearsPieces
	// WritesStacks covers a piece, or uncovers one.
	WritesStacks
	WritesHands
	WritesMarks
	WritesCounters
	WritesTurn

	// What it writes to the move being made.

	// WritesHere makes another piece the moving piece.
	WritesHere
	WritesCursor
	WritesHeading
	WritesVisited
	WritesTaken
	WritesSlots
	// WritesLabel changes which move this is, even if it changes nothing else.
	WritesLabel

	// How it branches.

	// MayFail is for an action with no way, or a number with no value.
	MayFail
	// MayFork is for an action with several ways.
	MayFork
)

// Groups of effects. An analysis names a group wherever it means the group, so that
// it takes a new effect into account.
const (
	ReadsPosition = ReadsPieces | ReadsHands | ReadsMarks | ReadsCounters | ReadsClocks | ReadsTurn | ReadsLastMover | ReadsMoves
	// ReadsMover is what differs between two pieces as they begin one line.
	ReadsMover     = ReadsHere | ReadsCursor | ReadsOrigin | ReadsVisited
	ReadsMoveState = ReadsMover | ReadsHeading | ReadsTaken | ReadsSlots

	// RemovesPieces also covers what the program ties to a capture: a Captive that
	// joins a hand, a counter of Victims, and the loss of the moving piece.
	RemovesPieces = Displaces | Captures | ClearsPieces
	// WritesPieces also covers the marks that go with a piece.
	WritesPieces    = MovesPieces | AddsPieces | AltersPieces | RemovesPieces | WritesStacks
	WritesPosition  = WritesPieces | WritesHands | WritesMarks | WritesCounters | WritesTurn
	WritesMoveState = WritesHere | WritesCursor | WritesHeading | WritesVisited | WritesTaken | WritesSlots | WritesLabel

	Reads  = ReadsPosition | ReadsHistory | ReadsMoveState | ReadsFixpoint
	Writes = WritesPosition | WritesMoveState
)

// Has reports whether any of some effects is present.
func (e Effects) Has(some Effects) bool { return e&some != 0 }

// Within reports whether no other effects than some are present.
func (e Effects) Within(allowed Effects) bool { return e&^allowed == 0 }

// OwnEffects returns the effects of a node, its children aside.
func OwnEffects(n Node) Effects {
	effects, _ := n.describe()
	return effects
}

// Children returns the nodes that a node is made of.
func Children(n Node) []Node {
	_, parts := n.describe()
	var children []Node
	for _, child := range [...]Node{parts.first, parts.second} {
		if child != nil {
			children = append(children, child)
		}
	}
	children = slices.Grow(children, len(parts.actions))
	for _, action := range parts.actions {
		children = append(children, action)
	}
	return children
}

// EffectsOf returns the effects of a whole tree, which may be nil.
func EffectsOf(n Node) Effects {
	if n == nil {
		return 0
	}
	own, parts := n.describe()
	inner := EffectsOf(parts.first) | EffectsOf(parts.second)
	for _, action := range parts.actions {
		inner |= EffectsOf(action)
	}
	if b, ok := n.(binder); ok {
		inner &^= b.binds()
	}
	return own | inner
}

// binder is a node that itself provides something that its children read.
type binder interface{ binds() Effects }

func (Along) binds() Effects    { return ReadsHeading }
func (Fixpoint) binds() Effects { return ReadsFixpoint }

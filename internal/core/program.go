// Package core is the checked program: what is left of a ruleset once names
// are resolved, variants and settings applied, and rules inlined. A front end
// writes it and the interpreter runs it.
//
// Everything in a program is an index or a small tree. Moves and goals are
// stated once for each player, so words such as "mine" and "forward" have
// already become pieces and directions. Names keep the letter case that the
// front end gave them. A finished program is never changed, and may be shared
// between goroutines.
//
// The core describes itself, so that the packages which read it need not know all
// of it:
//
//   - Every [Node] declares its children and its [Effects]. An analysis asks for
//     those, and keeps no list of node types.
//   - The fields of a [Position] are listed once, in fields.go. Cloning, hashing,
//     comparison, exact keys and notation follow that list.
//   - A program has [Features]. Whatever cannot run every program declares its
//     [Support], and refuses the rest by name.
package core

import (
	"slices"

	"github.com/roka-games/roka/internal/xslices"
)

// Limits that the data structures of a program rest on.
const (
	// MaxCells is the width of a CellSet.
	MaxCells = 1024
	// MaxPlayers, neutral ones included, is the width of a PlayerSet.
	MaxPlayers = 16
	// MaxPieces bounds the kinds of piece, counted once for each owner.
	MaxPieces = 250
	// MaxStack bounds the pieces on one cell.
	MaxStack = 100
	// MaxNumber bounds hands, counters and written numbers, in either sign, so
	// that no sum of them overflows. Counters and hands stop at it.
	MaxNumber = 1_000_000
	// Unlimited is the size of a hand that never runs out.
	Unlimited = MaxNumber + 1
)

// Clamp returns the nearest number that a counter can hold.
func Clamp(n int) int { return max(-MaxNumber, min(n, MaxNumber)) }

type (
	// PlayerID is an index into Program.Players.
	PlayerID int
	// PieceID is an index into Program.Pieces.
	PieceID int16
	// MarkerID is an index into Program.Markers.
	MarkerID int
	// CounterID is an index into Program.Counters.
	CounterID int
	// ClockID is an index into Program.Clocks.
	ClockID int
	// SlotID is below Program.Slots.
	SlotID int
)

// NoPlayer is the winner of a game that nobody won.
const NoPlayer PlayerID = -1

// NoPiece is what an empty cell holds.
const NoPiece PieceID = -1

// Program is a whole game.
type Program struct {
	Title string
	About string
	Board *Board

	// Players are in turn order. Neutral players come last.
	Players  []Player
	Pieces   []Piece
	Markers  []Marker
	Counters []Counter
	Clocks   []Clock
	// OwnLines are the ways to move that belong to a player, and to no piece. Each runs
	// once, with no moving piece and no cursor.
	OwnLines []Line
	// Stacks says that a cell may hold several pieces.
	Stacks bool
	// Dice and Joins say what some of the counters and markers stand for.
	Dice  []Dice
	Joins []Join
	// Slots is how many sets a move can Remember.
	Slots int
	Start *Position
	// Order is nil if the seats simply move in turn.
	Order *Order
	// NullMoves says that a way which changes nothing is a move all the same.
	NullMoves bool
	// IncidentalHands are ignored when positions are compared for repetition.
	IncidentalHands bool
	// LongestChains says that captures do not make a move longer. Only Lengthen does.
	LongestChains bool

	// The rest describes the game and does not affect play. File is the name of
	// the file that was loaded, which may extend others.
	File string
	Catalogue
	Zones    []Zone
	Traits   []Trait
	Palette  Palette
	Notation Notation
	// SpellsSideEffects has moves that would be written alike name the other cells they change.
	SpellsSideEffects bool
	Settings          []Setting
	Tests             []Test
	// Definitions are the ruleset's own rules, conditions and changing zones.
	Definitions []*Source
	Terms       []Term
}

// Catalogue is what a list of games knows of one, beside its title.
type Catalogue struct {
	// Notes say what the author chose, rebuilt or simplified.
	Notes      string
	Family     string
	OtherNames []string
	// Parent is the name of the ruleset that this one extends, as it was written.
	Parent       string
	ForBeginners bool
}

// Player owns pieces and, unless neutral, takes turns.
type Player struct {
	Name    string
	Neutral bool
	// Facing is the compass direction that the rules call the player's forward.
	// It is empty if they never speak of one, and does not affect play.
	Facing string
	// Goals are in the order they are tested.
	Goals []Goal
	// Bans outlaw the moves after which they hold.
	Bans []Ban
	// Pass says when the player may pass. It is nil if never. Passes are
	// the statements that it comes from.
	Pass   Cond
	Passes []*Source
	// TieBreakers, unless nil, has a value for each piece. Of the Longest moves, only
	// those are kept that leave the least value on the board.
	TieBreakers []int
}

// Piece is one kind of piece of one owner.
type Piece struct {
	// Name is the kind, which other owners' pieces may share.
	Name  string
	Owner PlayerID
	// Symbol is one character, unique in the game.
	Symbol string
	// Figure is the name of a drawing, or an emoji. It is empty if the author gave none.
	Figure string
	Lines  []Line
	// Disabled are the lines that the settings have made impossible.
	Disabled []*Source
	// Captive says, for each capturing player, which hand the piece joins.
	// It leaves the game if Captive is nil or the entry is NoPiece.
	Captive []PieceID
	// Shaped pieces cover several cells, each of which holds the piece. See [Join].
	Shaped bool
	// Placings are all the sets of cells that a Shaped piece may cover.
	Placings []CellSet
	// Traits has, for each of the program's, the index of this piece's value or -1. It is
	// nil for a piece with none.
	Traits []int
}

// Trait is a way in which kinds of piece differ, such as their size.
type Trait struct {
	Name   string
	Values []string
}

// Join is a marker on each cell that is covered by the same Shaped piece as the next
// cell in a direction.
type Join struct {
	Marker MarkerID
	Dir    Dir
}

// Drops reports whether some line places the piece from the hand.
func (p Piece) Drops() bool {
	return slices.ContainsFunc(p.Lines, func(l Line) bool { return l.FromHand })
}

// Priority ranks lines: only the moves of the highest priority that has any
// are legal.
type Priority int

// The priorities that the rules language can write. A program may have higher.
const (
	May Priority = iota
	Must
	MustFirst
	// Roll is that of the outcomes of dice.
	Roll
)

// Line is one way to move.
type Line struct {
	Source   *Source
	Priority Priority
	// Longest keeps, of all the player's moves of this priority, only those
	// that capture the most pieces.
	Longest bool
	// AnyPath leaves the capturing landings out of a route, so that ways with the same
	// ends and result are one move. The lines of a Level agree in it.
	AnyPath bool
	// FromHand lines run once, with no moving piece, if the hand holds a piece
	// of their kind. Other lines run from each such piece on the board.
	FromHand bool
	Action   Action
	// Plain is the Action before it was lowered for walls and shaped pieces, or nil. It
	// only describes the line.
	Plain Action
	// Stages, in a program with an Order, are those at which the line may be
	// played, by whoever moves then. Without one, it is the piece's owner's.
	Stages []int
	// Group is a name by which Attacked can single out some lines.
	Group string
	// Player is whose line this is, if it is one of the OwnLines.
	Player PlayerID
	// Weight, if not zero, leaves the choice of the move to chance. Each legal move is
	// then as likely as its line's weight. All the lines that give moves in one position
	// have a weight or none has, and where they have there is no pass and no ban.
	Weight int
}

// IsRoll reports whether a line, which is nil for a pass, is an outcome of dice. Its move
// leaves the turn, the last mover, the clocks and the marks of OneMove as they were.
func (l *Line) IsRoll() bool {
	return l != nil && l.Weight > 0 && l.Priority == Roll && l.Stages == nil
}

// Verdict is what a goal means for the player it belongs to.
type Verdict int

// The verdicts.
const (
	Wins Verdict = iota
	Loses
	Draws
)

// Goal ends the game, or one player's part in it, when its condition holds.
type Goal struct {
	Source  *Source
	Verdict Verdict
	Reason  string
	// Sentence, if not empty, says why the game has ended. In it, `mine` stands for the
	// goal's player and `enemy` for the next.
	Sentence string
	When     Cond
	// Late goals are tested after every player's other goals.
	Late bool
	// Tier orders goals further: each is tested after every player's goals of
	// lower tiers. A Late goal's tier is not below that of one that is not.
	Tier int
}

// Ban outlaws a move. Its condition is tested when the move is complete.
type Ban struct {
	Source *Source
	Reason string
	// Sentence is as a Goal's, and says why a move is refused.
	Sentence string
	When     Cond
}

// Lifetime says when a mark disappears by itself.
type Lifetime int

// The lifetimes of a mark.
const (
	Lasting Lifetime = iota
	// UntilMoved marks go when a piece leaves their cell or is captured there.
	UntilMoved
	// OneMove marks go at the end of the move after the one that made them.
	OneMove
	// Carried marks go wherever the piece on their cell lands, and disappear
	// when it is captured.
	Carried
)

// Marker is a named set of cells that moves can change.
type Marker struct {
	Name     string
	Lifetime Lifetime
	// Incidental marks are ignored when positions are compared for repetition.
	Incidental bool
	// IfNeeded marks, which last OneMove, are dropped on arrival in a position if the
	// player to move has the same moves without them.
	IfNeeded bool
	// Carriers are the pieces that have a Carried mark when they are set up by hand.
	Carriers []PieceID
	Display  Display
}

// Display says how a marker or a counter is shown.
type Display uint8

// The displays.
const (
	Plain Display = iota
	// Hidden ones are in the text of a position, but in no picture.
	Hidden
	// Internal ones are a front end's own, and are never shown by name: they stand for
	// Dice or a Join, or are zero between moves.
	Internal
	// Seeds and Floors draw a PerCell counter as so many seeds in a pit, or floors of a tower.
	Seeds
	Floors
)

// Scope says what a counter is kept for.
type Scope int

// The scopes of a counter.
const (
	PerGame Scope = iota
	PerPlayer
	PerCell
)

// Counter is a named number that moves can change.
type Counter struct {
	Name  string
	Scope Scope
	// Victims are the pieces whose capture adds one to a PerGame counter.
	Victims []PieceID
	// OneTurn counters go back to zero at the end of any move without an Again.
	OneTurn bool
	Display Display
}

// Clock counts the moves, passes included, since something last happened.
// Clocks are ignored when positions are compared for repetition.
type Clock struct {
	Name string
	// Captures says that a move which captures sets the clock to zero.
	Captures bool
	// Pieces are those whose lines set the clock to zero.
	Pieces []PieceID
	// Hidden clocks are in the text of a position, but in no picture.
	Hidden bool
}

// Zone is a named, unchanging set of cells.
type Zone struct {
	Name string
	// Owner is NoPlayer unless the zone differs between players.
	Owner PlayerID
	Cells CellSet
}

// Setting is a value that a variant or the command line may change.
type Setting struct {
	Name string
	// Value is the value in force, as it was written.
	Value string
}

// Term is what a name stands for when one player uses it. Terms let a
// description say the name where the program has only its meaning.
type Term struct {
	Name   string
	Player PlayerID
	// Meaning is a Set or a Cond.
	Meaning Node
}

// Seats is the number of players who take turns.
func (p *Program) Seats() int {
	seats := 0
	for _, player := range p.Players {
		if !player.Neutral {
			seats++
		}
	}
	return seats
}

// PiecesOf lists a player's pieces in order.
func (p *Program) PiecesOf(owner PlayerID) []PieceID {
	return xslices.Indices[PieceID](p.Pieces, func(piece Piece) bool { return piece.Owner == owner })
}

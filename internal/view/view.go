// Package view is what roka's own boards, in the terminal and in the browser,
// know of a position. Package draw fills it in. It is apart from draw so that
// none of it is part of the promised API.
package view

import "github.com/roka-games/roka/internal/core"

// View is one position. It stays as it is when the game moves on.
type View interface {
	// Position must not be changed.
	Position() *core.Position
	// Moves returns the legal moves, as they are made by hand.
	Moves() []Move
	// SVG draws the board alone. Each cell is a group with the class "cell", a
	// class for each of its lights, and its name in data-cell. Its piece is a group
	// inside it with the class "piece", and a captured one has the class "ghost". A shaped
	// piece lies outside the cells, with the class "shape" and its first cell in data-head.
	SVG(Overlay) string
	// Grid draws the board for a terminal, as large as the room allows.
	Grid(Overlay, Room) Grid
	Legend() Legend
}

// Light is a set of reasons to draw the eye to a cell.
type Light uint16

// The lights.
const (
	// Moved is on the path of the last move.
	Moved Light = 1 << iota
	// Changed is where the last move turned a piece into another.
	Changed
	// Captured is where the last move, or the one being entered, took a piece.
	Captured
	// Movable is a piece with which a move can begin.
	Movable
	// Hinted is on the path of a suggested move.
	Hinted
	// Target is a cell that a move can go on to, or drop on, or remove from.
	Target
	// Selected is on the path of the move being entered.
	Selected
	// Cursor is where the keys point.
	Cursor
	// Check is a piece that is attacked, where the rules forbid leaving it so. A View adds it.
	Check
	// Decisive is on the row or the path that ended the game. A View adds it.
	Decisive
)

// Names returns the lights in lower case.
func (l Light) Names() (names []string) {
	for i, name := range [...]string{"moved", "changed", "captured", "movable", "hinted", "target", "selected", "cursor", "check", "decisive"} {
		if l&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Overlay is what a game in progress adds to a picture. Its zero adds nothing.
type Overlay struct {
	// Position, if not nil, stands in for the view's, to show half a move.
	Position *core.Position
	Lights   map[core.Cell]Light
	// Ghosts are the pieces that were on the Captured cells.
	Ghosts map[core.Cell]core.PieceID
	// Signs are single characters, which a Grid shows on those cells that are empty.
	Signs map[core.Cell]string
}

// Legend explains a picture. Its text is printable.
type Legend struct {
	// Sides are in declared order, the neutral ones last.
	Sides []Side
	Zones []Zone
	Dice  []Dice
	// Wood is the colour of the board, as #rrggbb.
	Wood string
	// Notes explain the marks, and give the counters and clocks.
	Notes []string
	// GridNotes say what SVG shows and a Grid cannot: added links, and the letters of traits.
	GridNotes []string
	// Stacks gives in full, from the bottom, each stack whose order a Grid does not show.
	Stacks []string
}

// Dice are the dice of one name.
type Dice struct {
	Name string
	// Faces are those yet to be used. Before a roll there is a blank one for each die.
	Faces []Face
}

// Face is what one die shows.
type Face struct {
	// Text is its number, or a space if it is blank. Icon is the die, in SVG.
	Text, Icon string
}

// Side is one player's pieces.
type Side struct {
	Name string
	// Fill is the colour of the pieces and Ink that of their symbols, as #rrggbb.
	Fill, Ink string
	Out       bool
	Pieces    []Piece
}

// Piece is one kind of piece of one side.
type Piece struct {
	ID           core.PieceID
	Name, Symbol string
	// Glyph stands for the Symbol on a Grid in colour.
	Glyph string
	// InHand may be core.Unlimited.
	OnBoard, InHand int
	// Icon is the piece alone, in SVG.
	Icon string
}

// Zone is a shaded part of the board.
type Zone struct {
	Name string
	// Fill is its colour in SVG and Tint that in a Grid, as #rrggbb.
	Fill, Tint string
	// Sign is what its empty cells show on a plain Grid.
	Sign string
}

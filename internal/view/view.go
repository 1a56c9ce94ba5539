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
	// class for each of its lights, and its name in data-cell.
	SVG(Overlay) string
	// Grid draws the board for a terminal, as large as the room allows.
	Grid(Overlay, Room) Grid
	Legend() Legend
}

// Light is a set of reasons to draw the eye to a cell.
type Light uint8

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
)

// Names returns the lights in lower case.
func (l Light) Names() (names []string) {
	for i, name := range [...]string{"moved", "changed", "captured", "movable", "hinted", "target", "selected", "cursor"} {
		if l&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Overlay is what a game in progress adds to a picture. Its zero adds nothing.
type Overlay struct {
	// Cells, if not nil, stands in for the position's, to show half a move.
	Cells  []core.PieceID
	Lights map[core.Cell]Light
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
	// Wood is the colour of the board, as #rrggbb.
	Wood string
	// Notes explain the marks, and give the counters and clocks.
	Notes []string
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

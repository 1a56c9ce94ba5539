package view

import "github.com/roka-games/roka/internal/core"

// Move is a legal move as a hand makes it. A pass has no stops. Moves that
// differ only in a label have the same ones.
type Move struct {
	Text  string
	Stops []Stop
	// OtherPaths are other stops that make the same move.
	OtherPaths [][]Stop
}

// Act is what a hand does at a stop.
type Act int

// The acts.
const (
	// Lift picks up the piece that is to move.
	Lift Act = iota
	// Land sets that piece down, perhaps to go on from there.
	Land
	// Drop places a new piece.
	Drop
	// Point picks a cell, to remove its piece or to act there in another way.
	Point
)

// Stop is one of the cells that a move's text names.
type Stop struct {
	Cell core.Cell
	Act  Act
	// Piece is what a Drop places.
	Piece core.PieceID
	// Captures are made on the way here, or on arrival.
	Captures []Capture
}

// Capture is a piece that is taken, and where it stood.
type Capture struct {
	Cell  core.Cell
	Piece core.PieceID
}

package view

import "github.com/roka-games/roka/internal/core"

// Room is the part of a terminal that a board may take.
type Room struct {
	Columns, Rows int
	// Plain says that the board must do without colour.
	Plain bool
}

// Grid is a board in characters.
type Grid struct {
	// Rows are all of one length.
	Rows [][]Glyph
	// Spots says where each cell is.
	Spots []Spot
	// Cramped says that lines or margins were left out to save room.
	Cramped bool
}

// Spot is a place in a grid. Rows count downwards.
type Spot struct{ Column, Row int }

// Glyph is one column of one row. Where a symbol is wider than that, the columns
// after its first have no text.
type Glyph struct {
	Text       string
	Ink, Paper core.Colour
	// On a plain board, Reverse is the cursor and Underline the last move.
	Bold, Underline, Reverse bool
	// Cell is what a click here means, or core.NoCell.
	Cell core.Cell
}

// Fits reports whether the whole grid can be seen in a room.
func (g Grid) Fits(room Room) bool { return len(g.Rows) <= room.Rows && g.Columns() <= room.Columns }

// Columns returns the grid's width.
func (g Grid) Columns() int { return len(g.Rows[0]) }

package interp

import "github.com/roka-games/roka/internal/core"

// CellID is an index into [Game.Cells].
type CellID int

// NoCell stands where there is no cell, as for the start of a piece from the hand.
const NoCell = CellID(core.NoCell)

// Cell is a square, hexagon or point of the board.
type Cell struct {
	Name string
	// File and Rank count from one: c4 has file 3 and rank 4.
	File, Rank int
	// X and Y are where to draw the cell. Y grows northwards, and neighbours are
	// about one unit apart.
	X, Y float64
	// Hidden cells are there for the rules' own use, and have no place in a picture.
	Hidden bool
	Site   Site
	// Layer counts from one on a board of several layers, and is otherwise zero.
	Layer int
	Links []Link
}

// Site says what part of a grid a cell is.
type Site int

// The sites. Only a grid with edges has any but the first.
const (
	Tile  = Site(core.Tile)  // An ordinary cell.
	Edge  = Site(core.Edge)  // It lies between two tiles, or at the side of one.
	Joint = Site(core.Joint) // Edges meet there.
)

// Link leads from one cell to another.
type Link struct {
	To CellID
	// Direction is a name such as "north". To follow it again is to go straight on.
	Direction string
	// Leap marks a link that is no line of the board, such as a knight's.
	Leap bool
}

// Cells returns the cells of the board. Each call makes the list afresh.
func (g *Game) Cells() []Cell {
	board := g.inner().Program().Board
	cells := make([]Cell, len(board.Points))
	for id, p := range board.Points {
		cells[id] = Cell{Name: p.Name, File: p.File, Rank: p.Rank, X: p.X, Y: p.Y, Hidden: p.Hidden, Site: Site(p.Site), Layer: p.Layer}
		for _, dir := range board.Directions {
			for _, to := range dir.Links[id] {
				cells[id].Links = append(cells[id].Links, Link{CellID(to), dir.Name, dir.Leap})
			}
		}
	}
	return cells
}

// PieceID is an index into [Game.Pieces].
type PieceID int

// NoPiece is what an empty cell holds.
const NoPiece = PieceID(core.NoPiece)

// Piece is one kind of piece of one owner.
type Piece struct {
	// Name is the kind, which other owners' pieces may share. Symbol is one
	// character, which they do not.
	Name, Symbol string
	// Owner is a name. Player is its index in [Game.Players], or -1 for a neutral
	// owner, who takes no turns.
	Owner  string
	Player int
}

// Pieces returns the kinds of piece. Each call makes the list afresh.
func (g *Game) Pieces() []Piece {
	prog := g.inner().Program()
	pieces := make([]Piece, len(prog.Pieces))
	for id, p := range prog.Pieces {
		owner := prog.Players[p.Owner]
		pieces[id] = Piece{Name: p.Name, Symbol: p.Symbol, Owner: owner.Name, Player: int(p.Owner)}
		if owner.Neutral {
			pieces[id].Player = -1
		}
	}
	return pieces
}

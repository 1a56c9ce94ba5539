package core

import "slices"

// PlayerSet is a set of players.
type PlayerSet uint16

// Has reports whether a player is in the set.
func (s PlayerSet) Has(p PlayerID) bool { return s>>p&1 != 0 }

// With returns the set with one more player.
func (s PlayerSet) With(p PlayerID) PlayerSet { return s | 1<<p }

// Position is all that the future of a game depends on, repetitions aside. Each
// field has an entry in fields.go.
type Position struct {
	// Cells says which piece stands on each cell, or on top of its stack.
	Cells []PieceID
	// Under has the rest of each stack, from the bottom, if the program has Stacks. Positions
	// share these lists, so change one only with SetStack.
	Under [][]PieceID
	// Hands says how many of each piece are in hand.
	Hands []int
	// Marks says where each marker is.
	Marks []CellSet
	// Counters holds, for each counter, one value, one for each player or one
	// for each cell.
	Counters [][]int
	Clocks   []int
	// Turn is the player to move, and Last the one who moved before.
	Turn, Last PlayerID
	// Out is the players who have lost a game that goes on without them.
	Out PlayerSet
}

// NewPosition returns an empty board with empty hands and no marks, all
// counters at zero, and the given player to move.
func (p *Program) NewPosition(turn PlayerID) *Position {
	pos := &Position{
		Cells:  slices.Repeat([]PieceID{NoPiece}, len(p.Board.Points)),
		Hands:  make([]int, len(p.Pieces)),
		Marks:  make([]CellSet, len(p.Markers)),
		Clocks: make([]int, len(p.Clocks)),
		Turn:   turn,
		Last:   p.Before(turn, 0),
	}
	if p.Stacks {
		pos.Under = make([][]PieceID, len(pos.Cells))
	}
	sizes := [...]int{PerGame: 1, PerPlayer: len(p.Players), PerCell: len(p.Board.Points)}
	for _, counter := range p.Counters {
		pos.Counters = append(pos.Counters, make([]int, sizes[counter.Scope]))
	}
	return pos
}

// After returns the next player in turn order who is not out.
func (p *Program) After(player PlayerID, out PlayerSet) PlayerID {
	return p.seatFrom(player, 1, out)
}

// Before returns the previous player in turn order who is not out.
func (p *Program) Before(player PlayerID, out PlayerSet) PlayerID {
	return p.seatFrom(player, p.Seats()-1, out)
}

func (p *Program) seatFrom(player PlayerID, stride int, out PlayerSet) PlayerID {
	seats := p.Seats()
	for i := 1; i < seats; i++ {
		if next := PlayerID((int(player) + i*stride) % seats); !out.Has(next) {
			return next
		}
	}
	return player
}

// PieceCounts returns how many of each kind of piece stand on the board.
func (pos *Position) PieceCounts() []int {
	counts := make([]int, len(pos.Hands))
	for _, piece := range append(slices.Concat(pos.Under...), pos.Cells...) {
		if piece != NoPiece {
			counts[piece]++
		}
	}
	return counts
}

// Stack returns a copy of the pieces on a cell, from the bottom.
func (pos *Position) Stack(cell Cell) []PieceID {
	switch {
	case pos.Cells[cell] == NoPiece:
		return nil
	case pos.Under == nil:
		return []PieceID{pos.Cells[cell]}
	}
	return append(slices.Clip(pos.Under[cell]), pos.Cells[cell])
}

// SetStack makes a cell hold some pieces, from the bottom. It keeps the slice. There may be
// several only if the program has Stacks.
func (pos *Position) SetStack(cell Cell, stack []PieceID) {
	var under []PieceID
	pos.Cells[cell] = NoPiece
	if n := len(stack); n > 0 {
		pos.Cells[cell] = stack[n-1]
	}
	if n := len(stack); n > 1 {
		under = stack[:n-1]
	}
	if pos.Under != nil {
		pos.Under[cell] = under
	}
}

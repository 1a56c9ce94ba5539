package pattern

import (
	"iter"
	"math/bits"

	"github.com/roka-games/roka/internal/core"
)

// The largest game that a Board can hold.
const (
	MaxCells = 64
	MaxKinds = 7
)

// Content is what stands on a cell: nothing, or a kind of piece.
type Content uint8

// Empty is the content of a cell with no piece.
const Empty Content = 0

// ContentOf returns the content that stands for a piece, or for none.
func ContentOf(piece core.PieceID) Content { return Content(piece + 1) }

// Piece is the inverse of ContentOf.
func (c Content) Piece() core.PieceID { return core.PieceID(c) - 1 }

// Cells is a bitboard: a set of cells, a bit for each.
type Cells uint64

// Only returns the set of one cell, or of none for core.NoCell.
func Only(cell core.Cell) Cells { return 1 << uint(cell) }

// Has reports whether a cell is in the set.
func (s Cells) Has(cell core.Cell) bool { return s&Only(cell) != 0 }

// Count returns the number of cells.
func (s Cells) Count() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest cell of a set that is not empty.
func (s Cells) First() core.Cell { return core.Cell(bits.TrailingZeros64(uint64(s))) }

// All yields the cells in rising order.
func (s Cells) All() iter.Seq[core.Cell] {
	return func(yield func(core.Cell) bool) {
		for s != 0 && yield(s.First()) {
			s &= s - 1
		}
	}
}

// Board is the contents of the cells, as a bitboard for each bit of a Content.
type Board struct{ ones, twos, fours Cells }

// Filled returns the board that has one content on some cells, and no more.
func Filled(cells Cells, c Content) Board {
	return Board{cells & -Cells(c&1), cells & -Cells(c>>1&1), cells & -Cells(c>>2&1)}
}

// At returns the content of a cell.
func (b Board) At(cell core.Cell) Content {
	i := uint(cell) % MaxCells
	return Content(b.ones>>i&1 | b.twos>>i&1<<1 | b.fours>>i&1<<2)
}

// Occupied returns the cells that hold a piece.
func (b Board) Occupied() Cells { return b.ones | b.twos | b.fours }

// Holding returns the cells with a content.
func (b Board) Holding(c Content) Cells { return ^b.Xor(Filled(^Cells(0), c)).Occupied() }

// Xor returns the difference of two boards, which turns either into the other.
func (b Board) Xor(other Board) Board {
	return Board{b.ones ^ other.ones, b.twos ^ other.twos, b.fours ^ other.fours}
}

// Without returns the board with some cells emptied.
func (b Board) Without(cells Cells) Board {
	return Board{b.ones &^ cells, b.twos &^ cells, b.fours &^ cells}
}

func (b Board) with(cell core.Cell, c Content) Board {
	return b.Without(Only(cell)).Xor(Filled(Only(cell), c))
}

// Cube is a conjunction of literals: it fixes the contents of some of the cells.
type Cube struct {
	Cells    Cells
	Contents Board
}

// Matches reports whether a board satisfies the cube.
func (c Cube) Matches(b Board) bool { return b.Xor(c.Contents).Occupied()&c.Cells == 0 }

// Material is how many pieces of each Content are on the board and in hand.
type Material struct {
	Count [MaxKinds + 1]int8
	Hand  [MaxKinds + 1]int32
}

// Read returns the board and the material of a position.
func Read(pos *core.Position) (b Board, m Material) {
	for cell, piece := range pos.Cells {
		if piece != core.NoPiece {
			b = b.with(core.Cell(cell), ContentOf(piece))
			m.Count[ContentOf(piece)]++
		}
	}
	for piece, held := range pos.Hands {
		m.Hand[ContentOf(core.PieceID(piece))] = int32(held)
	}
	return b, m
}

// Placements returns the number of ways to set the pieces on some cells.
func (m Material) Placements(cells int) float64 {
	ways := 1.0
	for _, count := range m.Count {
		for i := range count {
			ways *= float64(cells) / float64(i+1)
			cells--
		}
	}
	return ways
}

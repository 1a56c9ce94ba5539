package moves

import (
	"math/bits"

	"github.com/roka-games/roka/internal/core"
)

// contents is a bit set of the things that may stand on a cell: NoPiece at bit zero,
// and then the pieces.
type contents [(core.MaxPieces + 64) / 64]uint64

// vacancy is the contents of an empty cell.
var vacancy = contents{1}

func contentsOf(pieces ...core.PieceID) (c contents) {
	for _, piece := range pieces {
		c[(piece+1)/64] |= 1 << ((piece + 1) % 64)
	}
	return c
}

func (c contents) has(piece core.PieceID) bool { return c.and(contentsOf(piece)) != contents{} }

func (c contents) hasPieces() bool { return c.except(vacancy) != contents{} }

func (c contents) and(d contents) contents { return c.except(c.except(d)) }

func (c contents) or(d contents) contents {
	for i := range c {
		c[i] |= d[i]
	}
	return c
}

func (c contents) except(d contents) contents {
	for i := range c {
		c[i] &^= d[i]
	}
	return c
}

// set returns the cells that hold any of the contents.
func (c contents) set() core.Set {
	var pieces []core.PieceID
	for i, word := range c.except(vacancy) {
		for ; word != 0; word &= word - 1 {
			pieces = append(pieces, core.PieceID(i*64+bits.TrailingZeros64(word)-1))
		}
	}
	if c.has(core.NoPiece) {
		return core.Unite(core.Vacant{}, core.HoldingAny(pieces))
	}
	return core.HoldingAny(pieces)
}

package motion

import (
	"iter"
	"math/bits"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// MaxKinds is the most kinds of piece that Contents has room for.
const MaxKinds = 63

// Contents is a set of things that a cell may hold: kinds of piece, or nothing.
type Contents uint64

// Vacant is the contents of an empty cell.
const Vacant Contents = 1

// Holding returns the set of some kinds of piece. core.NoPiece stands for Vacant.
func Holding(pieces ...core.PieceID) (c Contents) {
	for _, piece := range pieces {
		c |= 1 << (piece + 1)
	}
	return c
}

// Has reports whether a piece, or core.NoPiece, is in the set.
func (c Contents) Has(piece core.PieceID) bool { return c>>(piece+1)&1 != 0 }

// Single reports whether the set has at most one member.
func (c Contents) Single() bool { return c&(c-1) == 0 }

// First returns the lowest member of a set that is not empty.
func (c Contents) First() core.PieceID { return core.PieceID(bits.TrailingZeros64(uint64(c)) - 1) }

// All yields the members in rising order, core.NoPiece first.
func (c Contents) All() iter.Seq[core.PieceID] {
	return func(yield func(core.PieceID) bool) {
		for c != 0 && yield(c.First()) {
			c &= c - 1
		}
	}
}

// Anything returns all that a cell may hold.
func (a *Analysis) Anything() Contents { return ^Contents(0) >> (MaxKinds - len(a.Program.Pieces)) }

// ContentsOf returns what the cells of a set may hold.
func (a *Analysis) ContentsOf(set core.Set) Contents { return a.contentsOn(a.bound(set), a.board) }

// contentsOn returns what some cells may hold while they are in a bounded set.
func (a *Analysis) contentsOn(bound plan.ContentBound, cells core.CellSet) (contents Contents) {
	for content := range a.Anything().All() {
		if !bound.Where(content).And(cells).Empty() {
			contents |= Holding(content)
		}
	}
	return contents
}

package engine

import (
	"math/bits"

	"github.com/roka-games/roka/internal/core"
)

// Mix folds a value into a 64-bit hash.
func Mix(hash, value uint64) uint64 {
	hi, lo := bits.Mul64(hash^value^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
	return hi ^ lo + bits.RotateLeft64(hash, 29)
}

// MixCells folds a set of cells into a hash.
func MixCells(hash uint64, cells core.CellSet) uint64 {
	for _, word := range cells {
		hash = Mix(hash, word)
	}
	return hash
}

// HashContents hashes what moves can change: pieces, hands, marks and counters.
func HashContents(pos *core.Position) uint64 {
	var hash uint64
	for cell, piece := range pos.Cells {
		if piece != core.NoPiece {
			// A sum, so that no cell waits for the one before.
			hash += Mix(Mix(0, uint64(cell)<<16|uint64(piece)), 0)
		}
	}
	for _, n := range pos.Hands {
		hash = Mix(hash, uint64(n))
	}
	for _, cells := range pos.Marks {
		hash = MixCells(hash, cells)
	}
	for _, values := range pos.Counters {
		for _, n := range values {
			hash = Mix(hash, uint64(n))
		}
	}
	return hash
}

// LastMoverCounts reports whether a move depends on who moved last, so that
// positions which differ only in that are not repetitions.
func LastMoverCounts(p *core.Program) bool {
	for _, piece := range p.Pieces {
		for _, line := range piece.Lines {
			if core.Contains[core.JustMoved](line.Action) {
				return true
			}
		}
	}
	return false
}

// Route is what tells apart two moves that reach the same position.
type Route struct {
	// Marks is a hash of the capturing landings and the labels.
	Marks uint64
	// From and To are the first cell left and the last landed on. A route that
	// begins with a placed piece has no From.
	From, To core.Cell
	Labelled bool
	// Captures is the number of pieces captured, and Wounds that of those changed
	// by a [core.Change] that wounds.
	Captures, Wounds int32
}

// Length is what the longest capture has most of.
func (r Route) Length() int32 { return r.Captures + r.Wounds }

// NoRoute is the route of a move that has not begun.
var NoRoute = Route{From: core.NoCell, To: core.NoCell}

// Land adds a landing.
func (r *Route) Land(from, to core.Cell, capturing bool) {
	if r.To == core.NoCell {
		r.From = from
	}
	r.To = to
	if capturing {
		r.Marks = Mix(r.Marks, uint64(from)<<16|uint64(to))
	}
}

// Put adds the placing of a piece.
func (r *Route) Put(on core.Cell) {
	if r.To == core.NoCell {
		r.To = on
	}
}

// Label adds a label.
func (r *Route) Label(name string) {
	r.Labelled = true
	for i, char := range name {
		r.Marks = Mix(r.Marks, uint64(i+1)<<32|uint64(char))
	}
}

// Hash folds the route into a hash.
func (r Route) Hash(hash uint64) uint64 {
	return Mix(Mix(hash, r.Marks+uint64(r.Wounds)), uint64(r.Captures)<<32|uint64(uint16(r.From))<<16|uint64(uint16(r.To)))
}

// Haul ranks moves where only the longest captures are legal. More is better.
type Haul int64

// HaulOf returns the haul of a move that leaves some of the player's Prizes on
// the board.
func HaulOf(route Route, prizesLeft int) Haul {
	return Haul(route.Length())<<32 | Haul(core.MaxCells-prizesLeft)
}

// Signature is a hash of a move's route and the position it reaches. Two ways
// of doing a line are one move if their signatures are equal.
type Signature uint64

// Sign returns the signature of a move.
func Sign(route Route, after *core.Position) Signature {
	hash := Mix(HashContents(after), uint64(after.Turn))
	for _, n := range after.Clocks {
		hash = Mix(hash, uint64(n))
	}
	return Signature(route.Hash(hash))
}

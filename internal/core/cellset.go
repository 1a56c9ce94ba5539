package core

import (
	"iter"
	"math/bits"
)

// CellSet is a set of cells. It is a comparable value, and its zero is empty.
type CellSet [MaxCells / 64]uint64

// SetOf returns the set of the given cells. NoCell adds nothing.
func SetOf(cells ...Cell) CellSet {
	var s CellSet
	for _, c := range cells {
		if c != NoCell {
			s.Add(c)
		}
	}
	return s
}

// Add puts a cell into the set.
func (s *CellSet) Add(c Cell) { s[c/64] |= 1 << (c % 64) }

// Remove takes a cell out of the set.
func (s *CellSet) Remove(c Cell) { s[c/64] &^= 1 << (c % 64) }

// Has reports whether a cell is in the set.
func (s CellSet) Has(c Cell) bool { return s[c/64]>>(c%64)&1 != 0 }

// Empty reports whether the set has no cells.
func (s CellSet) Empty() bool { return s == CellSet{} }

// And returns the cells in both sets.
func (s CellSet) And(t CellSet) CellSet {
	for i := range s {
		s[i] &= t[i]
	}
	return s
}

// Or returns the cells in either set.
func (s CellSet) Or(t CellSet) CellSet {
	for i := range s {
		s[i] |= t[i]
	}
	return s
}

// Except returns the cells of s that are not in t.
func (s CellSet) Except(t CellSet) CellSet {
	for i := range s {
		s[i] &^= t[i]
	}
	return s
}

// Count returns the number of cells.
func (s CellSet) Count() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// First returns the lowest cell, or NoCell if the set is empty.
func (s CellSet) First() Cell {
	for c := range s.Cells() {
		return c
	}
	return NoCell
}

// Cells yields the cells in rising order.
func (s CellSet) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(Cell(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

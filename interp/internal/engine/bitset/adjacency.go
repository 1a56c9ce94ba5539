package bitset

import (
	"slices"
	"unsafe"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// OfCells returns some cells as a set, given each cell's bit.
func OfCells[R Rest](cells core.CellSet, bit []int) (s Set[R]) {
	for cell := range cells.Cells() {
		s = s.Or(Of[R](bit[cell]))
	}
	return s
}

// Shift is the links that add one offset to a bit.
type Shift[R Rest] struct {
	Offset int
	// Ends is the bits that the links lead to.
	Ends Set[R]
}

// Repeated returns the shift made n times in a row, where n is at least one.
func (s Shift[R]) Repeated(n int) Shift[R] {
	all := s
	for range n - 1 {
		all = Shift[R]{all.Offset + s.Offset, all.Ends.Shift(s.Offset).And(s.Ends)}
	}
	return all
}

// Adjacency is the links of some directions of a board.
type Adjacency[R Rest] struct {
	Shifts []Shift[R]
	// Neighbours is the same links, by the bit that they lead from.
	Neighbours []Set[R]
	// patterns, unless nil, is the shifts again, as probes of one set.
	patterns []Patterns[R]
}

// NewAdjacency returns the links of some directions, given each cell's bit.
func NewAdjacency[R Rest](board *core.Board, bit []int, dirs []core.Dir) *Adjacency[R] {
	a := &Adjacency[R]{Neighbours: make([]Set[R], slices.Max(append(slices.Clip(bit), -1))+1)}
	index := map[int]int{}
	for _, dir := range dirs {
		for cell, links := range board.Directions[dir].Links {
			for _, next := range links {
				from, to := bit[cell], bit[next]
				i, ok := index[to-from]
				if !ok {
					i, index[to-from] = len(a.Shifts), len(a.Shifts)
					a.Shifts = append(a.Shifts, Shift[R]{Offset: to - from})
				}
				a.Shifts[i].Ends = a.Shifts[i].Ends.Or(Of[R](to))
				a.Neighbours[from] = a.Neighbours[from].Or(Of[R](to))
			}
		}
	}
	if hasAVX2 && (Set[R]{}).Wide() && len(a.Shifts) <= maxPackedShifts {
		for shifts := range slices.Chunk(a.Shifts, Lanes) {
			a.patterns = append(a.patterns, NewPatterns(xslices.Map(shifts, func(s Shift[R]) Pattern[R] {
				return Pattern[R]{{Offset: s.Offset, Mask: s.Ends}}
			})...))
		}
	}
	return a
}

// maxPackedShifts bounds the memory that an irregular board takes.
const maxPackedShifts = 24

// manyShifts is the number of words to shift from which looking up each bit of a
// small set is quicker.
const manyShifts = 9

// Beside returns the bits one link from a set.
func (a *Adjacency[R]) Beside(from Set[R]) (to Set[R]) {
	if work := len(a.Shifts) * from.Words(); work >= manyShifts && from.Count() < len(a.Shifts) {
		for ; !from.Empty(); from = from.Others() {
			to = to.Or(a.Neighbours[from.First()])
		}
		return to
	}
	if from.Wide() {
		return a.besideWide(from)
	}
	for i := range a.Shifts {
		to = to.Or(from.Rotate(a.Shifts[i].Offset).And(a.Shifts[i].Ends))
	}
	return to
}

func (a *Adjacency[R]) besideWide(from Set[R]) (to Set[R]) {
	for i := range a.patterns {
		a.patterns[i].AddTo(unsafe.Slice(&from, 1), &to)
	}
	for i := 0; a.patterns == nil && i < len(a.Shifts); i++ {
		to = to.Or(from.Shift(a.Shifts[i].Offset).And(a.Shifts[i].Ends))
	}
	return to
}

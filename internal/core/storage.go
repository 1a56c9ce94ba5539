package core

import (
	"math/bits"
	"slices"
	"unsafe"
)

// Mix folds a value into a 64-bit hash. The names of tablebase files depend on it.
func Mix(hash, value uint64) uint64 {
	hi, lo := bits.Mul64(hash^value^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
	return hi ^ lo + bits.RotateLeft64(hash, 29)
}

// MixCells folds a set of cells into a hash.
func MixCells(hash uint64, cells CellSet) uint64 {
	for _, word := range cells {
		hash = Mix(hash, word)
	}
	return hash
}

// storage is the operations on one field, which depend only on its type.
type storage interface {
	unshare(*Position)
	equal(a, b *Position) bool
	mix(hash uint64, pos *Position) uint64
	transcribe(pos *Position, convert func(int) int)
	size(*Position) int
}

type integer interface{ ~int | ~int16 | ~uint16 }

// scalar is a field that holds one number.
type scalar[T integer] func(*Position) *T

func scalarOf[T integer](field scalar[T]) storage { return field }

func (f scalar[T]) unshare(*Position)                             {}
func (f scalar[T]) equal(a, b *Position) bool                     { return *f(a) == *f(b) }
func (f scalar[T]) mix(hash uint64, p *Position) uint64           { return Mix(hash, uint64(*f(p))) }
func (f scalar[T]) transcribe(p *Position, convert func(int) int) { *f(p) = T(convert(int(*f(p)))) }
func (f scalar[T]) size(*Position) int                            { return 0 }

// list is a field that holds a list of numbers.
type list[T integer] func(*Position) *[]T

func listOf[T integer](field list[T]) storage { return field }

func (f list[T]) unshare(p *Position)                           { *f(p) = slices.Clone(*f(p)) }
func (f list[T]) equal(a, b *Position) bool                     { return slices.Equal(*f(a), *f(b)) }
func (f list[T]) mix(hash uint64, p *Position) uint64           { return mixList(hash, *f(p)) }
func (f list[T]) transcribe(p *Position, convert func(int) int) { transcribeList(*f(p), convert) }
func (f list[T]) size(p *Position) int                          { return sizeOfList(*f(p)) }

func mixList[T integer](hash uint64, list []T) uint64 {
	var sum uint64 // A sum, so that no element waits for the one before.
	for i, n := range list {
		if int(n) != int(NoPiece) { // Any one value may be left out, and this is the commonest.
			sum += Mix(Mix(0, uint64(i)<<32|uint64(uint32(n))), 0)
		}
	}
	return Mix(hash, sum)
}

func transcribeList[T integer](list []T, convert func(int) int) {
	for i, n := range list {
		list[i] = T(convert(int(n)))
	}
}

func sizeOfList[T any](list []T) int { return len(list) * int(unsafe.Sizeof(list[0])) }

// lists is a field that holds lists of numbers.
type lists func(*Position) *[][]int

func (f lists) equal(a, b *Position) bool { return slices.EqualFunc(*f(a), *f(b), slices.Equal) }

func (f lists) unshare(p *Position) {
	all := slices.Clone(*f(p))
	for i := range all {
		all[i] = slices.Clone(all[i])
	}
	*f(p) = all
}

func (f lists) mix(hash uint64, p *Position) uint64 {
	for _, list := range *f(p) {
		hash = mixList(hash, list)
	}
	return hash
}

func (f lists) transcribe(p *Position, convert func(int) int) {
	for _, list := range *f(p) {
		transcribeList(list, convert)
	}
}

func (f lists) size(p *Position) (bytes int) {
	for _, list := range *f(p) {
		bytes += sizeOfList(list)
	}
	return bytes
}

// stacks is a field that holds lists of any length, which are replaced and never changed.
type stacks func(*Position) *[][]PieceID

func (f stacks) unshare(p *Position)       { *f(p) = slices.Clone(*f(p)) }
func (f stacks) equal(a, b *Position) bool { return slices.EqualFunc(*f(a), *f(b), slices.Equal) }
func (f stacks) size(p *Position) int      { return sizeOfList(*f(p)) }

func (f stacks) mix(hash uint64, p *Position) uint64 {
	for i, stack := range *f(p) {
		if len(stack) > 0 {
			hash = mixList(Mix(hash, uint64(i)), stack)
		}
	}
	return hash
}

func (f stacks) transcribe(p *Position, convert func(int) int) {
	for i, old := range *f(p) {
		stack := make([]PieceID, convert(len(old)))
		copy(stack, old)
		transcribeList(stack, convert)
		(*f(p))[i] = append([]PieceID(nil), stack...)
	}
}

// cellSets is a field that holds sets of cells.
type cellSets func(*Position) *[]CellSet

func (f cellSets) unshare(p *Position)       { *f(p) = slices.Clone(*f(p)) }
func (f cellSets) equal(a, b *Position) bool { return slices.Equal(*f(a), *f(b)) }
func (f cellSets) size(p *Position) int      { return sizeOfList(*f(p)) }

func (f cellSets) mix(hash uint64, p *Position) uint64 {
	for _, cells := range *f(p) {
		hash = MixCells(hash, cells)
	}
	return hash
}

func (f cellSets) transcribe(p *Position, convert func(int) int) {
	for i, old := range *f(p) {
		var cells CellSet
		for cell := range Cell(len(p.Cells)) {
			bit := 0
			if old.Has(cell) {
				bit = 1
			}
			if convert(bit) != 0 {
				cells.Add(cell)
			}
		}
		(*f(p))[i] = cells
	}
}

package core

import "iter"

// Field is a field of a Position, or a set of them.
type Field uint

// The fields, in the order that notation writes them.
const (
	CellsField Field = 1 << iota
	StacksField
	HandsField
	TurnField
	MarksField
	CountersField
	ClocksField
	LastField
	OutField

	// AllFields is the whole position.
	AllFields Field = 1<<iota - 1
	// Contents is what actions change. The rest changes at the end of a move.
	Contents = AllFields &^ (TurnField | ClocksField | LastField | OutField)
)

// fields says how each field is stored (storage.go), and which feature, if any, a
// program has when that field of its positions is not empty.
var fields = [...]struct {
	Field
	feature Features
	storage
}{
	{CellsField, 0, listOf(func(p *Position) *[]PieceID { return &p.Cells })},
	{StacksField, Stacks, stacks(func(p *Position) *[][]PieceID { return &p.Under })},
	{HandsField, 0, listOf(func(p *Position) *[]int { return &p.Hands })},
	{TurnField, 0, scalarOf(func(p *Position) *PlayerID { return &p.Turn })},
	{MarksField, Marks, cellSets(func(p *Position) *[]CellSet { return &p.Marks })},
	{CountersField, Counters, lists(func(p *Position) *[][]int { return &p.Counters })},
	{ClocksField, Clocks, listOf(func(p *Position) *[]int { return &p.Clocks })},
	{LastField, 0, scalarOf(func(p *Position) *PlayerID { return &p.Last })},
	{OutField, 0, scalarOf(func(p *Position) *PlayerSet { return &p.Out })},
}

// Each yields the fields of a set, in order.
func (f Field) Each() iter.Seq[Field] {
	return func(yield func(Field) bool) {
		for _, field := range fields {
			if f&field.Field != 0 && !yield(field.Field) {
				return
			}
		}
	}
}

// Clone returns a copy that shares nothing with the original.
func (pos *Position) Clone() *Position {
	clone := *pos
	for i := range fields {
		fields[i].unshare(&clone)
	}
	return &clone
}

// Equal reports whether two positions of one program agree in some fields.
func (pos *Position) Equal(other *Position, which Field) bool {
	for i := range fields {
		if which&fields[i].Field != 0 && !fields[i].equal(pos, other) {
			return false
		}
	}
	return true
}

// Hash returns a hash of some fields.
func (pos *Position) Hash(which Field) (hash uint64) {
	for i := range fields {
		if which&fields[i].Field != 0 {
			hash = fields[i].mix(hash, pos)
		}
	}
	return hash
}

// Transcribe replaces each number of the position by what a function makes of it,
// in an order that is the same for all positions of a program. So one function can
// encode a position, and another decode it.
func (pos *Position) Transcribe(convert func(int) int) {
	for i := range fields {
		fields[i].transcribe(pos, convert)
	}
}

// Size returns about how many bytes the position's lists take.
func (pos *Position) Size() (bytes int) {
	for i := range fields {
		bytes += fields[i].size(pos)
	}
	return bytes
}

package core

import (
	"math"
	"slices"
)

// The constructors in this file and in buildaction.go fold constants, so that equal
// meanings tend to get equal trees. Front ends and analyses build nodes with them.

// Nowhere is the empty set.
var Nowhere Set = Constant{}

// IsNowhere reports whether a set has been folded to nothing.
func IsNowhere(s Set) bool {
	c, ok := s.(Constant)
	return ok && c.Cells.Empty()
}

// HoldingAny returns the cells occupied by any of some pieces, in rising order.
func HoldingAny(pieces []PieceID) Set {
	if len(pieces) == 0 {
		return Nowhere
	}
	return Holding{pieces}
}

// Intersect returns the intersection of two sets.
func Intersect(a, b Set) Set {
	if IsNowhere(a) || IsNowhere(b) {
		return Nowhere
	}
	if folded, ok := foldAlike(a, b, CellSet.And, func(inA, inB bool) bool { return inA && inB }); ok {
		return folded
	}
	if EffectsOf(a).Has(ReadsMoves) && !EffectsOf(b).Has(ReadsMoves) {
		a, b = b, a
	}
	return Intersection{a, b}
}

// Unite returns the union of two sets.
func Unite(a, b Set) Set {
	switch {
	case IsNowhere(a):
		return b
	case IsNowhere(b):
		return a
	}
	if folded, ok := foldAlike(a, b, CellSet.Or, func(inA, inB bool) bool { return inA || inB }); ok {
		return folded
	}
	return Union{a, b}
}

// Subtract returns the cells of a that are not in b.
func Subtract(a, b Set) Set {
	if IsNowhere(a) || IsNowhere(b) {
		return a
	}
	if folded, ok := foldAlike(a, b, CellSet.Except, func(inA, inB bool) bool { return inA && !inB }); ok {
		return folded
	}
	return Difference{a, b}
}

// foldAlike combines two constants, or two sets of pieces.
func foldAlike(a, b Set, cells func(a, b CellSet) CellSet, keep func(inA, inB bool) bool) (Set, bool) {
	switch a := a.(type) {
	case Constant:
		if b, ok := b.(Constant); ok {
			return Constant{cells(a.Cells, b.Cells)}, true
		}
	case Holding:
		if b, ok := b.(Holding); ok {
			all := slices.Concat(a.Pieces, b.Pieces)
			slices.Sort(all)
			kept := slices.DeleteFunc(slices.Compact(all), func(p PieceID) bool {
				return !keep(slices.Contains(a.Pieces, p), slices.Contains(b.Pieces, p))
			})
			return HoldingAny(kept), true
		}
	default: // Not folded.
	}
	return nil, false
}

// Exists returns the condition that a set is not empty.
func Exists(cells Set) Cond {
	switch {
	case IsNowhere(cells):
		return Truth(false)
	case neverEmpty(cells):
		return Truth(true)
	}
	return NonEmpty{Of: cells}
}

func neverEmpty(set Set) bool {
	switch s := set.(type) {
	case Constant:
		return !s.Cells.Empty()
	case Union:
		return neverEmpty(s.A) || neverEmpty(s.B)
	default:
		return false
	}
}

// Negate returns the opposite of a condition.
func Negate(cond Cond) Cond {
	switch c := cond.(type) {
	case Truth:
		return !c
	case Not:
		return c.Of
	default:
		return Not{Of: cond}
	}
}

// AllOf returns the condition that both of two hold.
func AllOf(a, b Cond) Cond {
	switch {
	case a == Truth(true) || b == Truth(false):
		return b
	case b == Truth(true) || a == Truth(false):
		return a
	}
	return And{A: a, B: b}
}

// AnyOf returns the condition that either of two holds.
func AnyOf(a, b Cond) Cond {
	switch {
	case a == Truth(false) || b == Truth(true):
		return b
	case b == Truth(false) || a == Truth(true):
		return a
	}
	return Or{A: a, B: b}
}

// Conjuncts returns the conditions that are joined by And.
func Conjuncts(cond Cond) []Cond {
	if and, ok := cond.(And); ok {
		return append(Conjuncts(and.A), Conjuncts(and.B)...)
	}
	return []Cond{cond}
}

// Add returns the sum of two numbers.
func Add(a, b Number) Number {
	switch {
	case a == Literal(0):
		return b
	case b == Literal(0):
		return a
	}
	return Sum{A: a, B: b}
}

// Scale returns a number times a constant.
func Scale(n Number, by int) Number {
	if known, ok := n.(Literal); ok {
		return Literal(Clamp(int(known) * by))
	}
	if by == 1 {
		return n
	}
	return Product{n, Literal(by)}
}

// Builder adds the folds that need to know the whole board.
type Builder struct{ All CellSet }

// IsEverywhere reports whether a set has been folded to the whole board.
func (b Builder) IsEverywhere(s Set) bool {
	c, ok := s.(Constant)
	return ok && c.Cells == b.All
}

// Intersect returns the intersection of two sets.
func (b Builder) Intersect(x, y Set) Set {
	switch {
	case b.IsEverywhere(x):
		return y
	case b.IsEverywhere(y):
		return x
	}
	return Intersect(x, y)
}

// Subtract returns the cells of x that are not in y.
func (b Builder) Subtract(x, y Set) Set {
	if b.IsEverywhere(y) {
		return Nowhere
	}
	return Subtract(x, y)
}

// Compare relates two numbers, and folds what no value of theirs could change.
func (b Builder) Compare(x, y Number, relation Relation) Cond {
	xLeast, xMost, xKnown := b.Bounds(x)
	yLeast, yMost, yKnown := b.Bounds(y)
	var possible Relation
	if xLeast < yMost {
		possible |= Less
	}
	if xMost > yLeast {
		possible |= Greater
	}
	if xLeast <= yMost && yLeast <= xMost {
		possible |= Equal
	}
	if xKnown && yKnown && (possible&relation == 0 || possible&^relation == 0) {
		return Truth(possible&relation != 0)
	}
	return Compare{A: x, B: y, Relation: relation}
}

// Bounds returns the least and the most that a number can be, if its type tells.
func (b Builder) Bounds(n Number) (least, most int, known bool) {
	switch n := n.(type) {
	case Literal:
		return int(n), int(n), true
	case Count:
		return 0, b.All.Count(), true
	case HandCount, ClockValue, Height:
		return 0, math.MaxInt, true
	default:
		return 0, 0, false
	}
}

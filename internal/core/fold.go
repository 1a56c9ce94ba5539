package core

import "slices"

// The constructors below build an expression and fold what is already known,
// so that equal meanings tend to get equal trees.

// Nowhere is the empty set.
var Nowhere Set = Constant{}

// IsNowhere reports whether a set has been folded to nothing.
func IsNowhere(s Set) bool {
	c, ok := s.(Constant)
	return ok && c.Cells.Empty()
}

// Both returns the intersection of two sets.
func Both(a, b Set) Set {
	if IsNowhere(a) || IsNowhere(b) {
		return Nowhere
	}
	if folded, ok := foldAlike(a, b, CellSet.And, func(inA, inB bool) bool { return inA && inB }); ok {
		return folded
	}
	if Contains[Attacked](a) && !Contains[Attacked](b) {
		a, b = b, a
	}
	return Intersection{a, b}
}

// Either returns the union of two sets.
func Either(a, b Set) Set {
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

// Without returns the cells of a that are not in b.
func Without(a, b Set) Set {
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
			if len(kept) == 0 {
				return Nowhere, true
			}
			return Holding{kept}, true
		}
	}
	return nil, false
}

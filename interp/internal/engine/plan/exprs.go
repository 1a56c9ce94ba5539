package plan

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// perPiece is what a set-wise expression cannot read: what differs between the pieces
// that may begin a move, and what costs too much to find for the whole board.
const perPiece = core.ReadsMover | core.ReadsMoves

// shared reports whether an expression can be evaluated once for all pieces.
func shared(n core.Node) bool { return !has(n, perPiece) }

// pointwise reports whether a cell's being in a set depends on that cell alone.
func pointwise(set core.Set) bool {
	return madeOf(set, core.Holding{}, core.Vacant{}, core.Marked{}, core.Counted{}, core.Taken{})
}

// Local reports whether a cell's being in a set depends only on cells a fixed way from it.
func Local(set core.Set) bool {
	return madeOf(set, core.Holding{}, core.Vacant{}, core.Marked{}, core.Counted{}, core.Taken{}, core.Visited{}, core.Recalled{},
		core.Here{}, core.Cursor{}, core.Origin{}, core.Beside{})
}

// Geometric reports whether a set depends on one cell, that of a T, and on
// nothing else that changes, so that it can be looked up in a table.
func Geometric[T core.Set](set core.Set) bool {
	var cell T
	return core.Contains[T](set) && madeOf(set, cell, core.Beside{}, core.Run{}, core.Along{})
}

// ByContent reports whether a set depends only on what each cell holds, so that
// its ContentBound is exact.
func ByContent(set core.Set) bool { return madeOf(set, core.Holding{}, core.Vacant{}) }

// madeOf reports whether a set has only constants, the operators of set algebra, and
// nodes of the same types as some others.
func madeOf(set core.Set, like ...core.Node) bool {
	return !core.Any(set, func(n core.Node) bool {
		switch n.(type) {
		case core.Constant, core.Intersection, core.Union, core.Difference:
			return false
		default:
			return !slices.ContainsFunc(like, func(l core.Node) bool { return reflect.TypeOf(l) == reflect.TypeOf(n) })
		}
	})
}

// asTestOf rewrites a condition of the form "T in S", or its opposite, where T
// is a set of one cell. It returns the cells for which the condition holds.
func asTestOf[T core.Set](cond core.Cond, build core.Builder) (core.Set, bool) {
	switch c := cond.(type) {
	case core.NonEmpty:
		return factor[T](c.Of, build)
	case core.Not:
		if cells, ok := asTestOf[T](c.Of, build); ok {
			return core.Subtract(core.Constant{Cells: build.All}, cells), true
		}
	default: // Not of that form.
	}
	return nil, false
}

// factor returns S for a set that is the intersection of T and S.
func factor[T core.Set](set core.Set, build core.Builder) (core.Set, bool) {
	if core.Is[T](set) {
		return core.Constant{Cells: build.All}, true
	}
	switch s := set.(type) {
	case core.Intersection:
		if rest, ok := factor[T](s.A, build); ok {
			return build.Intersect(rest, s.B), true
		}
		if rest, ok := factor[T](s.B, build); ok {
			return build.Intersect(rest, s.A), true
		}
	case core.Difference:
		if rest, ok := factor[T](s.A, build); ok {
			return core.Subtract(rest, s.B), true
		}
	default: // Not of that form.
	}
	return nil, false
}

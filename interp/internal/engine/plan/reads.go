package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// ReadsHeading reports whether an expression's value depends on the heading it
// is evaluated with. For an action it errs towards true.
func ReadsHeading(n core.Node) bool {
	var ways core.Directions = core.Fixed{}
	switch e := n.(type) {
	case nil:
		return false
	case core.Along:
		return turns(e.Dirs)
	case core.Beside:
		ways = e.Dirs
	case core.Run:
		ways = e.Dirs
	case core.Group:
		ways = e.Dirs
	case core.Row:
		ways = e.Dirs
	case core.Connected:
		ways = e.Dirs
	case core.Face:
		ways = e.Dirs
	case core.Go:
		ways = e.Dirs
	}
	return turns(ways) || slices.ContainsFunc(core.Children(n), ReadsHeading)
}

// turns reports whether some directions depend on the heading.
func turns(ways core.Directions) bool {
	switch w := ways.(type) {
	case core.Fixed:
		return false
	case core.Reversed:
		return turns(w.Of)
	case core.DirUnion:
		return turns(w.A) || turns(w.B)
	case core.DirDifference:
		return turns(w.A) || turns(w.B)
	}
	return true
}

// shared reports whether an expression has one value for all the pieces that
// may begin a move, and is cheap enough to find for the whole board.
func shared(n core.Node) bool {
	return !core.Any(n, func(n core.Node) bool {
		switch n.(type) {
		case core.Here, core.Cursor, core.Origin, core.Visited, core.Attacked:
			return true
		}
		return false
	})
}

// pointwise reports whether a cell's being in a set depends on that cell alone.
func pointwise(set core.Set) bool {
	return !core.Any(set, func(n core.Node) bool {
		switch n.(type) {
		case core.Constant, core.Holding, core.Vacant, core.Marked, core.Counted, core.Taken,
			core.Intersection, core.Union, core.Difference:
			return false
		}
		return true
	})
}

// Geometric reports whether a set depends on the moving piece's cell and on
// nothing else that changes, so that it can be looked up in a table.
func Geometric(set core.Set) bool {
	return core.Contains[core.Here](set) && !core.Any(set, func(n core.Node) bool {
		switch n.(type) {
		case core.Constant, core.Here, core.Intersection, core.Union, core.Difference,
			core.Beside, core.Run, core.Along:
			return false
		}
		return true
	})
}

// conjuncts returns the conditions that are joined by And.
func conjuncts(cond core.Cond) []core.Cond {
	if and, ok := cond.(core.And); ok {
		return append(conjuncts(and.A), conjuncts(and.B)...)
	}
	return []core.Cond{cond}
}

// asTestOf rewrites a condition of the form "T in S", or its opposite, where T
// is a set of one cell. It returns the cells for which the condition holds.
func asTestOf[T core.Set](cond core.Cond, board core.Set) (core.Set, bool) {
	switch c := cond.(type) {
	case core.NonEmpty:
		return factor[T](c.Of, board)
	case core.Not:
		if cells, ok := asTestOf[T](c.Of, board); ok {
			return core.Subtract(board, cells), true
		}
	}
	return nil, false
}

// factor returns S for a set that is the intersection of T and S.
func factor[T core.Set](set, board core.Set) (core.Set, bool) {
	both := func(a, b core.Set) core.Set {
		if a, ok := a.(core.Constant); ok && a == board {
			return b
		}
		return core.Intersect(a, b)
	}
	if _, ok := set.(T); ok {
		return board, true
	}
	switch s := set.(type) {
	case core.Intersection:
		if rest, ok := factor[T](s.A, board); ok {
			return both(rest, s.B), true
		}
		if rest, ok := factor[T](s.B, board); ok {
			return both(rest, s.A), true
		}
	case core.Difference:
		if rest, ok := factor[T](s.A, board); ok {
			return core.Subtract(rest, s.B), true
		}
	}
	return nil, false
}

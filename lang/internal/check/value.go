package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// sort is what kind of value an expression has.
type sort int

const (
	// anySort is wanted where anything will do, and is the sort of a stand-in.
	anySort sort = iota
	setSort
	numberSort
	waysSort
	condSort
)

func (s sort) String() string {
	return [...]string{"a value", "a set of cells", "a number", "a direction", "a condition"}[s]
}

// serves reports whether a value of this sort may stand where another is wanted.
func (s sort) serves(want sort) bool {
	return s == want || s == anySort || want == anySort || s == setSort && want == condSort
}

// value is a compiled expression. The field of its sort is set.
type value struct {
	sort   sort
	set    core.Set
	number core.Number
	ways   core.Directions
	cond   core.Cond
	// unbounded marks the number `any`.
	unbounded bool
	// order is how the cells of a set were listed, if they were.
	order order
	// sure are the listed cells that a set has, whatever its mistakes stand for.
	sure core.CellSet
}

func setValue(s core.Set) value         { return value{sort: setSort, set: s} }
func cellsValue(s core.CellSet) value   { return setValue(core.Constant{Cells: s}) }
func numberValue(n core.Number) value   { return value{sort: numberSort, number: n} }
func waysValue(w core.Directions) value { return value{sort: waysSort, ways: w} }
func condValue(cond core.Cond) value    { return value{sort: condSort, cond: cond} }

// standIn returns a value for an expression whose own is not known.
func (c *checker) standIn(s sort) value {
	c.unknowns++
	return value{sort: s, set: core.Nowhere, number: core.Literal(1), ways: core.Fixed{}, cond: core.Truth(false)}
}

// as compiles an expression that must be of some sort.
func (c *checker) as(want sort, e syntax.Expr, sc *scope) value {
	return c.convert(c.eval(e, sc, want), want, e, sc)
}

// convert makes the value of an expression one of the wanted sort.
func (c *checker) convert(v value, want sort, e syntax.Expr, sc *scope) value {
	switch {
	case v.sort == want || want == anySort:
		return v
	case v.sort == setSort && want == condSort:
		return condValue(core.Exists(v.set))
	case v.sort != anySort:
		c.errorf(sc, e.Where().Pos, "%s is %s, but %s is needed here", c.cite(e), v.sort, want).Hint = c.conversionHint(v, want, e)
	}
	return c.standIn(want)
}

func (c *checker) conversionHint(v value, want sort, e syntax.Expr) string {
	_, perCell := v.set.(core.Counted)
	switch {
	case perCell && want == numberSort:
		return "say which cells to add up, as in `" + c.quote(e.Where()) + "(here)`"
	case v.sort == setSort && want == numberSort:
		return "`count(...)` gives the number of cells in a set"
	case v.sort == setSort && want == waysSort:
		return "to say where a move may end, put `to` before the cells"
	case v.sort == numberSort && want == condSort:
		return "compare it with another, as in `hand > 0`"
	case v.sort == numberSort && want == setSort:
		return "cells are written like `d4` or `a1:h2`"
	case v.sort == numberSort && want == waysSort:
		return "directions are words such as `north` and `diagonal`; a distance is written `slide exactly 2`"
	case v.sort == condSort && want == setSort:
		return "a condition goes after `if` or `when`"
	}
	return [...]string{
		setSort:    "cells are written like `d4`, `a1:h2` or `empty`",
		numberSort: "numbers are written like `3` or `count(mine)`",
		waysSort:   "directions are words such as `north`, `forward` and `diagonal`",
		condSort:   "a condition asks about the position, as `fox in c7` and `count(mine) < 3` do",
	}[want]
}

func (c *checker) set(e syntax.Expr, sc *scope) core.Set { return c.as(setSort, e, sc).set }

func (c *checker) number(e syntax.Expr, sc *scope) core.Number {
	return c.bounded(c.as(numberSort, e, sc), e, sc)
}

func (c *checker) bounded(v value, e syntax.Expr, sc *scope) core.Number {
	if v.unbounded {
		c.errorf(sc, e.Where().Pos, "`any` can only follow `exactly`").Hintf("write a number; a set by itself asks whether it has any cells")
	}
	return v.number
}

// ways compiles directions, less those that lead nowhere on this board.
func (c *checker) ways(e syntax.Expr, sc *scope) core.Directions {
	ways := c.as(waysSort, e, sc).ways
	if fixed, ok := ways.(core.Fixed); ok {
		return c.keepLeading(fixed)
	}
	return ways
}

// fixedCells compiles a set that must be known before play. After a mistake
// it returns the cells that are not in doubt, so that they are still checked.
func (c *checker) fixedCells(e syntax.Expr, sc *scope) core.CellSet {
	unknowns := c.unknowns
	v := c.as(setSort, e, sc)
	if c.unknowns != unknowns {
		return v.sure
	}
	constant, ok := v.set.(core.Constant)
	if !ok {
		c.errorf(sc, e.Where().Pos, "%s depends on the position, but these cells must be known before play", c.cite(e)).
			Hintf("name the cells, as in `a1:h2` or `board except centre`")
	}
	return constant.Cells
}

// fixedNumber compiles a number that must be known before play, and be no less
// than some least value, which it returns after a mistake.
func (c *checker) fixedNumber(e syntax.Expr, sc *scope, least int) int {
	unknowns := c.unknowns
	n, ok := c.number(e, sc).(core.Literal)
	switch {
	case c.unknowns != unknowns:
	case !ok:
		c.errorf(sc, e.Where().Pos, "%s depends on the position, but this number must be known before play", c.cite(e)).
			Hintf("write a plain number, or a setting")
	case int(n) < least:
		c.errorf(sc, e.Where().Pos, "this number must be %d or more, but it is %d", least, n).Hintf("write a larger one")
	default:
		return int(n)
	}
	return least
}

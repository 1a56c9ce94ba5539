package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// valueType is the type of an expression.
type valueType int

const (
	// anyType is wanted where anything will do, and is the type of a placeholder.
	anyType valueType = iota
	setType
	numberType
	dirsType
	condType
)

func (t valueType) String() string {
	return [...]string{"a value", "a set of cells", "a number", "a direction", "a condition"}[t]
}

// assignableTo reports whether a value of this type may stand where another is wanted.
func (t valueType) assignableTo(want valueType) bool {
	return t == want || t == anyType || want == anyType || t == setType && want == condType
}

// value is a compiled expression. The field of its type is set.
type value struct {
	typ        valueType
	set        core.Set
	number     core.Number
	directions core.Directions
	cond       core.Cond
	// denominator, if more than one, is what the number is to be divided by.
	denominator int
	// unbounded marks the number `any`.
	unbounded bool
	// order is how the cells of a set were listed, if they were.
	order order
	// certain are the listed cells that a set has, whatever its errors stand for.
	certain core.CellSet
}

func setValue(s core.Set) value         { return value{typ: setType, set: s} }
func cellsValue(s core.CellSet) value   { return setValue(core.Constant{Cells: s}) }
func numberValue(n core.Number) value   { return value{typ: numberType, number: n} }
func dirsValue(d core.Directions) value { return value{typ: dirsType, directions: d} }
func condValue(cond core.Cond) value    { return value{typ: condType, cond: cond} }

// placeholder returns a value for an expression whose own is not known.
func (c *checker) placeholder(t valueType) value {
	c.placeholders++
	return value{typ: t, set: core.Nowhere, number: core.Literal(1), directions: core.Fixed{}, cond: core.Truth(false)}
}

// as compiles an expression that must be of some type.
func (c *checker) as(want valueType, e syntax.Expr, sc *scope) value {
	return c.convert(c.eval(e, sc, want), want, e, sc)
}

// convert makes the value of an expression one of the wanted type.
func (c *checker) convert(v value, want valueType, e syntax.Expr, sc *scope) value {
	switch {
	case v.typ == want || want == anyType:
		return v
	case v.typ == setType && want == condType:
		return condValue(core.Exists(v.set))
	case v.typ != anyType:
		c.errorf(sc, e.Where().Pos, "%s is %s, but %s is needed here", c.cite(e), v.typ, want).Hint = c.conversionHint(v, want, e)
	}
	return c.placeholder(want)
}

// conversionHints holds the hints for a type that was given in place of a wanted one.
var conversionHints = map[[2]valueType]string{
	{setType, numberType}:  "`count(...)` gives the number of cells in a set",
	{setType, dirsType}:    "to say where a move may end, put `to` before the cells",
	{numberType, condType}: "compare it with another, as in `hand > 0`",
	{numberType, setType}:  "cells are written like `d4` or `a1:h2`",
	{numberType, dirsType}: "directions are words such as `north` and `diagonal`; a distance is written `slide exactly 2`",
	{condType, setType}:    "a condition goes after `if` or `when`",
}

func (c *checker) conversionHint(v value, want valueType, e syntax.Expr) string {
	if core.Is[core.Counted](v.set) && want == numberType {
		return "say which cells to add up, as in `" + c.quote(e.Where()) + "(here)`"
	}
	if hint, ok := conversionHints[[2]valueType{v.typ, want}]; ok {
		return hint
	}
	return [...]string{
		setType:    "cells are written like `d4`, `a1:h2` or `empty`",
		numberType: "numbers are written like `3` or `count(mine)`",
		dirsType:   "directions are words such as `north`, `forward` and `diagonal`",
		condType:   "a condition asks about the position, as `fox in c7` and `count(mine) < 3` do",
	}[want]
}

func (c *checker) set(e syntax.Expr, sc *scope) core.Set { return c.as(setType, e, sc).set }

func (c *checker) number(e syntax.Expr, sc *scope) core.Number {
	v := c.as(numberType, e, sc)
	c.checkBounded(v, e, sc)
	return c.whole(v, e, sc)
}

func (c *checker) checkBounded(v value, e syntax.Expr, sc *scope) {
	if v.unbounded {
		c.errorf(sc, e.Where().Pos, "`any` can only follow `exactly`").Hintf("write a number; a set by itself asks whether it has any cells")
	}
}

// fixedCells compiles a set that must be known before play. After an error
// it returns the cells that are certain, so that they are still checked.
func (c *checker) fixedCells(e syntax.Expr, sc *scope) core.CellSet {
	placeholders := c.placeholders
	v := c.as(setType, e, sc)
	if c.placeholders != placeholders {
		return v.certain
	}
	constant, ok := v.set.(core.Constant)
	if !ok {
		c.errorf(sc, e.Where().Pos, "%s depends on the position, but these cells must be known before play", c.cite(e)).
			Hintf("name the cells, as in `a1:h2` or `board except centre`")
	}
	return constant.Cells
}

// fixedNumber compiles a number that must be known before play, and be no less
// than some least value, which it returns after an error.
func (c *checker) fixedNumber(e syntax.Expr, sc *scope, least int) int {
	placeholders := c.placeholders
	n, ok := c.number(e, sc).(core.Literal)
	switch {
	case c.placeholders != placeholders:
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

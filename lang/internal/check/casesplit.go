package check

import (
	"math"
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// A condition is shown to be a tautology by splitting cases. Each atom compares a
// variable, such as a count, with a constant, so only the values at and beside those
// constants need be tried. Variables are taken to be independent, which can only
// miss a tautology.

const (
	// maxTriedSize bounds the conditions that are tried case by case.
	maxTriedSize = 64
	// maxCaseWork bounds the atoms evaluated in doing so, in all of a
	// ruleset. Past it, every condition is taken to have a point.
	maxCaseWork = 200_000
	// noValue is the rank of an empty set.
	noValue = math.MinInt
)

// atom is a condition with no `and`, `or` or `not`, in the normal form that compares
// a variable with a number.
type atom struct {
	variable core.Node
	relation core.Relation
	number   int
}

func atomOf(cond core.Cond) atom {
	switch e := cond.(type) {
	case core.NonEmpty:
		return atom{core.Count(e), core.Greater, 0}
	case core.Compare:
		if n, ok := e.B.(core.Literal); ok {
			return atom{e.A, e.Relation, int(n)}
		}
		if n, ok := e.A.(core.Literal); ok {
			return atom{e.B, mirrored(e.Relation), int(n)}
		}
		return atom{core.Sum{A: e.A, B: e.B, Minus: true}, e.Relation, 0}
	default: // Any other is a variable of its own, true if above zero.
	}
	return atom{cond, core.Greater, 0}
}

// mirrored returns the relation of b to a, for that of a to b.
func mirrored(r core.Relation) core.Relation {
	if r&core.Unequal == core.Less || r&core.Unequal == core.Greater {
		return r ^ core.Unequal
	}
	return r
}

// assignment is a value for one variable.
type assignment struct {
	variable core.Node
	value    int
}

// isTautology reports whether a condition is true whatever values its
// variables have, as `n < 3 or n >= 3` is.
func (c *checker) isTautology(cond core.Cond, assigned ...assignment) bool {
	holds, open := c.evalPartial(cond, assigned)
	if open == nil {
		return holds
	}
	return c.caseWork <= maxCaseWork && !slices.ContainsFunc(c.valuesToTry(open, cond), func(value int) bool {
		return !c.isTautology(cond, append(assigned, assignment{open, value})...)
	})
}

// evalPartial returns a condition's truth, or else a variable that it still depends on.
func (c *checker) evalPartial(cond core.Cond, assigned []assignment) (holds bool, open core.Node) {
	either := func(a, b core.Cond, decisive bool) (bool, core.Node) {
		if holds, open := c.evalPartial(a, assigned); open != nil || holds == decisive {
			return holds, open
		}
		return c.evalPartial(b, assigned)
	}
	switch e := cond.(type) {
	case core.Truth:
		return bool(e), nil
	case core.Not:
		holds, open = c.evalPartial(e.Of, assigned)
		return !holds, open
	case core.And:
		return either(e.A, e.B, false)
	case core.Or:
		if c.coversBoard(e) {
			return true, nil
		}
		return either(e.A, e.B, true)
	default: // An atom.
	}
	c.caseWork++
	a := atomOf(cond)
	for _, s := range assigned {
		if reflect.DeepEqual(s.variable, a.variable) {
			return s.value != noValue && a.relation.Holds(s.value, a.number), nil
		}
	}
	return false, a.variable
}

// valuesToTry returns a value for each way in which a variable could decide the
// atoms of a condition.
func (c *checker) valuesToTry(variable core.Node, cond core.Cond) []int {
	var values []int
	core.Each(cond, func(part core.Cond) {
		c.caseWork++
		if a := atomOf(part); reflect.DeepEqual(a.variable, variable) {
			values = append(values, a.number-1, a.number, a.number+1)
		}
	})
	number, isNumber := variable.(core.Number)
	if least, most, ok := c.numberFolds.Bounds(number); ok {
		for i, n := range values {
			values[i] = max(least, min(n, most))
		}
	}
	if isNumber && core.EffectsOf(number).Has(core.MayFail) {
		values = append(values, noValue)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// coversBoard reports whether a condition asks for an empty or an occupied cell.
func (c *checker) coversBoard(e core.Or) bool {
	vacant, occupied := core.NonEmpty{Of: core.Vacant{}}, core.NonEmpty{Of: c.occupied()}
	return reflect.DeepEqual(e, core.Or{A: vacant, B: occupied}) || reflect.DeepEqual(e, core.Or{A: occupied, B: vacant})
}

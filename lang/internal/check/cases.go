package check

import (
	"math"
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

const (
	// maxTriedSize bounds the conditions that are tried case by case.
	maxTriedSize = 64
	// maxCaseWork bounds the questions answered in doing so, in all of a
	// ruleset. Past it, every condition is taken to have a point.
	maxCaseWork = 200_000
	// noValue is the rank of an empty set.
	noValue = math.MinInt
)

// question is the form that all the simple conditions have: how something that
// varies compares with a number.
type question struct {
	subject  core.Node
	relation core.Relation
	number   int
}

func questionOf(cond core.Cond) question {
	switch e := cond.(type) {
	case core.NonEmpty:
		return question{core.Count(e), core.Greater, 0}
	case core.Compare:
		if n, ok := e.B.(core.Literal); ok {
			return question{e.A, e.Relation, int(n)}
		}
		if n, ok := e.A.(core.Literal); ok {
			return question{e.B, mirrored(e.Relation), int(n)}
		}
		return question{core.Sum{A: e.A, B: e.B, Minus: true}, e.Relation, 0}
	default: // Any other is a variable of its own, true if above zero.
	}
	return question{cond, core.Greater, 0}
}

// mirrored returns the relation of b to a, for that of a to b.
func mirrored(r core.Relation) core.Relation {
	if r&core.Unequal == core.Less || r&core.Unequal == core.Greater {
		return r ^ core.Unequal
	}
	return r
}

// supposition is a value for one subject.
type supposition struct {
	subject core.Node
	value   int
}

// holdsInEveryCase reports whether a condition is true whatever values its
// subjects have, as `n < 3 or n >= 3` is.
func (c *checker) holdsInEveryCase(cond core.Cond, supposed ...supposition) bool {
	holds, open := c.decide(cond, supposed)
	if open == nil {
		return holds
	}
	return c.caseWork <= maxCaseWork && !slices.ContainsFunc(c.valuesToTry(open, cond), func(value int) bool {
		return !c.holdsInEveryCase(cond, append(supposed, supposition{open, value})...)
	})
}

// decide returns a condition's truth, or else a subject that it still depends on.
func (c *checker) decide(cond core.Cond, supposed []supposition) (holds bool, open core.Node) {
	either := func(a, b core.Cond, decisive bool) (bool, core.Node) {
		if holds, open := c.decide(a, supposed); open != nil || holds == decisive {
			return holds, open
		}
		return c.decide(b, supposed)
	}
	switch e := cond.(type) {
	case core.Truth:
		return bool(e), nil
	case core.Not:
		holds, open = c.decide(e.Of, supposed)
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
	q := questionOf(cond)
	for _, s := range supposed {
		if reflect.DeepEqual(s.subject, q.subject) {
			return s.value != noValue && q.relation.Holds(s.value, q.number), nil
		}
	}
	return false, q.subject
}

// valuesToTry returns a value for each way in which a subject could answer the
// questions that a condition asks.
func (c *checker) valuesToTry(subject core.Node, cond core.Cond) []int {
	var values []int
	core.Each(cond, func(part core.Cond) {
		c.caseWork++
		if q := questionOf(part); reflect.DeepEqual(q.subject, subject) {
			values = append(values, q.number-1, q.number, q.number+1)
		}
	})
	number, isNumber := subject.(core.Number)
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

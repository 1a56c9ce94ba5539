package check

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// The constructors here fold what is known before play.

func (c *checker) isEverywhere(s core.Set) bool {
	constant, ok := s.(core.Constant)
	return ok && constant.Cells == c.everywhere
}

func (c *checker) both(a, b core.Set) core.Set {
	switch {
	case c.isEverywhere(a):
		return b
	case c.isEverywhere(b):
		return a
	}
	return core.Intersect(a, b)
}

func (c *checker) without(a, b core.Set) core.Set {
	if c.isEverywhere(b) {
		return core.Nowhere
	}
	return core.Subtract(a, b)
}

func holding(pieces []core.PieceID) core.Set {
	if len(pieces) == 0 {
		return core.Nowhere
	}
	return core.Holding{Pieces: pieces}
}

func some(s core.Set) core.Cond {
	switch {
	case core.IsNowhere(s):
		return core.Truth(false)
	case neverEmpty(s):
		return core.Truth(true)
	}
	return core.NonEmpty{Of: s}
}

func neverEmpty(s core.Set) bool {
	switch s := s.(type) {
	case core.Constant:
		return !s.Cells.Empty()
	case core.Union:
		return neverEmpty(s.A) || neverEmpty(s.B)
	}
	return false
}

// known reports whether a condition has been folded to the given truth.
func known(cond core.Cond, truth core.Truth) bool {
	t, ok := cond.(core.Truth)
	return ok && t == truth
}

func not(cond core.Cond) core.Cond {
	switch cond := cond.(type) {
	case core.Truth:
		return !cond
	case core.Not:
		return cond.Of
	}
	return core.Not{Of: cond}
}

func and(a, b core.Cond) core.Cond {
	switch {
	case known(a, false), known(b, true):
		return a
	case known(b, false), known(a, true):
		return b
	}
	return core.And{A: a, B: b}
}

func or(a, b core.Cond) core.Cond {
	switch {
	case known(a, true), known(b, false):
		return a
	case known(b, true), known(a, false):
		return b
	}
	return core.Or{A: a, B: b}
}

// compare folds a comparison that no value of its operands could change.
func (c *checker) compare(a, b core.Number, relation core.Relation) core.Cond {
	aLeast, aMost, aKnown := c.limits(a)
	bLeast, bMost, bKnown := c.limits(b)
	var possible core.Relation
	if aLeast < bMost {
		possible |= core.Less
	}
	if aMost > bLeast {
		possible |= core.Greater
	}
	if aLeast <= bMost && bLeast <= aMost {
		possible |= core.Equal
	}
	if aKnown && bKnown && (possible&relation == 0 || possible&^relation == 0) {
		return core.Truth(possible&relation != 0)
	}
	return core.Compare{A: a, B: b, Relation: relation}
}

// limits returns the least and the most that a number can be, if that is plain.
func (c *checker) limits(n core.Number) (least, most int, ok bool) {
	switch n := n.(type) {
	case core.Literal:
		return int(n), int(n), true
	case core.Count:
		return 0, len(c.board.Points), true
	case core.HandCount, core.ClockValue:
		return 0, math.MaxInt, true
	}
	return 0, 0, false
}

// nothing is the action that can be done in one way and changes nothing.
func nothing(at core.At) core.Action { return core.Sequence{At: at} }

func isNothing(a core.Action) bool {
	s, ok := a.(core.Sequence)
	return ok && len(s.Steps) == 0
}

// never is the action that cannot be done.
func never(at core.At) core.Action { return core.Check{At: at, Cond: core.Truth(false)} }

func isNever(a core.Action) bool {
	check, ok := a.(core.Check)
	return ok && known(check.Cond, false)
}

func check(at core.At, cond core.Cond) core.Action {
	if known(cond, true) {
		return nothing(at)
	}
	return core.Check{At: at, Cond: cond}
}

func sequence(at core.At, actions ...core.Action) core.Action {
	var steps []core.Action
	for _, action := range actions {
		if isNever(action) {
			return action
		}
		if inner, ok := action.(core.Sequence); ok {
			steps = append(steps, inner.Steps...)
		} else {
			steps = append(steps, action)
		}
	}
	if len(steps) == 1 {
		return steps[0]
	}
	return core.Sequence{At: at, Steps: steps}
}

func choice(at core.At, options ...core.Action) core.Action {
	switch options = slices.DeleteFunc(options, isNever); len(options) {
	case 0:
		return never(at)
	case 1:
		return options[0]
	}
	return core.Choice{At: at, Options: options}
}

func otherwise(at core.At, first, second core.Action) core.Action {
	switch {
	case isNever(first):
		return second
	case isNever(second):
		return first
	}
	return core.Else{At: at, First: first, Second: second}
}

func onlyIf(at core.At, cond core.Cond, action core.Action) core.Action {
	switch {
	case known(cond, true):
		return action
	case known(cond, false):
		return nothing(at)
	}
	return core.If{At: at, Cond: cond, Then: action}
}

func times(at core.At, body core.Action, n value) core.Action {
	count, fixed := n.number.(core.Literal)
	switch {
	case n.unbounded && isNever(body), !n.unbounded && fixed && count == 0:
		return nothing(at)
	case n.unbounded:
		return core.Repeat{At: at, Body: body, Optional: true}
	case fixed && (count < 0 || isNever(body)):
		return never(at)
	}
	return core.Times{At: at, Body: body, N: n.number}
}

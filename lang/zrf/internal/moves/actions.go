package moves

import "github.com/roka-games/roka/internal/core"

// The constructors here fold what is known, and keep trees flat.

// sequence returns some actions done in order.
func sequence(at core.At, actions ...core.Action) core.Action {
	var steps []core.Action
	for _, action := range actions {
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

func nothing(at core.At) core.Action { return core.Sequence{At: at} }

func isNothing(action core.Action) bool {
	s, ok := action.(core.Sequence)
	return ok && len(s.Steps) == 0
}

// choice returns any one of some actions.
func choice(at core.At, options ...core.Action) core.Action {
	if len(options) == 1 {
		return options[0]
	}
	return core.Choice{At: at, Options: options}
}

func check(at core.At, cond core.Cond) core.Action {
	if cond == core.Truth(true) {
		return nothing(at)
	}
	return core.Check{At: at, Cond: cond}
}

// when returns some actions that are done only if a condition holds.
func when(at core.At, cond core.Cond, actions ...core.Action) core.Action {
	return either(at, cond, sequence(at, actions...), nothing(at))
}

// either returns one action if a condition holds, and another if it does not.
func either(at core.At, cond core.Cond, then, otherwise core.Action) core.Action {
	switch {
	case cond == core.Truth(true):
		return then
	case cond == core.Truth(false) || isNothing(then) && isNothing(otherwise):
		return otherwise
	case isNothing(otherwise):
		return core.If{At: at, Cond: cond, Then: then}
	case isNothing(then):
		return core.If{At: at, Cond: core.Negate(cond), Then: otherwise}
	}
	return choice(at, sequence(at, check(at, cond), then), sequence(at, check(at, core.Negate(cond)), otherwise))
}

func occupied(cells core.Set) core.Set { return core.Subtract(cells, core.Vacant{}) }

// store, include and exclude change what a slot holds.
func store(at core.At, slot core.Recalled, cells core.Set) core.Action {
	return core.Remember{At: at, Slot: slot.Slot, Cells: cells}
}

func include(at core.At, slot core.Recalled, cells core.Set) core.Action {
	return store(at, slot, core.Unite(slot, cells))
}

func exclude(at core.At, slot core.Recalled, cells core.Set) core.Action {
	return store(at, slot, core.Subtract(slot, cells))
}

// empty returns an action that empties some slots.
func empty(at core.At, slots ...core.Recalled) core.Action {
	steps := make([]core.Action, len(slots))
	for i, slot := range slots {
		steps[i] = store(at, slot, core.Nowhere)
	}
	return sequence(at, steps...)
}

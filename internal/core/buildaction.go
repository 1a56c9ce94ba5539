package core

import "slices"

// Skip returns the action that can be done in one way and changes nothing.
func Skip(at At) Action { return Sequence{At: at} }

// IsSkip reports whether an action has been folded to Skip.
func IsSkip(a Action) bool {
	s, ok := a.(Sequence)
	return ok && len(s.Steps) == 0
}

// Fail returns the action that cannot be done.
func Fail(at At) Action { return Check{At: at, Cond: Truth(false)} }

// IsFail reports whether an action has been folded to Fail.
func IsFail(a Action) bool {
	check, ok := a.(Check)
	return ok && check.Cond == Truth(false)
}

// Require returns the action that can be done only if a condition holds.
func Require(at At, cond Cond) Action {
	if cond == Truth(true) {
		return Skip(at)
	}
	return Check{At: at, Cond: cond}
}

// Flatten returns the steps of some actions, with no Sequence among them.
func Flatten(actions ...Action) (steps []Action) {
	for _, action := range actions {
		if sequence, ok := action.(Sequence); ok {
			steps = append(steps, Flatten(sequence.Steps...)...)
		} else {
			steps = append(steps, action)
		}
	}
	return steps
}

// BeforeLanding returns the steps of an action before the first that is a Land, or all of them.
func BeforeLanding(action Action) Sequence {
	steps := Flatten(action)
	if i := slices.IndexFunc(steps, func(step Action) bool { return Is[Land](step) }); i >= 0 {
		steps = steps[:i]
	}
	return Sequence{Steps: steps}
}

// Seq returns some actions done in order.
func Seq(at At, actions ...Action) Action {
	steps := Flatten(actions...)
	if i := slices.IndexFunc(steps, IsFail); i >= 0 {
		return steps[i]
	}
	if len(steps) == 1 {
		return steps[0]
	}
	return Sequence{At: at, Steps: steps}
}

// OneOf returns a choice of actions.
func OneOf(at At, options ...Action) Action {
	options = slices.DeleteFunc(slices.Clone(options), IsFail)
	switch len(options) {
	case 0:
		return Fail(at)
	case 1:
		return options[0]
	}
	return Choice{At: at, Options: options}
}

// OrElse returns the first action or, where that cannot be done, the second.
func OrElse(at At, first, second Action) Action {
	switch {
	case IsFail(first):
		return second
	case IsFail(second):
		return first
	}
	return Else{At: at, First: first, Second: second}
}

// When returns an action that is skipped unless a condition holds.
func When(at At, cond Cond, action Action) Action {
	switch cond {
	case Truth(true):
		return action
	case Truth(false):
		return Skip(at)
	}
	return If{At: at, Cond: cond, Then: action}
}

// IfElse returns one action if a condition holds, and another if it does not.
func IfElse(at At, cond Cond, then, otherwise Action) Action {
	switch {
	case cond == Truth(true):
		return then
	case cond == Truth(false) || IsSkip(then) && IsSkip(otherwise):
		return otherwise
	case IsSkip(otherwise):
		return When(at, cond, then)
	case IsSkip(then):
		return When(at, Negate(cond), otherwise)
	}
	return OneOf(at, Seq(at, Require(at, cond), then), Seq(at, Require(at, Negate(cond)), otherwise))
}

// Exactly returns an action that is done n times.
func Exactly(at At, body Action, n Number) Action {
	count, fixed := n.(Literal)
	switch {
	case fixed && count == 0:
		return Skip(at)
	case fixed && (count < 0 || IsFail(body)):
		return Fail(at)
	}
	return Times{At: at, Body: body, N: n}
}

// ZeroOrMore returns an action that is done any number of times.
func ZeroOrMore(at At, body Action) Action {
	if IsFail(body) {
		return Skip(at)
	}
	return Repeat{At: at, Body: body, Optional: true}
}

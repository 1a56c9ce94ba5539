package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// effectFunc is a compiled action that has at most one way. It needs no backtracking, and so
// works on the position in place. It reports whether it could be done. Either way the
// caller must undo it.
type effectFunc[R rest] func(*machine[R]) bool

// effects compiles actions that have at most one way each.
func (c *compiler[R]) effects(actions ...core.Action) effectFunc[R] {
	effects := xslices.Map(core.Flatten(actions...), func(a core.Action) effectFunc[R] { return probed(c, a.Source(), c.inPlace(a)) })
	if len(effects) == 1 {
		return effects[0]
	}
	return func(m *machine[R]) bool {
		for _, do := range effects {
			if !do(m) {
				return false
			}
		}
		return true
	}
}

func (c *compiler[R]) inPlace(action core.Action) effectFunc[R] {
	switch a := action.(type) {
	case core.Check:
		return effectFunc[R](anyHeading(c, a.Cond, c.cond))
	case core.If:
		holds, then := anyHeading(c, a.Cond, c.cond), c.effects(a.Then)
		return func(m *machine[R]) bool { return !holds(m) || then(m) }
	case core.Choice:
		if cond, then, otherwise, ok := plan.AsIfElse(a); ok && c.neverForks(then) && c.neverForks(otherwise) {
			return effectFunc[R](ifElse(anyHeading(c, cond, c.cond), stepFunc[R](c.effects(then)), stepFunc[R](c.effects(otherwise))))
		}
	case core.Times:
		return c.rounds(a)
	case core.While:
		return c.while(a)
	case core.Go:
		return c.onlyLink(a)
	case core.Else, core.Face, core.Pick, core.Chain, core.Repeat:
	default:
		return anyHeading(c, action, c.effect)
	}
	return c.firstWay(action)
}

// neverForks reports whether each step of an action has at most one way.
func (c *compiler[R]) neverForks(action core.Action) bool {
	switch a := action.(type) {
	case core.Sequence:
		for _, step := range a.Steps {
			if !c.neverForks(step) {
				return false
			}
		}
		return true
	case core.If:
		return c.neverForks(a.Then)
	case core.Times:
		return c.neverForks(a.Body)
	default:
		return c.ways.Of(action) == 1
	}
}

// firstWay stops a search at an action's first way.
func (c *compiler[R]) firstWay(action core.Action) effectFunc[R] {
	search := c.branching(action, continuation[R]{run: stay[R]})
	return func(m *machine[R]) bool {
		depth := m.trail.depth
		done := search(m)
		m.trail.depth = depth
		return done && m.err == nil
	}
}

func stay[R rest](*machine[R]) bool { return true }

func (c *compiler[R]) rounds(a core.Times) effectFunc[R] {
	count, body, size := byHeading(c, a.N, c.number), c.effects(a.Body), 1+length(a.Body)
	return func(m *machine[R]) bool {
		n, ok := count[m.heading+1](m)
		ok = ok && n >= 0
		for round := 1; ok && round <= n; round++ {
			if m.depth+round*size > m.maxDepth {
				m.err = engine.Endless(m.rule, m.maxDepth)
			}
			ok = !m.overBudget(1) && body(m)
		}
		return ok
	}
}

func (c *compiler[R]) while(a core.While) effectFunc[R] {
	var body effectFunc[R]
	if c.neverForks(a.Body) {
		body = c.effects(a.Body)
	} else {
		body = c.firstWay(core.Sequence{Steps: []core.Action{a.Body}})
	}
	holds := anyHeading(c, a.Cond, c.cond)
	return func(m *machine[R]) bool {
		for holds(m) {
			if m.overBudget(1) || !body(m) {
				return false
			}
		}
		return true
	}
}

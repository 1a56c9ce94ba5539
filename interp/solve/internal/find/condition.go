package find

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/kernel"
)

// goalReason is the reason of the goal that stands for the condition. No
// ruleset can write it.
const goalReason = "\x00sought"

// conditionSource stands for the condition in messages.
var conditionSource = &core.Source{File: "<condition>", Line: 1, Column: 1, Text: "the condition"}

// newGoalMachine returns a machine on which a game ends as soon as a condition holds.
// The condition is then tested as fast as any goal, and only after moves that can
// bring it about.
func newGoalMachine(prog *core.Program, cond core.Cond) engine.Machine {
	goal := core.Goal{Source: conditionSource, Verdict: core.Draws, Reason: goalReason, When: cond}
	extended := *prog
	extended.Players = slices.Clone(prog.Players)
	for i := range prog.Seats() {
		extended.Players[i].Goals = slices.Concat([]core.Goal{goal}, prog.Players[i].Goals)
	}
	m, _ := kernel.New(&extended)
	return m
}

// atGoal reports whether a goal machine is at a position that meets its condition.
func atGoal(m engine.Machine) bool { return m.Result().Reason == goalReason }

// condition joins the players' conditions. A player who is not to move is never stuck, so
// `not stuck` would hold for someone everywhere: it is taken to mean that nobody is.
func (q Question) condition() core.Cond {
	var anyCond, anyoneStuck core.Cond = core.Truth(false), core.Truth(false)
	for player := range core.PlayerID(q.Program.Seats()) {
		anyoneStuck = core.AnyOf(anyoneStuck, core.Stuck{Player: player})
	}
	for i, cond := range q.Conds {
		if !slices.ContainsFunc(q.Conds[:i], func(c core.Cond) bool { return reflect.DeepEqual(c, cond) }) {
			anyCond = core.AnyOf(anyCond, cond)
		}
	}
	return rewrite(anyCond, false, func(cond core.Cond, negated bool) core.Cond {
		if _, stuck := cond.(core.Stuck); stuck && negated {
			return anyoneStuck
		}
		return cond
	})
}

func readsHistory(cond core.Cond) bool { return core.EffectsOf(cond).Has(core.ReadsHistory) }

// checkHistory refuses a condition that asks more of the history than how often the
// position has occurred. A goal machine has no history, and only that can be put in.
func checkHistory(cond core.Cond) (err error) {
	rewrite(cond, false, func(atom core.Cond, _ bool) core.Cond {
		if _, known := atom.(core.Repeated); !known && readsHistory(atom) {
			err = &core.UnsupportedError{Tool: support.Tool, Node: atom, Rule: conditionSource}
		}
		return atom
	})
	return err
}

// withOccurrences returns a condition as it is for a position that has occurred so often.
func withOccurrences(cond core.Cond, times int) core.Cond {
	return rewrite(cond, false, func(cond core.Cond, _ bool) core.Cond {
		if repeated, ok := cond.(core.Repeated); ok {
			return core.Truth(times >= repeated.Times)
		}
		return cond
	})
}

// withAnyHistory returns a condition that holds wherever another may, with some history.
func withAnyHistory(cond core.Cond) core.Cond {
	return rewrite(cond, false, func(cond core.Cond, negated bool) core.Cond {
		if readsHistory(cond) {
			return core.Truth(!negated)
		}
		return cond
	})
}

// rewrite replaces the atoms of a condition, and folds what is then known.
func rewrite(cond core.Cond, negated bool, replace func(cond core.Cond, negated bool) core.Cond) core.Cond {
	switch e := cond.(type) {
	case core.Not:
		return core.Negate(rewrite(e.Of, !negated, replace))
	case core.Or:
		return core.AnyOf(rewrite(e.A, negated, replace), rewrite(e.B, negated, replace))
	case core.And:
		return core.AllOf(rewrite(e.A, negated, replace), rewrite(e.B, negated, replace))
	default:
		return replace(cond, negated)
	}
}

package find

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/kernel"
)

// soughtReason is the reason of the goal that stands for the condition. No
// ruleset can write it.
const soughtReason = "\x00sought"

// watch returns a machine on which a game ends as soon as a condition holds. The
// condition is then tested as fast as any goal, and only after moves that can
// bring it about.
func watch(prog *core.Program, cond core.Cond) engine.Machine {
	source := &core.Source{File: "<condition>", Line: 1, Column: 1, Text: "the condition"}
	goal := core.Goal{Source: source, Verdict: core.Draws, Reason: soughtReason, When: cond}
	watched := *prog
	watched.Players = slices.Clone(prog.Players)
	for i := range prog.Seats() {
		watched.Players[i].Goals = slices.Concat([]core.Goal{goal}, prog.Players[i].Goals)
	}
	m, _ := kernel.New(&watched)
	return m
}

// sought reports whether a watching machine is at a position that it watches for.
func sought(m engine.Machine) bool { return m.Result().Reason == soughtReason }

// condition joins the readings. A player who is not to move is never stuck, so
// `not stuck` would hold for someone everywhere: it is taken to mean that nobody is.
func (q Question) condition() core.Cond {
	var anyReading, anyoneStuck core.Cond = core.Truth(false), core.Truth(false)
	for player := range core.PlayerID(q.Program.Seats()) {
		anyoneStuck = or(anyoneStuck, core.Stuck{Player: player})
	}
	for i, reading := range q.Readings {
		if !slices.ContainsFunc(q.Readings[:i], func(c core.Cond) bool { return reflect.DeepEqual(c, reading) }) {
			anyReading = or(anyReading, reading)
		}
	}
	return rewrite(anyReading, false, func(cond core.Cond, negated bool) core.Cond {
		if _, stuck := cond.(core.Stuck); stuck && negated {
			return anyoneStuck
		}
		return cond
	})
}

// occurring returns a condition as it is for a position that has occurred so often.
func occurring(cond core.Cond, times int) core.Cond {
	return rewrite(cond, false, func(cond core.Cond, _ bool) core.Cond {
		if repeated, ok := cond.(core.Repeated); ok {
			return core.Truth(times >= repeated.Times)
		}
		return cond
	})
}

// hopeful returns a condition that holds wherever another may, with some history.
func hopeful(cond core.Cond) core.Cond {
	return rewrite(cond, false, func(cond core.Cond, negated bool) core.Cond {
		if _, ok := cond.(core.Repeated); ok {
			return core.Truth(!negated)
		}
		return cond
	})
}

// rewrite replaces the simple parts of a condition, and folds what is then known.
func rewrite(cond core.Cond, negated bool, replace func(cond core.Cond, negated bool) core.Cond) core.Cond {
	switch e := cond.(type) {
	case core.Not:
		return not(rewrite(e.Of, !negated, replace))
	case core.Or:
		return or(rewrite(e.A, negated, replace), rewrite(e.B, negated, replace))
	case core.And:
		return and(rewrite(e.A, negated, replace), rewrite(e.B, negated, replace))
	}
	return replace(cond, negated)
}

func not(cond core.Cond) core.Cond {
	if known, ok := cond.(core.Truth); ok {
		return !known
	}
	return core.Not{Of: cond}
}

func or(a, b core.Cond) core.Cond { return folded(a, b, true, core.Or{A: a, B: b}) }

func and(a, b core.Cond) core.Cond { return folded(a, b, false, core.And{A: a, B: b}) }

// folded returns two joined conditions, unless one is known. The decisive value
// is the one that settles the whole.
func folded(a, b core.Cond, decisive core.Truth, joined core.Cond) core.Cond {
	switch {
	case a == decisive || b == !decisive:
		return a
	case b == decisive || a == !decisive:
		return b
	}
	return joined
}

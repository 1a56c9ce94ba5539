package plan_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// These are nodes that the plan has never heard of. Each declares the effects of the
// node in it.
type (
	unknownAction struct{ core.Action }
	unknownSet    struct{ core.Set }
	unknownNumber struct{ core.Number }
)

// disguise makes unknown the steps of type T in the first rule of the first player.
func disguise[T core.Action](t *testing.T, prog *core.Program) *core.Program {
	t.Helper()
	line := &prog.Pieces[aMan].Lines[0]
	steps := core.Flatten(line.Action)
	for i, step := range steps {
		if _, ok := step.(T); ok {
			steps[i] = unknownAction{step}
		}
	}
	line.Action = core.Sequence{Steps: steps}
	require.True(t, core.Contains[unknownAction](line.Action))
	return prog
}

func TestAnUnknownCaptureIsACapture(t *testing.T) {
	const rule = "drop then capture enemy in beside(here)"
	p := plan.New(disguise[core.Capture](t, game(t, rule, "drop", "loses when no mine; "+checkIsBanned)))
	assert.Contains(t, p.Sides[0].GoalFilter, 1, "the other player may lose")
	assert.True(t, p.MayRepeat())
	assert.True(t, p.Sides[0].Lines()[0].Attacks.Victims[bKing])
	assert.Nil(t, p.Sides[1].Royals)

	for _, rule := range []string{"drop then capture here", "step then remove enemy"} {
		assert.False(t, firstLine(disguise[core.Capture](t, game(t, rule, "step", ""))).Setwise, rule)
	}
}

func TestAnUnknownLandingMayMoveAndCaptureAnything(t *testing.T) {
	p := plan.New(disguise[core.Land](t, game(t, "step", "step north", "wins when row(3); "+checkIsBanned)))
	line := p.Sides[0].Lines()[0]
	assert.Nil(t, line.Legs)
	assert.Equal(t, []bool{true, true, true, true}, line.Attacks.Victims)
	assert.Equal(t, []int{0, 1}, p.Sides[0].GoalFilter)
	assert.True(t, p.MayRepeat())
}

func TestUnknownActionsThatAddOrAlterPiecesUndoProgress(t *testing.T) {
	for name, prog := range map[string]*core.Program{
		"change": disguise[core.Change](t, game(t, "jump then become king; step north", "step north", "wins when row(3)")),
		"put":    disguise[core.Put](t, game(t, "jump then pick origin then create man", "step north", "wins when row(3)")),
		"grab":   disguise[core.Grab](t, game(t, "pick enemy then grab then step", "step north", "wins when row(3)")),
	} {
		p := plan.New(prog)
		assert.True(t, p.MayRepeat(), name)
		assert.Equal(t, []int{0, 1}, p.Sides[0].GoalFilter, name)
		assert.False(t, plan.NeverRevisits(prog, p.Layout, prog.Pieces[aMan].Lines[0].Action), name)
	}
	assert.True(t, plan.New(disguise[core.Again](t, game(t, "step north then again", "step north", ""))).MayRepeat())
}

func TestAnUnknownActionThatOnlyMarksCostsNothing(t *testing.T) {
	p := plan.New(disguise[core.Mark](t, game(t, "drop then mark here as seen", "drop", "marker seen; wins when row(3)")))
	assert.True(t, p.Sides[0].Lines()[0].Setwise)
	assert.Equal(t, []int{0}, p.Sides[0].GoalFilter)
	assert.False(t, p.MayRepeat())
}

func TestUnknownActionsAreDeterministicIfTheySaySo(t *testing.T) {
	assert.True(t, plan.Deterministic(unknownAction{core.Again{}}))
	assert.False(t, plan.Deterministic(unknownAction{core.Land{}}))
	assert.False(t, plan.Deterministic(unknownAction{core.Pick{From: core.Vacant{}}}))
	assert.False(t, plan.Deterministic(unknownAction{core.Else{First: core.Land{}, Second: core.Land{}}}))
}

func TestUnknownExpressionsAreJudgedByWhatTheyRead(t *testing.T) {
	prog := game(t, "step", "step", "")
	withAction := func(steps ...core.Action) *plan.Line {
		prog.Pieces[aMan].Lines[0].Action = core.Sequence{Steps: steps}
		return firstLine(prog)
	}
	step := func(to core.Set) core.Action { return core.Go{Dirs: core.Fixed{0}, To: to} }
	assert.Len(t, withAction(step(unknownSet{core.Vacant{}}), core.Land{}).Legs, 1)
	assert.Nil(t, withAction(step(unknownSet{core.Origin{}}), core.Land{}).Legs)

	// The leg may change the count, so it cannot be tested before the leg is made.
	inHand := core.Compare{A: unknownNumber{core.HandCount{}}, B: core.Literal(0), Relation: core.Greater}
	line := withAction(step(core.Vacant{}), core.Land{}, core.If{Cond: inHand, Then: core.Fail(core.At{})})
	assert.True(t, line.Tail.Forks)
	assert.Equal(t, core.Truth(true), line.Tail.Filter.When)

	assert.True(t, plan.ReadsHeading(unknownSet{core.Beside{Of: core.Here{}, Dirs: core.Ahead{}}}))
	assert.False(t, plan.ByContent(unknownSet{core.Vacant{}}))
	assert.True(t, plan.BoundOf(prog, prog.Board.All(), unknownSet{core.Vacant{}}).Occupied())
}

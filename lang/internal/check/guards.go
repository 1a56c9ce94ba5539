package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// guardAfterFacing puts a check into an action just after it has chosen its first
// direction, so that the check sees the direction being tried.
func (c *checker) guardAfterFacing(action, guard core.Action) core.Action {
	at := core.At{Place: action.Source()}
	switch a := action.(type) {
	case core.Sequence:
		if i := slices.IndexFunc(a.Steps, isNotCheck); i >= 0 {
			steps := slices.Clone(a.Steps)
			steps[i] = c.guardAfterFacing(steps[i], guard)
			return core.Seq(at, steps...)
		}
	case core.Choice:
		return core.OneOf(at, xslices.Map(a.Options, func(option core.Action) core.Action { return c.guardAfterFacing(option, guard) })...)
	case core.Else:
		return core.OrElse(at, c.guardAfterFacing(a.First, guard), c.guardAfterFacing(a.Second, guard))
	case core.Chain:
		if c.spendOnCopy(a.Body) {
			return core.Seq(at, c.guardAfterFacing(a.Body, guard), core.OrElse(at, a, core.Skip(at)))
		}
	case core.Repeat:
		if !a.Optional && c.spendOnCopy(a.Body) {
			return core.Seq(at, c.guardAfterFacing(a.Body, guard), core.Repeat{At: at, Body: a.Body, Optional: true})
		}
	case core.Face:
		if c.spendOnCopy(guard) {
			return core.Seq(at, a, guard)
		}
	case core.Go:
		if c.spendOnCopy(guard) {
			return core.Seq(at, core.Face{At: at, Dirs: a.Dirs}, guard, core.Go{At: at, Dirs: core.Ahead{}, To: a.To})
		}
	default:
		if core.OwnEffects(action).Has(core.WritesHeading) {
			c.diags.Errorf(c.site, "an `if` that asks about the direction cannot be used with the operation %s", core.NameOf(action)).
				Hintf("choose the direction first, with `face`")
		}
	}
	c.spendOnCopy(guard)
	return core.Seq(at, guard, action)
}

func isNotCheck(a core.Action) bool { return !core.Is[core.Check](a) }

// chain returns a chain of an action. One that its `if` skips would be done for
// ever, so the chain ends there.
func (c *checker) chain(at core.At, body core.Action) core.Action {
	if skips, ok := body.(core.If); ok && c.spendOnCopy(skips.Cond) {
		skips.Then = core.Chain{At: at, Body: core.Seq(at, core.Require(skips.At, skips.Cond), skips.Then)}
		return skips
	}
	return core.Chain{At: at, Body: body}
}

package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// roundsPerCopy is how many rounds of growing count as one more copy of a zone.
// There may be a round for each cell.
const roundsPerCopy = 16

// fixpointVar is the argument that `grown` gives to its zone.
type fixpointVar struct{ syntax.Span }

func (u use) grown() value {
	from := u.setArg(0)
	zone, ok := u.nameRef(u.args[1], u.scope, "a zone")
	if !ok {
		return u.placeholder(setType)
	}
	var step core.Set
	size := u.measure(func() {
		step = u.set(&syntax.Call{Span: zone.Span, Name: zone.Name, Args: []syntax.Expr{&fixpointVar{zone.Span}}}, zone.scope)
	})
	if !u.spend(size * len(u.board.Points) / roundsPerCopy) {
		return u.placeholder(setType)
	}
	if core.Contains[core.Fixpoint](step) || core.EffectsOf(step).Has(core.ReadsMoves) {
		return u.fail(setType, "write its step with `beside` and the other plain sets", "`%s` is worked out again and again, so it cannot use `grown` or `attacked`", zone.Text)
	}
	return setValue(core.Fixpoint{From: from, Step: step})
}

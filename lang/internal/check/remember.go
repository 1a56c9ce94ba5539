package check

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// lineState is what the line that is being compiled keeps for the length of a move.
type lineState struct {
	// slots and numbersKept count the sets and the numbers.
	slots, numbersKept int
	endings            []ending
}

// ending is an action for the end of each line that sets some counter.
type ending struct {
	counter core.CounterID
	action  core.Action
}

// withEndings returns a line's action with its endings, after which it forgets its numbers.
func (c *checker) withEndings(action core.Action) core.Action {
	if c.numbersKept == 0 {
		return action
	}
	at, written := core.At{Place: action.Source()}, map[core.CounterID]bool{}
	core.Each(action, func(a core.Adjust) { written[a.Counter.Counter] = true })
	steps, endings := []core.Action{action}, c.endings
	for _, id := range c.scratch {
		endings = append(slices.Clip(endings), ending{id, setCounter(at, id, core.Literal(0))})
	}
	for _, e := range endings {
		if written[e.counter] {
			steps = append(steps, e.action)
		}
	}
	return core.Seq(at, steps...)
}

// newNumber returns a counter that the line has not used yet.
func (c *checker) newNumber() core.CounterValue {
	if c.numbersKept == maxSlots {
		c.errorf(&scope{}, c.site, "this line remembers too many numbers: the limit is %d", maxSlots).Hintf("use a name again once its number is not needed")
		c.numbersKept--
	}
	if c.numbersKept == len(c.scratch) {
		c.scratch = append(c.scratch, c.addInternalCounter(fmt.Sprintf("number %d", len(c.scratch)), false))
	}
	c.numbersKept++
	return core.CounterValue{Counter: c.scratch[c.numbersKept-1]}
}

// newName returns the name that an action gives to a set or a number.
func (k *call) newName(e syntax.Expr) (string, bool) {
	name, ok := e.(*syntax.Name)
	if !ok {
		k.errorf(k.scope, e.Where().Pos, "a name should come here, not %s", k.cite(e)).Hintf("write it like `remember here as start`")
		return "", false
	}
	return name.Text, true
}

// numberCalled returns where the line keeps the number of a name.
func (k *call) numberCalled(e syntax.Expr) (core.CounterValue, bool) {
	name, ok := k.newName(e)
	kept, known := k.scope.remembered[name].number.(core.CounterValue)
	if ok && !known {
		kept = k.newNumber()
		k.scope.remembered[name] = numberValue(kept)
	}
	return kept, ok
}

func (k *call) remember() core.Action {
	v := k.eval(k.arg(0), k.scope, setType)
	if v.typ != numberType {
		return k.rememberCells(k.convert(v, setType, k.arg(0), k.scope).set, k.arg(1))
	}
	k.checkBounded(v, k.arg(0), k.scope)
	n := k.whole(v, k.arg(0), k.scope)
	if kept, ok := k.numberCalled(k.arg(1)); ok {
		return setCounter(k.At, kept.Counter, n)
	}
	return core.Skip(k.At)
}

func (k *call) rememberCells(cells core.Set, as syntax.Expr) core.Action {
	name, ok := k.newName(as)
	if !ok {
		return core.Skip(k.At)
	}
	kept, known := k.scope.remembered[name].set.(core.Recalled)
	if !known {
		kept = k.newSlot()
		k.scope.remembered[name] = setValue(kept)
	}
	return keep(k.At, kept, cells)
}

// newSlot returns a slot that the line has not used yet.
func (c *checker) newSlot() core.Recalled {
	c.slots++
	if c.slots > maxSlots {
		c.errorf(&scope{}, c.site, "this line remembers too many sets: the limit is %d", maxSlots).Hintf("use a name again once its set is not needed")
	}
	c.program.Slots = max(c.program.Slots, c.slots)
	return core.Recalled{Slot: core.SlotID(c.slots - 1)}
}

// choose compiles `choose SET` and `choose LEAST to MOST as NAME`.
func (k *call) choose() core.Action {
	switch {
	case k.args[1] != nil && k.args[2] != nil:
		return k.chooseNumber()
	case k.args[1] != nil:
		k.errorf(k.scope, k.term.Pos, "a number that is chosen needs a name").Hintf("write it like `choose 1 to 3 as n`")
		return core.Skip(k.At)
	}
	from := k.set(k.arg(0), k.scope)
	var action core.Action = core.Pick{At: k.At, From: from, Labels: true}
	if core.IsNowhere(from) {
		action = core.Fail(k.At)
	}
	if k.args[2] != nil {
		return core.Seq(k.At, action, k.rememberCells(core.Cursor{}, k.arg(2)))
	}
	return action
}

// maxUnrolled is the most numbers that are chosen among by an option for each.
const maxUnrolled = 20

// chooseNumber, past that, counts up in a counter of its own, since the bounds may read the name.
func (k *call) chooseNumber() core.Action {
	least, most := k.number(k.arg(0), k.scope), k.number(k.arg(1), k.scope)
	chosen, ok := k.numberCalled(k.arg(2))
	if !ok {
		return core.Skip(k.At)
	}
	label := func(n core.Number) core.Action {
		return core.Seq(k.At, setCounter(k.At, chosen.Counter, n), core.Label{At: k.At, Name: k.arg(2).(*syntax.Name).Text, Number: n})
	}
	from, fromKnown := least.(core.Literal)
	if to, toKnown := most.(core.Literal); fromKnown && toKnown && to-from < maxUnrolled {
		k.spend(2 * maxUnrolled)
		return core.OneOf(k.At, xslices.Tabulate(max(0, int(to-from)+1), func(i int) core.Action { return label(from + core.Literal(i)) })...)
	}
	n := k.newNumber()
	fits := core.Require(k.At, core.Compare{A: n, B: most, Relation: core.AtMost})
	k.spendOnCopy(most)
	return core.Seq(k.At,
		setCounter(k.At, n.Counter, least), fits,
		core.ZeroOrMore(k.At, core.Seq(k.At, core.Adjust{At: k.At, Counter: n, Amount: core.Literal(1)}, fits)),
		label(n))
}

package wording

import (
	"strconv"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Number says a number as a noun phrase: "the number of geese".
func (d *Describer) Number(number core.Number) string {
	if things, ok := d.countedNoun(number); ok {
		return "the number of " + things.bare()
	}
	if words, ok := d.diceNumber(number); ok {
		return words
	}
	switch n := number.(type) {
	case fraction:
		return strconv.FormatFloat(float64(n.Literal)/float64(n.over), 'f', -1, 64)
	case core.Product:
		return either(same(n.B, core.Literal(2)), "twice ", d.operand(n.B)+" times ") + d.operand(n.A)
	case core.Literal:
		return strconv.Itoa(int(n))
	case core.Extreme:
		return phrase("the", either(n.Highest, "highest", "lowest"), either(n.File, "file", "rank"), "with", d.Cell(n.Of))
	case core.ClockValue:
		return "the number of moves " + d.since(n.Clock)
	case core.CounterValue:
		return d.counter(n)
	case core.Sum:
		return d.Number(n.A) + either(n.Minus, " minus ", " plus ") + d.operand(n.B)
	default:
		return d.placeholder("a number that the rules work out")
	}
}

// operand brackets a sum.
func (d *Describer) operand(n core.Number) string {
	_, isDice := d.diceNumber(n)
	return either(core.Is[core.Sum](n) && !isDice, "("+d.Number(n)+")", d.Number(n))
}

// fraction is a number such as 7.5, which the core has only multiplied out.
type fraction struct {
	core.Literal
	over core.Literal
}

// divided undoes the multiplication of a number by a constant, if every term has it.
func divided(number core.Number, by core.Literal) (core.Number, bool) {
	switch n := number.(type) {
	case core.Literal:
		if n%by == 0 {
			return n / by, true
		}
		return fraction{n, by}, true
	case core.Product:
		return n.A, same(n.B, by)
	case core.Sum:
		a, aOK := divided(n.A, by)
		b, bOK := divided(n.B, by)
		return core.Sum{A: a, B: b, Minus: n.Minus}, aOK && bOK
	default:
		return nil, false
	}
}

// withFractions returns a comparison as it was before its fractions were multiplied out.
func withFractions(c core.Compare) core.Compare {
	for _, by := range []core.Literal{2, 4, 5, 10, 20, 25, 50, 100} {
		a, aOK := divided(c.A, by)
		b, bOK := divided(c.B, by)
		if aOK && bOK && core.Contains[core.Product](c) {
			return core.Compare{A: a, B: b, Relation: c.Relation}
		}
	}
	return c
}

func (d *Describer) counter(value core.CounterValue) string {
	counter := d.program.Counters[value.Counter]
	name := `"` + counter.Name + `"`
	switch {
	case counter.Display == core.Internal:
		return d.known(d.numberNames[value.Counter], "a number that the move remembers")
	case counter.Scope == core.PerPlayer:
		return d.playerName(value.Player) + "'s " + name
	case counter.Scope == core.PerGame:
		return "the count of " + name
	case core.Is[core.Here](value.Cells):
		return "the " + name + " under " + d.it()
	}
	return either(d.noun(value.Cells).definite(), "the ", "the total of ") + name + " " + d.over(value.Cells)
}

// over says which cells something is added up over.
func (d *Describer) over(cells core.Set) string {
	if fixed, ok := cells.(core.Constant); ok {
		return d.Within(fixed.Cells, false)
	}
	return "on " + d.noun(cells).every()
}

// countedNoun returns what a number counts, if it counts anything.
func (d *Describer) countedNoun(number core.Number) (noun, bool) {
	switch n := number.(type) {
	case core.Count:
		return d.countable(n.Of).with(either(core.Is[core.Holding](n.Of), onTheBoard, "")), true
	case core.Height:
		if n.Pieces != nil {
			return d.countable(core.Holding{Pieces: n.Pieces}).with(either(core.Is[core.Here](n.Of), "in its stack", "stacked "+d.over(n.Of))), true
		}
	case core.HandCount:
		return d.countable(core.Holding(n)).with("in hand"), true
	case core.CounterValue:
		if victims := d.program.Counters[n.Counter].Victims; victims != nil {
			return d.countable(core.Holding{Pieces: victims}).with("among the captured"), true
		}
	case core.Sum:
		count, _ := n.A.(core.Count)
		if held, ok := n.B.(core.HandCount); ok && !n.Minus && same(count.Of, core.Holding(held)) {
			return d.countable(count.Of).with(onTheBoard).with("in hand"), true
		}
	default: // Not a count.
	}
	return noun{}, false
}

const onTheBoard = "on the board"

// countable is noun, with a plural even for a piece that is alone of its kind.
func (d *Describer) countable(set core.Set) noun {
	unique := d.unique
	d.unique = make([]bool, len(unique))
	defer func() { d.unique = unique }()
	n := d.noun(set)
	if len(n.heads) > 1 && n.after == "" {
		return common(n.single(), series(xslices.Map(n.heads, func(h head) string { return h.many }), "and"))
	}
	return n
}

// since says what a clock counts from.
func (d *Describer) since(id core.ClockID) string {
	var events []string
	clock := d.program.Clocks[id]
	if clock.Captures {
		events = append(events, "capture")
	}
	if len(clock.Pieces) > 0 {
		events = append(events, "move of "+d.pieces(clock.Pieces).a())
	}
	return "since the " + either(events == nil, "start", "last "+series(events, "or"))
}

func relation(r core.Relation, less string) string {
	return map[core.Relation]string{
		core.Less: less + " than", core.Equal: "exactly", core.Greater: "more than",
		core.AtMost: "at most", core.AtLeast: "at least", core.Unequal: "not exactly",
	}[r]
}

func (d *Describer) comparison(c core.Compare, negated bool) string {
	if negated && core.EffectsOf(c).Has(core.MayFail) {
		return "it is not so that " + d.comparison(c, false) // A number may have no value, and then neither way round holds.
	}
	if negated {
		c.Relation ^= core.Less | core.Equal | core.Greater
	}
	if _, isDice := d.diceNumber(c.A); !isDice {
		c = withFractions(c)
	}
	things, counts := d.countedNoun(c.A)
	others, countsOthers := d.countedNoun(c.B)
	if things.after == others.after {
		others.after = ""
	}
	clock, timed := c.A.(core.ClockValue)
	switch n, fixed := c.B.(core.Literal); {
	case timed && fixed:
		return phrase("the players have together made", relation(c.Relation, "fewer"), Counted(int(n), "move"), d.since(clock.Clock))
	case counts && fixed:
		return amount(things, c.Relation, int(n))
	case counts && countsOthers && c.Relation == core.Equal:
		return phrase("there are as many", things.bare(), "as", others.bare())
	case counts && countsOthers && (c.Relation == core.Less || c.Relation == core.Greater):
		return phrase("there are", either(c.Relation == core.Less, "fewer", "more"), things.bare(), "than", others.bare())
	}
	return phrase(d.Number(c.A), "is", relation(c.Relation, "less"), d.Number(c.B))
}

func amount(things noun, r core.Relation, n int) string {
	switch none, one := r.Holds(0, n), r.Holds(1, n); {
	case none && !one && r&core.Greater == 0:
		return "there is no " + things.single()
	case !none && one && r.Holds(2, n) && r&core.Greater != 0:
		return "there is " + things.a()
	case n == 1:
		return phrase("there is", relation(r, "less"), "one", things.single())
	}
	return phrase("there are", relation(r, "fewer"), strconv.Itoa(n), things.bare())
}

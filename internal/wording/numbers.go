package wording

import (
	"strconv"

	"github.com/roka-games/roka/internal/core"
)

// Number says a number as a noun phrase: "the number of geese".
func (v *Describer) Number(number core.Number) string {
	if things, ok := v.things(number); ok {
		return "the number of " + things.bare()
	}
	switch n := number.(type) {
	case core.Literal:
		return strconv.Itoa(int(n))
	case core.Extreme:
		return phrase("the", either(n.Highest, "highest", "lowest"), either(n.File, "file", "rank"), "with", v.Cell(n.Of))
	case core.ClockValue:
		return "the number of moves " + v.since(n.Clock)
	case core.CounterValue:
		return v.counter(n)
	case core.Sum:
		return v.Number(n.A) + either(n.Minus, " minus ", " plus ") + either(is[core.Sum](n.B), "("+v.Number(n.B)+")", v.Number(n.B))
	}
	return v.unsaid("a number that the rules work out")
}

func (v *Describer) counter(t core.CounterValue) string {
	counter := v.program.Counters[t.Counter]
	name := `"` + counter.Name + `"`
	switch {
	case counter.Scope == core.PerPlayer:
		return v.who(t.Player) + "'s " + name
	case counter.Scope == core.PerGame:
		return "the count of " + name
	case is[core.Here](t.Cells):
		return "the " + name + " under " + v.it()
	}
	return "the " + name + " on " + v.noun(t.Cells).every()
}

// things returns what a number counts, if it counts anything.
func (v *Describer) things(number core.Number) (noun, bool) {
	switch n := number.(type) {
	case core.Count:
		return v.countable(n.Of).with(either(is[core.Holding](n.Of), onTheBoard, "")), true
	case core.HandCount:
		return v.countable(core.Holding(n)).with("in hand"), true
	case core.CounterValue:
		if victims := v.program.Counters[n.Counter].Victims; victims != nil {
			return v.countable(core.Holding{Pieces: victims}).with("among the captured"), true
		}
	case core.Sum:
		count, _ := n.A.(core.Count)
		if held, ok := n.B.(core.HandCount); ok && !n.Minus && same(count.Of, core.Holding(held)) {
			return v.countable(count.Of).with(onTheBoard).with("in hand"), true
		}
	}
	return noun{}, false
}

const onTheBoard = "on the board"

// countable is noun, with a plural even for a piece that is alone of its kind.
func (v *Describer) countable(set core.Set) noun {
	lone := v.lone
	v.lone = make([]bool, len(lone))
	defer func() { v.lone = lone }()
	n := v.noun(set)
	if len(n.heads) > 1 && n.after == "" {
		return common(n.single(), List(each(n.heads, func(h head) string { return h.many }), "and"))
	}
	return n
}

// since says what a clock counts from.
func (v *Describer) since(id core.ClockID) string {
	var events []string
	clock := v.program.Clocks[id]
	if clock.Captures {
		events = append(events, "capture")
	}
	if len(clock.Pieces) > 0 {
		events = append(events, "move of "+v.pieces(clock.Pieces).a())
	}
	return "since the " + either(events == nil, "start", "last "+List(events, "or"))
}

func relation(r core.Relation, less string) string {
	return map[core.Relation]string{
		core.Less: less + " than", core.Equal: "exactly", core.Greater: "more than",
		core.AtMost: "at most", core.AtLeast: "at least", core.Unequal: "not exactly",
	}[r]
}

func (v *Describer) comparison(c core.Compare, denied bool) string {
	if denied && core.Contains[core.Extreme](c) {
		return "it is not so that " + v.comparison(c, false) // With no cells, neither way round holds.
	}
	if denied {
		c.Relation ^= core.Less | core.Equal | core.Greater
	}
	things, counts := v.things(c.A)
	others, countsOthers := v.things(c.B)
	if things.after == others.after {
		others.after = ""
	}
	clock, timed := c.A.(core.ClockValue)
	switch n, fixed := c.B.(core.Literal); {
	case timed && fixed:
		return phrase("the players have together made", relation(c.Relation, "fewer"), counted(int(n), "move"), v.since(clock.Clock))
	case counts && fixed:
		return amount(things, c.Relation, int(n))
	case counts && countsOthers && c.Relation == core.Equal:
		return phrase("there are as many", things.bare(), "as", others.bare())
	case counts && countsOthers && (c.Relation == core.Less || c.Relation == core.Greater):
		return phrase("there are", either(c.Relation == core.Less, "fewer", "more"), things.bare(), "than", others.bare())
	}
	return phrase(v.Number(c.A), "is", relation(c.Relation, "less"), v.Number(c.B))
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

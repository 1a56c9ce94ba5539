package formula

import (
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// maxCases bounds the values of a number that a comparison is split into.
const maxCases = 128

// number has the values that a number may take, and what follows from its having
// one that is at least, or at most, some other.
type number struct {
	motion.Interval
	atLeast, atMost func(int) ref
}

func (g *grounder) compare(e core.Compare, want bool) ref {
	relation := e.Relation
	var cases []ref
	if !want {
		relation ^= core.Less | core.Equal | core.Greater
		cases = append(cases, g.noValue(e.A), g.noValue(e.B))
	}
	a, b := g.number(e.A), g.number(e.B)
	switch relation {
	case core.Less:
		cases = append(cases, g.below(a, b, 1))
	case core.AtMost:
		cases = append(cases, g.below(a, b, 0))
	case core.Greater:
		cases = append(cases, g.below(b, a, 1))
	case core.AtLeast:
		cases = append(cases, g.below(b, a, 0))
	case core.Equal:
		cases = append(cases, g.allOf(g.below(a, b, 0), g.below(b, a, 0)))
	default:
		cases = append(cases, g.below(a, b, 1), g.below(b, a, 1))
	}
	return g.anyOf(cases...)
}

// noValue returns what follows from a number's having no value, which makes a
// comparison false.
func (g *grounder) noValue(n core.Number) ref {
	var cases []ref
	core.Each(n, func(part core.Node) {
		if extreme, ok := part.(core.Extreme); ok {
			cases = append(cases, g.some(extreme.Of, false))
		} else if core.OwnEffects(part).Has(core.MayFail) {
			cases = append(cases, trueRef)
		}
	})
	return g.anyOf(cases...)
}

// below grounds "a + gap <= b", with a case for each value of the narrower.
func (g *grounder) below(a, b number, gap int) ref {
	values := a.Interval
	if b.Most-b.Least < a.Most-a.Least {
		values = motion.Interval{Least: b.Least - gap, Most: b.Most - gap}
	}
	g.work += len(g.board.Points) * min(values.Most-values.Least, maxCases)
	if values.Most-values.Least > maxCases || g.work > maxWork {
		return trueRef
	}
	var cases []ref
	for n := values.Least; n <= values.Most; n++ {
		cases = append(cases, g.allOf(a.atMost(n), b.atLeast(n+gap)))
	}
	return g.anyOf(cases...)
}

func (g *grounder) number(n core.Number) number {
	switch e := n.(type) {
	case core.Literal:
		value := int(e)
		return number{motion.Exactly(value), func(k int) ref { return truth(value >= k) }, func(k int) ref { return truth(value <= k) }}
	case core.Count:
		return g.count(e.Of)
	case core.Extreme:
		return g.extreme(e)
	case core.HandCount:
		most := 0
		for _, piece := range e.Pieces {
			most += g.material.Hand[piece].Most
		}
		return g.constraint(motion.CountConstraint{Hand: motion.Holding(e.Pieces...)}, most)
	case core.Sum:
		if by, ok := e.B.(core.Literal); ok && e.Minus {
			return g.number(e.A).plus(-int(by))
		} else if ok {
			return g.number(e.A).plus(int(by))
		}
	default: // Nothing follows.
	}
	anyValue := func(int) ref { return trueRef }
	return number{motion.Interval{Least: -motion.Unbounded, Most: motion.Unbounded}, anyValue, anyValue}
}

func (n number) plus(by int) number {
	return number{
		motion.Interval{Least: n.Least + by, Most: n.Most + by},
		func(k int) ref { return n.atLeast(k - by) }, func(k int) ref { return n.atMost(k - by) },
	}
}

// constraint returns the number that a constraint is about.
func (g *grounder) constraint(c motion.CountConstraint, most int) number {
	between := func(least, most int) ref {
		c.Interval = motion.Interval{Least: least, Most: most}
		return g.counts(c)
	}
	return number{
		motion.Interval{Most: most},
		func(k int) ref { return between(k, motion.Unbounded) }, func(k int) ref { return between(0, k) },
	}
}

func (g *grounder) count(set core.Set) number {
	cells, contents := len(g.board.Points), g.analysis.ContentsOf(set)
	pieces := g.constraint(motion.CountConstraint{Board: contents &^ motion.Vacant}, cells)
	switch set.(type) {
	case core.Holding:
		return pieces
	case core.Vacant:
		filled := g.constraint(motion.CountConstraint{Board: g.anything &^ motion.Vacant}, cells)
		return number{
			pieces.Interval,
			func(k int) ref { return filled.atMost(cells - k) }, func(k int) ref { return filled.atLeast(cells - k) },
		}
	default: // Counted cell by cell.
	}
	inside, outside := g.sides(set)
	atLeast := func(k int) ref {
		if contents.Has(core.NoPiece) {
			return g.atLeast(k, inside())
		}
		return g.allOf(pieces.atLeast(k), g.atLeast(k, inside()))
	}
	return number{pieces.Interval, atLeast, func(k int) ref { return g.atLeast(cells-k, outside()) }}
}

// sides returns both memberships of a set, each to be found when it is needed.
func (g *grounder) sides(set core.Set) (inside, outside func() membership) {
	return sync.OnceValue(func() membership { return g.set(set, core.NoDir, true) }),
		sync.OnceValue(func() membership { return g.set(set, core.NoDir, false) })
}

func (g *grounder) extreme(e core.Extreme) number {
	coordinates := make([]int, len(g.board.Points))
	interval := motion.Interval{Least: motion.Unbounded, Most: -motion.Unbounded}
	for cell, point := range g.board.Points {
		coordinates[cell] = point.Rank
		if e.File {
			coordinates[cell] = point.File
		}
		interval = motion.Interval{Least: min(interval.Least, coordinates[cell]), Most: max(interval.Most, coordinates[cell])}
	}
	where := func(m membership, relation core.Relation, k int) (parts []ref) {
		for cell, coordinate := range coordinates {
			if relation.Holds(coordinate, k) {
				parts = append(parts, m[cell])
			}
		}
		return parts
	}
	inside, outside := g.sides(e.Of)
	some := func(relation core.Relation) func(int) ref {
		return func(k int) ref { return g.anyOf(where(inside(), relation, k)...) }
	}
	none := func(relation core.Relation) func(int) ref {
		return func(k int) ref { return g.allOf(g.anyOf(inside()...), g.allOf(where(outside(), relation, k)...)) }
	}
	if e.Highest {
		return number{interval, some(core.AtLeast), none(core.Greater)}
	}
	return number{interval, none(core.Less), some(core.AtMost)}
}

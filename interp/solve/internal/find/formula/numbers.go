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
	motion.Span
	atLeast, atMost func(int) ref
}

func (g *grounder) compare(e core.Compare, want bool) ref {
	relation := e.Relation
	var cases []ref
	if !want {
		relation ^= core.Less | core.Equal | core.Greater
		// A comparison is also false if it is with the rank of an empty set.
		core.Each(e, func(n core.Extreme) { cases = append(cases, g.some(n.Of, false)) })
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
		cases = append(cases, g.all(g.below(a, b, 0), g.below(b, a, 0)))
	default:
		cases = append(cases, g.below(a, b, 1), g.below(b, a, 1))
	}
	return g.either(cases...)
}

// below restates "a + gap <= b", with a case for each value of the narrower.
func (g *grounder) below(a, b number, gap int) ref {
	values := a.Span
	if b.Most-b.Least < a.Most-a.Least {
		values = motion.Span{Least: b.Least - gap, Most: b.Most - gap}
	}
	if g.work += len(g.board.Points) * min(values.Most-values.Least, maxCases); values.Most-values.Least > maxCases || g.work > maxWork {
		return always
	}
	var cases []ref
	for n := values.Least; n <= values.Most; n++ {
		cases = append(cases, g.all(a.atMost(n), b.atLeast(n+gap)))
	}
	return g.either(cases...)
}

func (g *grounder) number(n core.Number) number {
	switch e := n.(type) {
	case core.Literal:
		return within(motion.Exactly(int(e)))
	case core.Count:
		return g.count(e.Of)
	case core.Extreme:
		return g.extreme(e)
	case core.HandCount:
		most := 0
		for _, piece := range e.Pieces {
			most += g.stock.Hand[piece].Most
		}
		return g.quota(motion.Quota{Hand: motion.Holding(e.Pieces...)}, most)
	case core.Sum:
		if by, ok := e.B.(core.Literal); ok && e.Minus {
			return g.number(e.A).plus(-int(by))
		} else if ok {
			return g.number(e.A).plus(int(by))
		}
	}
	anyValue := func(int) ref { return always }
	return number{motion.Span{Least: -motion.Many, Most: motion.Many}, anyValue, anyValue}
}

// within returns a number of which only its span is known.
func within(span motion.Span) number {
	return number{span, func(k int) ref { return truth(span.Most >= k) }, func(k int) ref { return truth(span.Least <= k) }}
}

func (n number) plus(by int) number {
	return number{
		motion.Span{Least: n.Least + by, Most: n.Most + by},
		func(k int) ref { return n.atLeast(k - by) }, func(k int) ref { return n.atMost(k - by) },
	}
}

// quota returns the number that a quota is about.
func (g *grounder) quota(q motion.Quota, most int) number {
	between := func(least, most int) ref {
		q.Span = motion.Span{Least: least, Most: most}
		return g.counts(q)
	}
	return number{
		motion.Span{Most: most},
		func(k int) ref { return between(k, motion.Many) }, func(k int) ref { return between(0, k) },
	}
}

func (g *grounder) count(set core.Set) number {
	cells, contents := len(g.board.Points), g.survey.ContentsOf(set)
	pieces := g.quota(motion.Quota{Board: contents &^ motion.Vacant}, cells)
	switch set.(type) {
	case core.Holding:
		return pieces
	case core.Vacant:
		filled := g.quota(motion.Quota{Board: g.anything &^ motion.Vacant}, cells)
		return number{
			pieces.Span,
			func(k int) ref { return filled.atMost(cells - k) }, func(k int) ref { return filled.atLeast(cells - k) },
		}
	}
	inside, outside := g.sides(set)
	atLeast := func(k int) ref {
		if contents.Has(core.NoPiece) {
			return g.atLeast(k, inside())
		}
		return g.all(pieces.atLeast(k), g.atLeast(k, inside()))
	}
	return number{pieces.Span, atLeast, func(k int) ref { return g.atLeast(cells-k, outside()) }}
}

// sides returns both memberships of a set, each to be found when it is needed.
func (g *grounder) sides(set core.Set) (inside, outside func() membership) {
	return sync.OnceValue(func() membership { return g.set(set, core.NoDir, true) }),
		sync.OnceValue(func() membership { return g.set(set, core.NoDir, false) })
}

func (g *grounder) extreme(e core.Extreme) number {
	places := make([]int, len(g.board.Points))
	span := motion.Span{Least: motion.Many, Most: -motion.Many}
	for cell, point := range g.board.Points {
		if places[cell] = point.Rank; e.File {
			places[cell] = point.File
		}
		span = motion.Span{Least: min(span.Least, places[cell]), Most: max(span.Most, places[cell])}
	}
	where := func(m membership, relation core.Relation, k int) (parts []ref) {
		for cell, place := range places {
			if relation.Holds(place, k) {
				parts = append(parts, m[cell])
			}
		}
		return parts
	}
	inside, outside := g.sides(e.Of)
	some := func(relation core.Relation) func(int) ref {
		return func(k int) ref { return g.either(where(inside(), relation, k)...) }
	}
	none := func(relation core.Relation) func(int) ref {
		return func(k int) ref { return g.all(g.either(inside()...), g.all(where(outside(), relation, k)...)) }
	}
	if e.Highest {
		return number{span, some(core.AtLeast), none(core.Greater)}
	}
	return number{span, none(core.Less), some(core.AtMost)}
}

package wording

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Cell says any one member of a set: "an empty cell in the fort zone".
func (v *Describer) Cell(set core.Set) string { return v.noun(set).a() }

// Cells says the members of a set: "empty cells in the fort zone".
func (v *Describer) Cells(set core.Set) string { return v.noun(set).bare() }

// trait is a set that a cell must be in or, if denied, must not be in.
type trait struct {
	set    core.Set
	denied bool
}

// traits takes a set apart at its `in` and `except`.
func (v *Describer) traits(set core.Set) []trait {
	if _, named := v.termFor(set); !named {
		switch s := set.(type) {
		case core.Intersection:
			return v.joined(v.traits(s.A), v.traits(s.B))
		case core.Difference:
			return append(v.traits(s.A), trait{s.B, true})
		}
	}
	if c, ok := set.(core.Constant); ok && c.Cells == v.program.Board.All() {
		return nil
	}
	return []trait{{set, false}}
}

// joined leaves out the traits that go without saying after others.
func (v *Describer) joined(traits, more []trait) []trait {
	for _, t := range more {
		occupied := !t.denied && v.allPieces(t.set)
		if !slices.ContainsFunc(traits, func(u trait) bool {
			return u.denied == t.denied && (same(u.set, t.set) || occupied && is[core.Holding](u.set))
		}) {
			traits = append(traits, t)
		}
	}
	return traits
}

func (v *Describer) allPieces(set core.Set) bool {
	held, _ := set.(core.Holding)
	return len(held.Pieces) == len(v.program.Pieces)
}

func (v *Describer) noun(set core.Set) noun {
	if larger(set, maxNodes) {
		return common(v.unsaid("cell that the rules allow"), "cells that the rules allow")
	}
	return v.nounOf(v.traits(set))
}

// nounOf makes a noun of the trait that best says what a thing is, with the others after it.
func (v *Describer) nounOf(traits []trait) noun {
	n, rest := v.subject(traits)
	return n.with(v.predicates(rest))
}

func (v *Describer) subject(traits []trait) (noun, []trait) {
	for _, headOf := range []func(core.Set) (noun, bool){v.partOfMove, v.contents, v.alternatives} {
		for i, t := range traits {
			if _, named := v.termFor(t.set); t.denied || named {
				continue
			}
			if n, ok := headOf(t.set); ok {
				return n, slices.Delete(slices.Clone(traits), i, i+1)
			}
		}
	}
	return common("cell", "cells"), traits
}

func (v *Describer) partOfMove(set core.Set) (noun, bool) {
	switch set.(type) {
	case core.Here:
		return proper(v.it()), true
	case core.Origin:
		return proper("the starting cell"), true
	case core.Cursor:
		return proper("that cell"), true
	}
	return noun{}, false
}

func (v *Describer) contents(set core.Set) (noun, bool) {
	if held, ok := set.(core.Holding); ok {
		return v.pieces(held.Pieces), true
	}
	return common("empty cell", "empty cells"), is[core.Vacant](set)
}

func (v *Describer) alternatives(set core.Set) (noun, bool) {
	union, ok := set.(core.Union)
	if !ok || isLine(set) {
		return noun{}, false
	}
	var all noun
	for _, n := range []noun{v.noun(union.A), v.noun(union.B)} {
		for _, h := range n.heads {
			all.heads = append(all.heads, head{phrase(h.one, n.after), phrase(h.many, n.after), h.definite})
		}
	}
	return all, true
}

func (v *Describer) predicates(traits []trait) string { return List(each(traits, v.predicate), "and") }

// predicate says a trait in words that can follow a noun, or "is".
func (v *Describer) predicate(t trait) string {
	not := either(t.denied, "not", "")
	if name, ok := v.sayTerm(t.set); ok {
		return either(t.denied, "outside ", "in ") + name
	}
	if words, ok := v.idiom(t.set); ok {
		return phrase(not, words)
	}
	switch s := t.set.(type) {
	case core.Constant:
		return v.Within(s.Cells, t.denied)
	case core.Union:
		a, b := v.predicate(trait{set: s.A}), v.predicate(trait{set: s.B})
		return either(t.denied, "neither "+a+" nor "+b, "either "+a+" or "+b)
	case core.Intersection, core.Difference:
		if traits := v.traits(s); len(traits) == 1 {
			return v.predicate(trait{traits[0].set, traits[0].denied != t.denied})
		}
		return phrase(not, "("+v.predicates(v.traits(s))+")")
	case core.Here, core.Origin, core.Cursor:
		return either(t.denied, "other than ", "the same as ") + either(is[core.Here](s), "the moving piece", v.Cell(s))
	}
	return phrase(not, v.quality(t.set))
}

// quality says what holds of the cells of a set that is not made by an operator.
func (v *Describer) quality(set core.Set) string {
	switch s := set.(type) {
	case core.Holding:
		if v.allPieces(s) {
			return "occupied"
		}
		return "occupied by " + v.Cell(s)
	case core.Vacant:
		return "empty"
	case core.Marked:
		return `marked "` + v.program.Markers[s.Marker].Name + `"`
	case core.Counted:
		return "holding any " + spoken(v.program.Counters[s.Counter].Name)
	case core.Attacked:
		return "under attack"
	case core.Visited:
		return "already visited in this move"
	case core.Taken:
		return "already captured in this move"
	case core.Beside:
		return v.nextTo(s.Dirs) + " " + v.object(s.Of)
	case core.Run:
		return phrase("reached from", v.object(s.From), "by going", v.Directions(s.Dirs), v.through(s.Through))
	case core.Group:
		return phrase("joined", v.unlessEveryWay(s.Dirs), "to", v.object(s.From), v.through(s.Through))
	case core.Row:
		return phrase(fmt.Sprintf("in a row of %d", s.Length), v.Cells(s.Of), v.running(s.Dirs))
	}
	return v.unsaid("as the rules require")
}

// object is Cell after a preposition. It brackets a long phrase, so that what
// follows is not read as a part of it.
func (v *Describer) object(set core.Set) string {
	if c, ok := set.(core.Constant); ok {
		if r, ok := v.namedRegion(c.Cells); ok {
			return r.name
		}
		return List(Spans(v.program.Board, c.Cells), "or")
	}
	n := v.noun(set)
	return either(n.after == "" && len(n.heads) == 1, n.a(), "("+n.a()+")")
}

func (v *Describer) through(set core.Set) string {
	return either(v.traits(set) == nil, "", "through "+v.Cells(set))
}

func (v *Describer) running(ways core.Directions) string {
	return either(v.everyWay(ways), "", "that runs "+v.Directions(ways))
}

func (v *Describer) nextTo(ways core.Directions) string {
	switch words := v.Directions(ways); {
	case words == "orthogonally" || words == "diagonally":
		return words + " next to"
	case v.everyWay(ways):
		return "next to"
	case v.leaping(ways):
		return words + " from"
	default:
		return "one step " + words + " from"
	}
}

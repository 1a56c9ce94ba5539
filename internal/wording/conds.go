package wording

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Cond says a condition as a clause: "the wolf is on rank 8". A negation is
// taken inwards, so core.Not gives the opposite in words as plain.
func (v *Describer) Cond(cond core.Cond) string {
	if larger(cond, maxNodes) {
		return v.unsaid(either(is[core.Not](cond), "a condition of the rules fails", "a condition of the rules holds"))
	}
	return v.clause(cond, false)
}

func (v *Describer) clause(cond core.Cond, denied bool) string {
	if name, ok := v.sayTerm(cond); ok {
		return name + either(denied, " does not hold", " holds")
	}
	switch c := cond.(type) {
	case core.Not:
		return v.clause(c.Of, !denied)
	case core.And:
		return v.junction(c, denied, !denied)
	case core.Or:
		return v.junction(c, denied, denied)
	case core.Truth:
		return either(bool(c) != denied, "the rules always allow it", "the rules never allow it")
	case core.NonEmpty:
		return v.some(c.Of, denied)
	case core.Compare:
		return v.comparison(c, denied)
	case core.Connected:
		return phrase("the", v.countable(c.Of).bare(), either(denied, "do not form", "form"), "one group, connected", v.Directions(c.Dirs))
	case core.JustMoved:
		return v.who(c.Player) + either(denied, " did not make the last move", " has just moved")
	case core.Stuck:
		return v.who(c.Player) + either(denied, " is not out of moves", " cannot move")
	case core.EveryoneStuck:
		return either(denied, "somebody can move", "nobody can move")
	case core.Repeated:
		return phrase("the same position has", either(denied, "not yet", ""), "occurred", either(c.Times == 2, "twice", counted(c.Times, "time")))
	}
	return v.unsaid("a condition of the rules " + either(denied, "fails", "holds"))
}

// junction says conditions that must all hold, or else of which one must.
func (v *Describer) junction(cond core.Cond, denied, all bool) string {
	clauses := v.operands(cond, denied, all)
	if len(clauses) == 2 {
		return clauses[0] + either(all, " and ", ", or ") + clauses[1]
	}
	last := len(clauses) - 1
	clauses[last-1] += ","
	return List(clauses, either(all, "and", "or"))
}

func (v *Describer) operands(cond core.Cond, denied, all bool) []string {
	_, named := v.termFor(cond)
	switch not, isNot := cond.(core.Not); {
	case named:
	case isNot:
		return v.operands(not.Of, !denied, all)
	case is[core.And](cond) || is[core.Or](cond):
		if is[core.And](cond) != denied != all {
			return []string{"(" + v.clause(cond, denied) + ")"}
		}
		parts := core.Children(cond)
		return slices.Concat(v.operands(parts[0].(core.Cond), denied, all), v.operands(parts[1].(core.Cond), denied, all))
	}
	return []string{v.clause(cond, denied)}
}

// some says that a set has a cell, or that it has none.
func (v *Describer) some(set core.Set, none bool) string {
	traits := v.traits(set)
	if words, ok := v.shape(traits, none); ok {
		return words
	}
	n, rest := v.subject(traits)
	if n.a() == "it" {
		n = proper("this piece") // In a condition, "it" could be whatever came before.
	}
	if len(rest) == 0 {
		return presence(n, is[core.Vacant](set), none)
	}
	last := rest[len(rest)-1]
	switch n = n.with(v.predicates(rest[:len(rest)-1])); {
	case n.definite() && n.after == "":
		last.denied = last.denied != none
		return n.a() + " is " + v.predicate(last)
	case n.definite():
		n.after = ""
		return phrase(either(none, "it is not so that", ""), n.a(), "is", v.predicates(rest))
	case none && last.denied:
		return n.every() + " is " + v.predicate(trait{set: last.set})
	}
	return either(none, n.quantified("no"), n.a()) + " is " + v.predicate(last)
}

func presence(n noun, vacant, none bool) string {
	switch {
	case vacant:
		return either(none, "the board is full", "the board is not full")
	case n.definite():
		return n.a() + either(none, " is no longer on the board", " is on the board")
	}
	return "there is " + either(none, n.quantified("no"), n.a()) + " on the board"
}

// shape says that there is a row or a path, if that is what some traits ask.
func (v *Describer) shape(traits []trait, none bool) (string, bool) {
	for i, t := range traits {
		if _, named := v.termFor(t.set); named || t.denied {
			continue
		}
		if row, ok := t.set.(core.Row); ok && len(traits) == 1 {
			return phrase("there is", either(none, "no", "a"), fmt.Sprint("row of ", row.Length), v.Cells(row.Of), v.running(row.Dirs)), true
		}
		if group, ok := t.set.(core.Group); ok && len(traits) == 2 && !traits[1-i].denied {
			return phrase(either(none, "no", "a"), "path leads", v.unlessEveryWay(group.Dirs),
				"from", v.object(group.From), "to", v.object(traits[1-i].set), v.through(group.Through)), true
		}
	}
	return "", false
}

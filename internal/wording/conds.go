package wording

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Cond says a condition as a clause: "the wolf is on rank 8". A negation is
// taken inwards, so core.Not gives the opposite in words as plain.
func (d *Describer) Cond(cond core.Cond) string {
	if d.tooLarge(cond) {
		return d.placeholder(either(core.Is[core.Not](cond), "a condition of the rules fails", "a condition of the rules holds"))
	}
	return d.clause(cond, false)
}

func (d *Describer) clause(cond core.Cond, negated bool) string {
	if name, ok := d.useTerm(cond); ok {
		return name + either(negated, " does not hold", " holds")
	}
	switch c := cond.(type) {
	case core.Not:
		return d.clause(c.Of, !negated)
	case core.And:
		return d.junction(c, negated, !negated)
	case core.Or:
		return d.junction(c, negated, negated)
	case core.Truth:
		return either(bool(c) != negated, "the rules always allow it", "the rules never allow it")
	case core.NonEmpty:
		return d.existence(c.Of, negated)
	case core.Compare:
		return d.comparison(c, negated)
	case core.Connected:
		return phrase("the", d.countable(c.Of).bare(), either(negated, "do not form", "form"), "one group, connected", d.Directions(c.Dirs))
	case core.JustMoved:
		return d.playerName(c.Player) + either(negated, " did not make the last move", " has just moved")
	case core.Stuck:
		return d.playerName(c.Player) + either(negated, " is not out of moves", " cannot move")
	case core.CannotMove:
		return d.playerName(c.Player) + either(negated, " would have a move", " would have no move")
	case core.EveryoneStuck:
		return either(negated, "somebody can move", "nobody can move")
	case core.Repeated:
		return phrase("the same position has", either(negated, "not yet", ""), "occurred", either(c.Times == 2, "twice", Counted(c.Times, "time"))) +
			either(c.AnyTurn, ", whoever was to move", "")
	default:
		return d.placeholder("a condition of the rules " + either(negated, "fails", "holds"))
	}
}

// junction says conditions that must all hold, or else of which one must.
func (d *Describer) junction(cond core.Cond, negated, all bool) string {
	clauses := d.operands(cond, negated, all)
	if len(clauses) == 2 {
		return clauses[0] + either(all, " and ", ", or ") + clauses[1]
	}
	last := len(clauses) - 1
	clauses[last-1] += ","
	return series(clauses, either(all, "and", "or"))
}

// operands says the operands of nested conjunctions, or else disjunctions, as one list.
func (d *Describer) operands(cond core.Cond, negated, all bool) []string {
	_, named := d.termFor(cond)
	switch not, isNot := cond.(core.Not); {
	case named:
	case isNot:
		return d.operands(not.Of, !negated, all)
	case core.Is[core.And](cond) || core.Is[core.Or](cond):
		if core.Is[core.And](cond) != negated != all {
			return []string{"(" + d.clause(cond, negated) + ")"}
		}
		parts := core.Children(cond)
		return slices.Concat(d.operands(parts[0].(core.Cond), negated, all), d.operands(parts[1].(core.Cond), negated, all))
	}
	return []string{d.clause(cond, negated)}
}

// existence says that a set has a cell, or that it has none.
func (d *Describer) existence(set core.Set, none bool) string {
	constraints := d.constraints(set)
	if words, ok := d.rowOrPath(constraints, none); ok {
		return words
	}
	n, rest := d.subject(constraints)
	if n.a() == "it" {
		n = proper("this piece") // In a condition, "it" could be whatever came before.
	}
	if len(rest) == 0 {
		return presence(n, core.Is[core.Vacant](set), none)
	}
	last := rest[len(rest)-1]
	n = n.with(d.predicates(rest[:len(rest)-1]))
	switch {
	case n.definite() && n.after == "":
		last.negated = last.negated != none
		return n.a() + " is " + d.predicate(last)
	case n.definite():
		n.after = ""
		return phrase(either(none, "it is not so that", ""), n.a(), "is", d.predicates(rest))
	case none && last.negated:
		return n.every() + " is " + d.predicate(constraint{set: last.set})
	}
	return either(none, n.quantified("no"), n.a()) + " is " + d.predicate(last)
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

// rowOrPath says that there is a row or a path, if that is what some constraints ask.
func (d *Describer) rowOrPath(constraints []constraint, none bool) (string, bool) {
	constraints = d.besidesTiles(constraints)
	for i, c := range constraints {
		if _, named := d.termFor(c.set); named || c.negated {
			continue
		}
		if row, ok := c.set.(core.Row); ok && len(constraints) == 1 {
			return phrase("there is", either(none, "no", "a"), fmt.Sprint("row of ", row.Length), d.Cells(row.Of), d.running(row.Dirs)), true
		}
		if row, values := d.sameRows(c.set); len(values) > 1 && len(constraints) == 1 {
			return phrase("there is", either(none, "no", "a"), "row of", Counted(row.Length, "piece"), d.predicates(d.constraints(row.Of)[1:]), d.running(row.Dirs), "that are all", series(values, "or")), true
		}
		if group, ok := c.set.(core.Group); ok && len(constraints) == 2 && !constraints[1-i].negated {
			return phrase(either(none, "no", "a"), "path leads", d.unlessAllDirections(group.Dirs),
				"from", d.object(group.From), "to", d.object(constraints[1-i].set), d.through(group.Through)), true
		}
	}
	return "", false
}

// sameRows matches a union of rows that differ only in the value of a trait. It returns one
// of them, and the values.
func (d *Describer) sameRows(set core.Set) (row core.Row, values []string) {
	if union, ok := set.(core.Union); ok {
		row, first := d.sameRows(union.A)
		other, second := d.sameRows(union.B)
		if first == nil || second == nil || !same(withoutKinds(row), withoutKinds(other)) {
			return row, nil
		}
		return row, append(first, second...)
	}
	row, _ = set.(core.Row)
	kinds := row.Of
	if both, ok := kinds.(core.Intersection); ok {
		kinds = both.A
	}
	held, _ := kinds.(core.Holding)
	if value, ok := d.traitValue(held.Pieces); ok {
		values = []string{value}
	}
	return row, values
}

// withoutKinds leaves of a row's set only what follows any `in`.
func withoutKinds(row core.Row) core.Row {
	both, _ := row.Of.(core.Intersection)
	row.Of = both.B
	return row
}

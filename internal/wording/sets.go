package wording

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Cell says any one member of a set: "an empty cell in the fort zone".
func (d *Describer) Cell(set core.Set) string { return d.noun(set).a() }

// Cells says the members of a set: "empty cells in the fort zone".
func (d *Describer) Cells(set core.Set) string { return d.noun(set).bare() }

// constraint is a set that a cell must be in or, if negated, must not be in.
type constraint struct {
	set     core.Set
	negated bool
}

// constraints takes a set apart at its `in` and `except`.
func (d *Describer) constraints(set core.Set) []constraint {
	if _, named := d.termFor(set); !named {
		switch s := set.(type) {
		case core.Intersection:
			return d.appendConstraints(d.constraints(s.A), d.constraints(s.B))
		case core.Difference:
			return append(d.constraints(s.A), constraint{s.B, true})
		default: // It is one constraint.
		}
	}
	if c, ok := set.(core.Constant); ok && c.Cells == d.program.Board.All() {
		return nil
	}
	return []constraint{{set, false}}
}

// appendConstraints leaves out the constraints that go without saying after others.
func (d *Describer) appendConstraints(constraints, more []constraint) []constraint {
	for _, c := range more {
		occupied := !c.negated && d.allPieces(c.set)
		if !slices.ContainsFunc(constraints, func(earlier constraint) bool {
			return earlier.negated == c.negated && (same(earlier.set, c.set) || occupied && core.Is[core.Holding](earlier.set))
		}) {
			constraints = append(constraints, c)
		}
	}
	return constraints
}

func (d *Describer) allPieces(set core.Set) bool {
	held, _ := set.(core.Holding)
	return len(held.Pieces) == len(d.program.Pieces)
}

func (d *Describer) noun(set core.Set) noun {
	if largerThan(set, maxNodes) {
		return common(d.placeholder("cell that the rules allow"), "cells that the rules allow")
	}
	return d.nounOf(d.constraints(set))
}

// nounOf makes a noun of the constraint that best says what a thing is, with the others after it.
func (d *Describer) nounOf(constraints []constraint) noun {
	n, rest := d.subject(constraints)
	return n.with(d.predicates(rest))
}

// subject returns a noun for some constraints, and those that it leaves to be said. On a board
// with edges, a cell goes by its site.
func (d *Describer) subject(constraints []constraint) (noun, []constraint) {
	n, rest := d.head(constraints)
	i := slices.IndexFunc(rest, func(c constraint) bool { return d.site(c) != "" })
	if i < 0 || len(n.heads) > 1 {
		return n, rest
	}
	site := d.site(rest[i])
	if before, ok := strings.CutSuffix(n.heads[0].one, "cell"); ok && !n.definite() {
		n = common(before+site, before+site+"s")
	} else if site != "tile" {
		return n, rest
	}
	return n, slices.Delete(slices.Clone(rest), i, i+1)
}

func (d *Describer) head(constraints []constraint) (noun, []constraint) {
	for _, headOf := range []func(core.Set) (noun, bool){d.partOfMove, d.contents, d.alternatives} {
		for i, c := range constraints {
			if _, named := d.termFor(c.set); c.negated || named {
				continue
			}
			if n, ok := headOf(c.set); ok {
				return n, slices.Delete(slices.Clone(constraints), i, i+1)
			}
		}
	}
	return common("cell", "cells"), constraints
}

func (d *Describer) partOfMove(set core.Set) (noun, bool) {
	switch s := set.(type) {
	case core.Here:
		return proper(d.it()), true
	case core.Origin:
		return proper("the starting cell"), true
	case core.Cursor:
		return proper("that cell"), true
	case core.Recalled:
		return proper(d.known(d.slotNames[s.Slot], "a cell that the move remembers")), true
	default:
		return noun{}, false
	}
}

func (d *Describer) contents(set core.Set) (noun, bool) {
	if held, ok := set.(core.Holding); ok {
		return d.pieces(held.Pieces), true
	}
	return common("empty cell", "empty cells"), core.Is[core.Vacant](set)
}

func (d *Describer) alternatives(set core.Set) (noun, bool) {
	union, ok := set.(core.Union)
	if !ok || isLine(set) {
		return noun{}, false
	}
	var all noun
	for _, n := range []noun{d.noun(union.A), d.noun(union.B)} {
		for _, h := range n.heads {
			all.heads = append(all.heads, head{phrase(h.one, n.after), phrase(h.many, n.after), h.definite})
		}
	}
	return all, true
}

func (d *Describer) predicates(constraints []constraint) string {
	return series(xslices.Map(constraints, d.predicate), "and")
}

// predicate says a constraint in words that can follow a noun, or "is".
func (d *Describer) predicate(c constraint) string {
	not := either(c.negated, "not", "")
	if name, ok := d.useTerm(c.set); ok {
		return either(c.negated, "outside ", "in ") + name
	}
	if words, ok := d.idiom(c.set); ok {
		return phrase(not, words)
	}
	switch s := c.set.(type) {
	case core.Constant:
		return d.Within(s.Cells, c.negated)
	case core.Union:
		a, b := d.predicate(constraint{set: s.A}), d.predicate(constraint{set: s.B})
		return either(c.negated, "neither "+a+" nor "+b, "either "+a+" or "+b)
	case core.Intersection, core.Difference:
		constraints := d.besidesTiles(d.constraints(s))
		if len(constraints) == 1 {
			return d.predicate(constraint{constraints[0].set, constraints[0].negated != c.negated})
		}
		return phrase(not, "("+d.predicates(constraints)+")")
	case core.Here, core.Origin, core.Cursor:
		return either(c.negated, "other than ", "the same as ") + either(core.Is[core.Here](s), "the moving piece", d.Cell(s))
	default:
		return phrase(not, d.primitive(c.set))
	}
}

// primitive says what holds of the cells of a set that is not made by an operator.
func (d *Describer) primitive(set core.Set) string {
	switch s := set.(type) {
	case core.Holding:
		if d.allPieces(s) {
			return "occupied"
		}
		return "occupied by " + d.Cell(s)
	case core.Vacant:
		return "empty"
	case core.Marked:
		if d.program.Markers[s.Marker].Display == core.Internal {
			return d.placeholder("as the rules require")
		}
		return `marked "` + d.program.Markers[s.Marker].Name + `"`
	case core.Counted:
		return "holding any " + humanize(d.program.Counters[s.Counter].Name)
	case core.Layered:
		return d.layered(s)
	case core.Recalled:
		return "in " + d.Cell(s)
	case core.Attacked:
		return "under attack"
	case core.Visited:
		return "already visited in this move"
	case core.Taken:
		return "already captured in this move"
	case core.Beside:
		return d.nextTo(s.Dirs) + " " + d.object(s.Of)
	case core.Run:
		return phrase("reached from", d.object(s.From), "by going", d.Directions(s.Dirs), d.through(s.Through))
	case core.Group:
		if beside, ok := s.From.(core.Beside); ok && reflect.DeepEqual(beside.Dirs, s.Dirs) {
			return phrase("in a group of", d.Cells(s.Through), d.nextTo(s.Dirs), d.object(beside.Of))
		}
		return phrase("joined", d.unlessAllDirections(s.Dirs), "to", d.object(s.From), d.through(s.Through))
	case core.Row:
		return phrase(fmt.Sprintf("in a row of %d", s.Length), d.Cells(s.Of), d.running(s.Dirs))
	default:
		return d.placeholder("as the rules require")
	}
}

// object is Cell after a preposition. It brackets a long phrase, so that what
// follows is not read as a part of it.
func (d *Describer) object(set core.Set) string {
	if c, ok := set.(core.Constant); ok {
		if r, ok := d.namedRegion(c.Cells); ok {
			return r.name
		}
		return series(Spans(d.program.Board, c.Cells), "or")
	}
	n := d.noun(set)
	return either(n.after == "" && len(n.heads) == 1, n.a(), "("+n.a()+")")
}

func (d *Describer) through(set core.Set) string {
	return either(d.constraints(set) == nil, "", "through "+d.Cells(set))
}

func (d *Describer) running(dirs core.Directions) string {
	return either(d.allDirections(dirs), "", "that runs "+either(d.acrossBlocks(dirs), "from block to block", d.Directions(dirs)))
}

// blockRelations words the directions by which the checker finds the cells of blocks.
var blockRelations = map[string]string{
	`in direction "block()"`: "in the same block as", `in direction "matching_block()"`: "in the block that matches the place of",
}

func (d *Describer) nextTo(dirs core.Directions) string {
	switch words := d.Directions(dirs); {
	case blockRelations[words] != "":
		return blockRelations[words]
	case words == "orthogonally" || words == "diagonally":
		return words + " next to"
	case d.allDirections(dirs):
		return "next to"
	case d.leaping(dirs):
		return words + " from"
	default:
		return "one step " + words + " from"
	}
}

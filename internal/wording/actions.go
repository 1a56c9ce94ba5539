package wording

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// clauses says the things that an action does, one after another.
func (d *Describer) clauses(action core.Action) []string {
	rest := steps(slices.DeleteFunc(core.Flatten(action), d.isBookkeeping))
	conditions := rest.checks()
	var clauses []string
	for len(rest) > 0 {
		if caption, ok := rest.caption(); ok {
			clauses = append(clauses, caption)
			continue
		}
		switch first := rest[0].(type) {
		case core.Label:
			clauses, rest = appendToLast(clauses, ` (written with "=`+first.Name+`")`), rest[1:]
		case core.Check:
			clauses, rest = appendToLast(clauses, ", provided that "+d.Cond(first.Cond)), rest[1:]
		default:
			clauses = append(clauses, d.nextClause(&rest))
		}
	}
	clauses = appendToLast(clauses, "")
	if conditions != nil {
		clauses[0] = "if " + series(xslices.Map(conditions, d.Cond), "and") + ", " + clauses[0]
	}
	return clauses
}

// isBookkeeping reports whether an action only records where the last move went, how long
// it is or which cells are one piece, or only clears the dice.
func (d *Describer) isBookkeeping(action core.Action) bool {
	switch a := action.(type) {
	case core.Mark:
		return d.program.Markers[a.Marker].Incidental || d.program.Markers[a.Marker].Display == core.Internal
	case core.Adjust:
		return d.diceOf(a.Counter.Counter) != nil
	default:
		return core.Is[core.Lengthen](action)
	}
}

// appendToLast adds to the last of some clauses.
func appendToLast(clauses []string, more string) []string {
	if clauses == nil {
		clauses = []string{"nothing happens"}
	}
	clauses[len(clauses)-1] += more
	return clauses
}

// action says all of an action in one clause.
func (d *Describer) action(action core.Action) string {
	return strings.Join(d.clauses(action), ", and then ")
}

// nextClause says the first thing that some steps do, and removes those that do it.
func (d *Describer) nextClause(s *steps) string {
	if words, ok := d.naming(s); ok {
		return words
	}
	if words, ok := d.leap(s); ok {
		return words
	}
	if m, ok := s.movement(); ok {
		return d.movement(m)
	}
	if len(*s) > 1 && captionedCall((*s)[1]) == nil {
		if words, ok := d.pair((*s)[0], (*s)[1]); ok {
			*s = (*s)[2:]
			return words
		}
	}
	first := (*s)[0]
	*s = (*s)[1:]
	return d.single(first)
}

// pair says two actions of which the first only chooses for the second.
func (d *Describer) pair(first, second core.Action) (string, bool) {
	if pick, ok := first.(core.Pick); ok {
		return d.atPick(pick, second)
	}
	face, faces := first.(core.Face)
	if shift, ok := second.(core.Shift); ok && faces {
		return d.shift(shift, face.Dirs), true
	}
	return "", false
}

// atPick says an action that is done on any one cell of a set.
func (d *Describer) atPick(pick core.Pick, action core.Action) (string, bool) {
	switch cells := pick.From; a := action.(type) {
	case core.Remember:
		return "the player chooses " + d.Cell(cells) + ", which " + givenName(a) + " stands for", pick.Labels && a.Source() == pick.Source()
	case core.Grab:
		return "the player takes up " + d.Cell(cells), d.piece == core.NoPiece
	case core.Land:
		return d.it() + " moves directly " + d.landing("to", cells), true
	case core.Capture:
		return "the player removes " + d.noun(cells).quantified("any one") + whenItEnds(a), underCursor(a)
	case core.Put:
		verb := either(a.FromHand, "drops "+Indefinite(d.Piece(a.Piece))+" from the hand", "puts a new "+d.Piece(a.Piece))
		if among, down, ok := asFall(cells, d.program.Board); ok {
			return phrase("the player", verb, "on", d.Cell(among), "from which it can fall no further", d.Directions(down)), true
		}
		return phrase("the player", verb, either(a.Stacks, "on top of whatever is on", "on"), d.Cell(cells)), true
	default:
		return "", false
	}
}

// single says an action that is no part of a familiar movement.
func (d *Describer) single(action core.Action) string {
	switch a := action.(type) {
	case core.If:
		return "if " + d.Cond(a.Cond) + ", " + d.action(a.Then)
	case core.Else:
		if doesNothing(a.Second) {
			return "if possible, " + d.action(a.First)
		}
		rest := steps(core.Flatten(a.First))
		guards := rest.checks()
		if guards != nil && !core.EffectsOf(core.Sequence{Steps: rest}).Has(core.MayFail) {
			return d.action(a.First) + "; otherwise, " + d.action(a.Second)
		}
		return d.action(a.First) + "; or, if that cannot be done, " + d.action(a.Second)
	case core.Chain:
		return d.action(a.Body) + "; it goes on like this for as long as it can"
	case core.Repeat:
		return d.action(a.Body) + "; it may do this " + either(a.Optional, "any number of times, or not at all", "again, as often as the player likes")
	case core.Times:
		if same(a.N, core.Literal(1)) {
			return d.action(a.Body)
		}
		return d.action(a.Body) + "; it does this " + either(core.Is[core.Literal](a.N), d.Number(a.N)+" times", "as many times as "+d.Number(a.N))
	case core.Choice:
		return d.choice(a.Options)
	case core.Capture:
		return d.capture(a.Cells) + whenItEnds(a)
	case core.Change:
		return d.change(a)
	case core.Mark:
		return d.mark(a)
	case core.Adjust:
		return d.adjust(a)
	case core.Fill:
		return d.fill(a)
	case core.Supply:
		return d.perCell(a.Per, Indefinite(d.Piece(a.Piece))+" joins the hand")
	case core.Withdraw:
		return d.perCell(a.Per, Indefinite(d.Piece(a.Piece))+" leaves the hand")
	case core.Shift:
		return d.shift(a, ahead)
	case core.Stack:
		return d.it() + " carries " + d.carried(a) + " onto that cell"
	case core.Unstack:
		return d.unstack(a)
	case core.Again:
		return "the player moves again"
	case core.Face:
		return d.agent() + " sets off " + d.Directions(a.Dirs)
	default:
		return d.cursorAction(action)
	}
}

func doesNothing(action core.Action) bool { return len(core.Flatten(action)) == 0 }

func (d *Describer) choice(options []core.Action) string {
	if kinds, ok := d.promotions(options); ok {
		return d.it() + " becomes " + series(kinds, "or") + ", as the player chooses"
	}
	doing := xslices.Unique(xslices.Map(slices.DeleteFunc(slices.Clone(options), doesNothing), d.action))
	words := either(len(doing) > 1, "either ", "") + strings.Join(doing, "; or ")
	optional := slices.ContainsFunc(options, func(a core.Action) bool { return doesNothing(a) && captionedCall(a) == nil })
	return either(optional, "if the player wishes, ", "") + words
}

// promotions returns the kinds that the moving piece may become, if that is all the choice.
func (d *Describer) promotions(options []core.Action) ([]string, bool) {
	var kinds []string
	for _, option := range options {
		rest := steps(slices.DeleteFunc(core.Flatten(option), func(a core.Action) bool { return core.Is[core.Label](a) }))
		change, ok := accept(&rest, d.promotes)
		if !ok || len(rest) > 0 {
			return nil, false
		}
		kinds = append(kinds, Indefinite(d.Piece(change.Into[d.piece])))
	}
	return kinds, kinds != nil
}

// cursorAction says an action that steers the cursor or acts at it.
func (d *Describer) cursorAction(action core.Action) string {
	switch a := action.(type) {
	case core.Go:
		d.stepwise = true
		return phrase("the player looks one step", d.Directions(a.Dirs), either(d.constraints(a.To) == nil, "", "to "+d.Cell(a.To)))
	case core.Pick:
		d.stepwise = d.stepwise || !a.Labels
		return "the player " + either(a.Labels, "chooses ", "picks ") + d.Cell(a.From)
	case core.Grab:
		return "that piece takes over the move"
	case core.Land:
		return d.it() + " moves to that cell"
	case core.Put:
		return "the player puts " + Indefinite(d.Piece(a.Piece)) + either(a.FromHand, " from the hand", "") + either(a.Stacks, " on top of whatever is", "") + " on that cell"
	default:
		return d.placeholder("more happens")
	}
}

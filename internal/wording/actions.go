package wording

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// clauses says the things that an action does, one after another.
func (v *Describer) clauses(action core.Action) []string {
	rest := slices.DeleteFunc(flatten(action), v.isBookkeeping)
	var conditions []core.Cond
	for check, ok := next[core.Check](&rest, nil); ok; check, ok = next[core.Check](&rest, nil) {
		conditions = append(conditions, check.Cond)
	}
	var told []string
	for len(rest) > 0 {
		switch first := rest[0].(type) {
		case core.Label:
			told, rest = amend(told, ` (written with "=`+first.Name+`")`), rest[1:]
		case core.Check:
			told, rest = amend(told, ", provided that "+v.Cond(first.Cond)), rest[1:]
		default:
			told = append(told, v.take(&rest))
		}
	}
	if told = amend(told, ""); conditions != nil {
		told[0] = "if " + List(each(conditions, v.Cond), "and") + ", " + told[0]
	}
	return told
}

// isBookkeeping reports whether an action only records where the last move went.
func (v *Describer) isBookkeeping(action core.Action) bool {
	mark, ok := action.(core.Mark)
	return ok && v.program.Markers[mark.Marker].Incidental
}

// amend adds to the last of some clauses.
func amend(told []string, more string) []string {
	if told == nil {
		told = []string{"nothing happens"}
	}
	told[len(told)-1] += more
	return told
}

func flatten(action core.Action) steps {
	sequence, ok := action.(core.Sequence)
	if !ok {
		return steps{action}
	}
	var all steps
	for _, step := range sequence.Steps {
		all = append(all, flatten(step)...)
	}
	return all
}

// action says all of an action in one clause.
func (v *Describer) action(action core.Action) string {
	return strings.Join(v.clauses(action), ", and then ")
}

// take says the first thing that some steps do, and removes those that do it.
func (v *Describer) take(s *steps) string {
	if words, ok := v.leap(s); ok {
		return words
	}
	if j, ok := s.journey(); ok {
		return v.journey(j)
	}
	if len(*s) > 1 && is[core.Pick]((*s)[0]) {
		if words, ok := v.atPick((*s)[0].(core.Pick).From, (*s)[1]); ok {
			*s = (*s)[2:]
			return words
		}
	}
	first := (*s)[0]
	*s = (*s)[1:]
	if words, ok := v.arrangement(first); ok {
		return words
	}
	if words, ok := v.effect(first); ok {
		return words
	}
	return v.steering(first)
}

// atPick says an action that is done on any one cell of a set.
func (v *Describer) atPick(cells core.Set, action core.Action) (string, bool) {
	switch a := action.(type) {
	case core.Land:
		return v.it() + " moves directly " + v.landing("to", cells), true
	case core.Capture:
		return "the player removes " + v.noun(cells).quantified("any one") + whenItEnds(a), underCursor(a)
	case core.Put:
		verb := either(a.FromHand, "drops "+Indefinite(v.Piece(a.Piece))+" from the hand", "puts a new "+v.Piece(a.Piece))
		if among, down, ok := asFall(cells, v.program.Board); ok {
			return phrase("the player", verb, "on", v.Cell(among), "from which it can fall no further", v.Directions(down)), true
		}
		return phrase("the player", verb, "on", v.Cell(cells)), true
	}
	return "", false
}

// arrangement says an action that is made of others.
func (v *Describer) arrangement(action core.Action) (string, bool) {
	switch a := action.(type) {
	case core.If:
		return "if " + v.Cond(a.Cond) + ", " + v.action(a.Then), true
	case core.Else:
		if len(flatten(a.Second)) == 0 {
			return "if possible, " + v.action(a.First), true
		}
		return v.action(a.First) + "; or, if that cannot be done, " + v.action(a.Second), true
	case core.Chain:
		return v.action(a.Body) + "; it goes on like this for as long as it can", true
	case core.Repeat:
		return v.action(a.Body) + "; it may do this " + either(a.Optional, "any number of times, or not at all", "again, as often as the player likes"), true
	case core.Times:
		return v.action(a.Body) + "; it does this " + either(is[core.Literal](a.N), v.Number(a.N)+" times", "as many times as "+v.Number(a.N)), true
	case core.Choice:
		return v.choice(a.Options), true
	}
	return "", false
}

func (v *Describer) choice(options []core.Action) string {
	if kinds, ok := v.promotions(options); ok {
		return v.it() + " becomes " + List(kinds, "or") + ", as the player chooses"
	}
	doing := slices.DeleteFunc(slices.Clone(options), func(a core.Action) bool { return len(flatten(a)) == 0 })
	words := either(len(doing) > 1, "either ", "") + strings.Join(each(doing, v.action), "; or ")
	return either(len(doing) < len(options), "if the player wishes, ", "") + words
}

// promotions returns the kinds that the moving piece may become, if that is all the choice.
func (v *Describer) promotions(options []core.Action) ([]string, bool) {
	var kinds []string
	for _, option := range options {
		rest := slices.DeleteFunc(flatten(option), func(a core.Action) bool { return is[core.Label](a) })
		change, ok := next(&rest, v.promotes)
		if !ok || len(rest) > 0 {
			return nil, false
		}
		kinds = append(kinds, Indefinite(v.Piece(change.Into[v.piece])))
	}
	return kinds, kinds != nil
}

// steering says a step of the cursor that is no part of a familiar move.
func (v *Describer) steering(action core.Action) string {
	if face, ok := action.(core.Face); ok {
		return v.it() + " sets off " + v.Directions(face.Dirs)
	}
	v.literal = true
	switch a := action.(type) {
	case core.Go:
		return phrase("the player looks one step", v.Directions(a.Dirs), either(v.traits(a.To) == nil, "", "to "+v.Cell(a.To)))
	case core.Pick:
		return "the player picks " + v.Cell(a.From)
	case core.Grab:
		return "that piece takes over the move"
	case core.Land:
		return v.it() + " moves to that cell"
	case core.Put:
		return "the player puts " + Indefinite(v.Piece(a.Piece)) + either(a.FromHand, " from the hand", "") + " on that cell"
	}
	return v.unsaid("more happens")
}

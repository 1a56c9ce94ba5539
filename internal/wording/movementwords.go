package wording

import "github.com/roka-games/roka/internal/core"

// movement says a step, slide, hop, jump or shot.
func (d *Describer) movement(m movement) string {
	var words string
	switch first := m.legs[0]; {
	case len(m.legs) == 2:
		words = d.jump(m.dirs, first, m.legs[1])
	case core.Is[core.Put](m.end):
		words = phrase(d.it(), "stays, and shoots", Indefinite(d.Piece(m.end.(core.Put).Piece)), d.leg(m.dirs, first, "to "+d.Cell(first.to)))
	case first.gap != nil:
		words = phrase(d.it(), "slides", d.leg(m.dirs, first, d.landing("to", first.to)))
	default:
		words = phrase(d.it(), either(d.leaping(m.dirs), "leaps", "steps"), d.Directions(m.dirs), d.landing("to", first.to))
	}
	for _, cond := range m.guards {
		words += ", provided that " + d.Cond(cond)
	}
	return words
}

// leg says how far a leg goes, which way, and where it ends.
func (d *Describer) leg(dirs core.Directions, l leg, end string) string {
	switch {
	case l.gap == nil:
		return phrase(d.Directions(dirs), end)
	case same(l.gap, l.to) && vacant(l.to):
		return phrase(d.distanceAndDirection(dirs, l.length), d.through(l.gap))
	}
	return phrase(d.distanceAndDirection(dirs, l.length), d.through(l.gap), end)
}

// distanceAndDirection says which way and how far, with the shorter first.
func (d *Describer) distanceAndDirection(dirs core.Directions, length core.Number) string {
	if length == nil || core.Is[core.Literal](length) {
		return phrase(d.distance(length), d.Directions(dirs))
	}
	return phrase(d.Directions(dirs), d.distance(length))
}

func (d *Describer) distance(length core.Number) string {
	if length == nil {
		return "any distance"
	}
	if n, ok := length.(core.Literal); ok {
		return "exactly " + Counted(int(n), "cell")
	}
	if things, ok := d.countedNoun(length); ok {
		return "exactly as many cells as there are " + things.bare() + ","
	}
	return "exactly as many cells as " + d.Number(length) + ","
}

func (d *Describer) jump(dirs core.Directions, over, beyond leg) string {
	verb, outcome := "jumps", "which it captures"
	if over.capture == nil {
		verb, outcome = "hops", "which it does not capture"
	} else if over.capture.Later {
		outcome += " but leaves standing until the move ends"
	}
	approach := ""
	if over.gap != nil {
		approach = ", " + phrase("from", d.distance(over.length), "away", d.through(over.gap)) + ","
	}
	words := phrase(d.it(), verb, d.Directions(dirs)+approach, "over", d.Cell(withoutTaken(over.to))+",", outcome+",", "and lands")
	if beyond.gap == nil {
		return phrase(words, "just beyond", d.landing("on", beyond.to))
	}
	return phrase(words, d.distance(beyond.length), "beyond", either(same(beyond.gap, over.gap), "", d.through(beyond.gap)), d.landing("on", beyond.to))
}

// withoutTaken returns what a jump goes over. That a piece is not captured twice goes
// without saying.
func withoutTaken(victim core.Set) core.Set {
	if rest, ok := victim.(core.Difference); ok && core.Is[core.Taken](rest.B) {
		return rest.A
	}
	return victim
}

// landing says where a piece lands, and that it captures there if it may.
func (d *Describer) landing(preposition string, to core.Set) string {
	onto := either(preposition == "to", "onto", preposition)
	switch union, _ := to.(core.Union); {
	case vacant(to):
		return preposition + " " + d.Cell(to)
	case subsetOf(to, core.Is[core.Holding]):
		return onto + " " + d.Cell(to) + ", which it captures"
	case core.Is[core.Vacant](union.A) && core.Is[core.Holding](union.B):
		return d.landing(preposition, union.A) + ", or " + d.landing(preposition, union.B)
	}
	return preposition + " " + d.Cell(to) + ", capturing any piece there"
}

func vacant(set core.Set) bool { return subsetOf(set, core.Is[core.Vacant]) }

// subsetOf reports whether a set is plainly within a node that matches.
func subsetOf(set core.Set, matches func(core.Node) bool) bool {
	switch s := set.(type) {
	case core.Intersection:
		return subsetOf(s.A, matches) || subsetOf(s.B, matches)
	case core.Difference:
		return subsetOf(s.A, matches)
	case core.Union:
		return subsetOf(s.A, matches) && subsetOf(s.B, matches)
	default:
		return matches(set)
	}
}

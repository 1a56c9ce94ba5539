package wording

import "github.com/roka-games/roka/internal/core"

func (v *Describer) journey(j journey) string {
	var words string
	switch first := j.legs[0]; {
	case len(j.legs) == 2:
		words = v.jump(j.ways, first, j.legs[1])
	case is[core.Put](j.end):
		words = phrase(v.it(), "stays, and shoots", Indefinite(v.Piece(j.end.(core.Put).Piece)), v.stretch(j.ways, first, "to "+v.Cell(first.to)))
	case first.gap != nil:
		words = phrase(v.it(), "slides", v.stretch(j.ways, first, v.landing("to", first.to)))
	default:
		words = phrase(v.it(), either(v.leaping(j.ways), "leaps", "steps"), v.Directions(j.ways), v.landing("to", first.to))
	}
	for _, cond := range j.provided {
		words += ", provided that " + v.Cond(cond)
	}
	return words
}

// stretch says how far a leg goes, which way, and where it ends.
func (v *Describer) stretch(ways core.Directions, l leg, end string) string {
	switch {
	case l.gap == nil:
		return phrase(v.Directions(ways), end)
	case same(l.gap, l.to) && v.vacant(l.to):
		return phrase(v.course(ways, l.length), v.through(l.gap))
	}
	return phrase(v.course(ways, l.length), v.through(l.gap), end)
}

// course says which way and how far, with the shorter first.
func (v *Describer) course(ways core.Directions, length core.Number) string {
	if length == nil || is[core.Literal](length) {
		return phrase(v.distance(length), v.Directions(ways))
	}
	return phrase(v.Directions(ways), v.distance(length))
}

func (v *Describer) distance(length core.Number) string {
	if length == nil {
		return "any distance"
	}
	if n, ok := length.(core.Literal); ok {
		return "exactly " + counted(int(n), "cell")
	}
	if things, ok := v.things(length); ok {
		return "exactly as many cells as there are " + things.bare() + ","
	}
	return "exactly as many cells as " + v.Number(length) + ","
}

func (v *Describer) jump(ways core.Directions, over, beyond leg) string {
	verb, fate := "jumps", "which it captures"
	if over.capture == nil {
		verb, fate = "hops", "which it does not capture"
	} else if over.capture.Later {
		fate += " but leaves standing until the move ends"
	}
	runUp := ""
	if over.gap != nil {
		runUp = ", " + phrase("from", v.distance(over.length), "away", v.through(over.gap)) + ","
	}
	words := phrase(v.it(), verb, v.Directions(ways)+runUp, "over", v.Cell(untaken(over.to))+",", fate+",", "and lands")
	if beyond.gap == nil {
		return phrase(words, "just beyond", v.landing("on", beyond.to))
	}
	return phrase(words, v.distance(beyond.length), "beyond", either(same(beyond.gap, over.gap), "", v.through(beyond.gap)), v.landing("on", beyond.to))
}

// untaken returns what a jump goes over. That a piece is not captured twice goes
// without saying.
func untaken(prey core.Set) core.Set {
	if rest, ok := prey.(core.Difference); ok && is[core.Taken](rest.B) {
		return rest.A
	}
	return prey
}

// landing says where a piece lands, and that it captures there if it may.
func (v *Describer) landing(preposition string, to core.Set) string {
	onto := either(preposition == "to", "onto", preposition)
	switch union, _ := to.(core.Union); {
	case v.vacant(to):
		return preposition + " " + v.Cell(to)
	case v.every(to, is[core.Holding]):
		return onto + " " + v.Cell(to) + ", which it captures"
	case is[core.Vacant](union.A) && is[core.Holding](union.B):
		return v.landing(preposition, union.A) + ", or " + v.landing(preposition, union.B)
	}
	return preposition + " " + v.Cell(to) + ", capturing any piece there"
}

func (v *Describer) vacant(set core.Set) bool { return v.every(set, is[core.Vacant]) }

// every reports whether a set is plainly within one of some sort.
func (v *Describer) every(set core.Set, sort func(any) bool) bool {
	switch s := set.(type) {
	case core.Intersection:
		return v.every(s.A, sort) || v.every(s.B, sort)
	case core.Difference:
		return v.every(s.A, sort)
	case core.Union:
		return v.every(s.A, sort) && v.every(s.B, sort)
	}
	return sort(set)
}

package wording

import "github.com/roka-games/roka/internal/core"

// leg is a straight stretch that the cursor covers: perhaps a gap, and then a cell.
type leg struct {
	// gap is nil if the cell is the very next. Its length is nil for any.
	gap    core.Set
	length core.Number
	to     core.Set
	// capture is what becomes of the piece on that cell, or nil.
	capture *core.Capture
}

// journey is a way in one direction, at the end of which a piece lands or is put.
type journey struct {
	ways core.Directions
	// provided is what must hold once the direction is chosen.
	provided []core.Cond
	legs     []leg
	end      core.Action
}

// steps is the actions of a sequence that are still to be told.
type steps []core.Action

// next takes the first action, if it is of a type and fits.
func next[T core.Action](s *steps, fits func(T) bool) (T, bool) {
	if len(*s) > 0 {
		if action, ok := (*s)[0].(T); ok && (fits == nil || fits(action)) {
			*s = (*s)[1:]
			return action, true
		}
	}
	var none T
	return none, false
}

func goesOn(g core.Go) bool           { return is[core.Ahead](g.Dirs) }
func underCursor(c core.Capture) bool { return is[core.Cursor](c.Cells) }
func crossing(a core.Action) (core.Go, bool) {
	g, ok := a.(core.Go)
	return g, ok && goesOn(g)
}

// journey takes a step, slide, hop, jump or shot from the start of some steps.
func (s *steps) journey() (journey, bool) {
	var j journey
	rest := *s
	if face, ok := next[core.Face](&rest, nil); ok {
		j.ways = face.Dirs
		for check, ok := next[core.Check](&rest, nil); ok; check, ok = next[core.Check](&rest, nil) {
			j.provided = append(j.provided, check.Cond)
		}
	} else if first, ok := next[core.Go](&rest, nil); ok {
		j.ways, j.legs = first.Dirs, []leg{rest.arrive(leg{to: first.To})}
	}
	for j.ways != nil && len(j.legs) < 2 {
		l, ok := rest.leg()
		if !ok {
			break
		}
		j.legs = append(j.legs, l)
	}
	if len(j.legs) == 0 || len(rest) == 0 || j.legs[len(j.legs)-1].capture != nil {
		return j, false
	}
	if j.end = rest[0]; !is[core.Land](j.end) && (!is[core.Put](j.end) || len(j.legs) > 1) {
		return j, false
	}
	*s = rest[1:]
	return j, true
}

func (s *steps) leg() (leg, bool) {
	var l leg
	rest := *s
	if loop, ok := next(&rest, func(r core.Repeat) bool { _, ok := crossing(r.Body); return ok && r.Optional }); ok {
		l.gap = loop.Body.(core.Go).To
	} else if loop, ok := next(&rest, func(t core.Times) bool { _, ok := crossing(t.Body); return ok }); ok {
		l.gap, l.length = loop.Body.(core.Go).To, plusOne(loop.N)
	}
	last, ok := next(&rest, goesOn)
	if !ok {
		return l, false
	}
	l.to = last.To
	l, *s = rest.arrive(l), rest
	return l, true
}

// arrive takes what follows the end of a leg: tests of that cell, and its capture.
func (s *steps) arrive(l leg) leg {
	for {
		check, ok := next(s, func(c core.Check) bool { _, ok := narrowed(l.to, c.Cond); return ok })
		if !ok {
			break
		}
		l.to, _ = narrowed(l.to, check.Cond)
	}
	if capture, ok := next(s, underCursor); ok {
		l.capture = &capture
	}
	return l
}

// narrowed returns the cells of a set that pass a test of the cursor's cell alone.
func narrowed(set core.Set, cond core.Cond) (core.Set, bool) {
	not, denied := cond.(core.Not)
	if denied {
		cond = not.Of
	}
	some, _ := cond.(core.NonEmpty)
	both, ok := some.Of.(core.Intersection)
	if is[core.Cursor](both.B) {
		both.A, both.B = both.B, both.A
	}
	switch {
	case !ok || !is[core.Cursor](both.A) || core.Contains[core.Cursor](both.B):
		return nil, false
	case denied:
		return core.Subtract(set, both.B), true
	}
	return core.Intersect(set, both.B), true
}

func plusOne(n core.Number) core.Number {
	if literal, ok := n.(core.Literal); ok {
		return literal + 1
	}
	if sum, ok := n.(core.Sum); ok && sum.Minus && same(sum.B, core.Literal(1)) {
		return sum.A
	}
	return core.Sum{A: n, B: core.Literal(1)}
}

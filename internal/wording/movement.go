package wording

import "github.com/roka-games/roka/internal/core"

// This file parses the steps of a line into movements, by recursive descent.

// leg is a straight stretch that the cursor covers: perhaps a gap, and then a cell.
type leg struct {
	// gap is nil if the cell is the very next. Its length is nil for any.
	gap    core.Set
	length core.Number
	to     core.Set
	// capture is what becomes of the piece on that cell, or nil.
	capture *core.Capture
}

// movement is a path in one direction, at the end of which a piece lands or is put.
type movement struct {
	dirs core.Directions
	// guards is what must hold once the direction is chosen.
	guards []core.Cond
	legs   []leg
	end    core.Action
}

// steps is the actions of a sequence that are still to be described.
type steps []core.Action

// accept takes the first action, if it is of a type and fits.
func accept[T core.Action](s *steps, fits func(T) bool) (T, bool) {
	if len(*s) > 0 {
		if action, ok := (*s)[0].(T); ok && (fits == nil || fits(action)) {
			*s = (*s)[1:]
			return action, true
		}
	}
	var none T
	return none, false
}

// takeWhile takes the leading actions that fit.
func (s *steps) takeWhile(fits func(core.Action) bool) steps {
	n := 0
	for n < len(*s) && fits((*s)[n]) {
		n++
	}
	taken := (*s)[:n]
	*s = (*s)[n:]
	return taken
}

// checks takes the leading checks, and returns their conditions.
func (s *steps) checks() (conds []core.Cond) {
	for {
		check, ok := accept(s, func(c core.Check) bool { return captionedCall(c) == nil })
		if !ok {
			return conds
		}
		conds = append(conds, check.Cond)
	}
}

func goesAhead(g core.Go) bool        { return g.Dirs == core.Ahead{} }
func underCursor(c core.Capture) bool { return core.Is[core.Cursor](c.Cells) }
func isStepAhead(a core.Action) bool {
	g, ok := a.(core.Go)
	return ok && goesAhead(g)
}

// movement takes a step, slide, hop, jump or shot from the start of some steps.
func (s *steps) movement() (movement, bool) {
	var m movement
	rest := *s
	if face, ok := accept[core.Face](&rest, nil); ok {
		m.dirs, m.guards = face.Dirs, rest.checks()
	} else if first, ok := accept[core.Go](&rest, nil); ok {
		m.dirs, m.legs = first.Dirs, []leg{rest.finishLeg(leg{to: first.To})}
	}
	for m.dirs != nil && len(m.legs) < 2 {
		l, ok := rest.leg()
		if !ok {
			break
		}
		m.legs = append(m.legs, l)
	}
	if len(m.legs) == 0 || len(rest) == 0 || m.legs[len(m.legs)-1].capture != nil {
		return m, false
	}
	m.end = rest[0]
	if !core.Is[core.Land](m.end) && (!core.Is[core.Put](m.end) || len(m.legs) > 1) {
		return m, false
	}
	*s = rest[1:]
	return m, true
}

func (s *steps) leg() (leg, bool) {
	var l leg
	rest := *s
	if loop, ok := accept(&rest, func(r core.Repeat) bool { return r.Optional && isStepAhead(r.Body) }); ok {
		l.gap = loop.Body.(core.Go).To
	} else if loop, ok := accept(&rest, func(t core.Times) bool { return isStepAhead(t.Body) }); ok {
		l.gap, l.length = loop.Body.(core.Go).To, plusOne(loop.N)
	}
	last, ok := accept(&rest, goesAhead)
	if !ok {
		return l, false
	}
	l.to = last.To
	l = rest.finishLeg(l)
	*s = rest
	return l, true
}

// finishLeg takes what follows the end of a leg: tests of that cell, and its capture.
func (s *steps) finishLeg(l leg) leg {
	for {
		check, ok := accept(s, func(c core.Check) bool { return restrict(l.to, c.Cond) != nil })
		if !ok {
			break
		}
		l.to = restrict(l.to, check.Cond)
	}
	if capture, ok := accept(s, underCursor); ok {
		l.capture = &capture
	}
	return l
}

// restrict returns the cells of a set that pass a test of the cursor's cell alone,
// or nil if the condition is no such test.
func restrict(set core.Set, cond core.Cond) core.Set {
	not, negated := cond.(core.Not)
	if negated {
		cond = not.Of
	}
	nonEmpty, _ := cond.(core.NonEmpty)
	both, ok := nonEmpty.Of.(core.Intersection)
	if core.Is[core.Cursor](both.B) {
		both.A, both.B = both.B, both.A
	}
	switch {
	case !ok || !core.Is[core.Cursor](both.A) || core.EffectsOf(both.B).Has(core.ReadsCursor):
		return nil
	case negated:
		return core.Subtract(set, both.B)
	}
	return core.Intersect(set, both.B)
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

package walker

import "github.com/roka-games/roka/internal/core"

// visitOnce is the walker's, but tells apart states with more or fewer violations.
func (r relaxed) visitOnce(first relaxedState) func(s relaxedState, rounds int) bool {
	isNew := r.walker.visitOnce(first.state)
	return func(s relaxedState, rounds int) bool { return isNew(&s.state, rounds<<8|len(s.violations)) }
}

// round does a loop's body once, and reports whether it needed no violation. A round
// that moves the piece by a violation must be a leg of the path, or the piece could
// go anywhere. One that only counts, where it is, may have none, or it would never stop.
func (r relaxed) round(body core.Action, s relaxedState, then func(relaxedState)) bool {
	return r.tryRelaxed(body, s, func(next relaxedState) {
		if next.count == s.count || next.here == s.here && (next.cursor != s.cursor || !counts(body)) || r.isLeg(s.here, next.here) {
			then(next)
		}
	})
}

// counts reports whether an action changes counters, and nothing else in the position.
func counts(action core.Action) bool {
	return core.EffectsOf(action)&core.WritesPosition == core.WritesCounters
}

func (r relaxed) isLeg(from, to core.Cell) bool {
	for i := 1; i < len(r.Path); i++ {
		if r.Path[i-1] == from && r.Path[i] == to {
			return true
		}
	}
	return false
}

func (r relaxed) relaxRepeat(a core.Repeat, s relaxedState, then func(relaxedState)) {
	isNew := r.visitOnce(s)
	var next func(relaxedState)
	next = func(s relaxedState) {
		if isNew(s, 0) {
			then(s)
			r.round(a.Body, s, next)
		}
	}
	if a.Optional {
		next(s)
	} else {
		r.round(a.Body, s, next)
	}
}

func (r relaxed) relaxChain(a core.Chain, s relaxedState, then func(relaxedState)) {
	isNew := r.visitOnce(s)
	var next func(relaxedState)
	next = func(s relaxedState) {
		if isNew(s, 0) && !r.round(a.Body, s, next) {
			then(s)
		}
	}
	r.round(a.Body, s, next)
}

// maxSurplus is the most rounds too many that are tried: enough to cross any grid.
const maxSurplus = 32

func (r relaxed) relaxTimes(a core.Times, first relaxedState, then func(relaxedState)) {
	n, ok := r.number(a.N, &first.state)
	if !ok {
		return
	}
	isNew := r.visitOnce(first)
	var next func(s relaxedState, rounds int)
	next = func(s relaxedState, rounds int) {
		if !isNew(s, rounds) {
			return
		}
		if rounds == n {
			then(s)
		} else {
			r.violate(Violation{Kind: WrongCount, Action: a, Surplus: rounds - n}, s, then)
		}
		if rounds < n || rounds < n+maxSurplus && len(s.violations) < r.MaxViolations {
			r.round(a.Body, s, func(s relaxedState) { next(s, rounds+1) })
		}
	}
	next(first, 0)
}

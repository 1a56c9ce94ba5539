package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// newness returns a function that reports whether a loop has yet to meet a way
// with some number of rounds done.
func (l lenient) newness(first way) func(s way, rounds int) bool {
	seen, key := map[uint64]bool{}, l.keyFor(first.state)
	return func(s way, rounds int) bool {
		k := engine.Mix(key(&s.state), uint64(rounds)<<8|uint64(len(s.faults)))
		met := seen[k]
		seen[k] = true
		return !met
	}
}

// round does a loop's body once, and reports whether it needed no fault. A round
// that moves the piece by a fault must be a leg of the path, or the piece could
// wander anywhere.
func (l lenient) round(body core.Action, s way, then func(way)) bool {
	return l.faultless(body, s, func(next way) {
		if next.slips == s.slips || next.here == s.here || l.isLeg(s.here, next.here) {
			then(next)
		}
	})
}

func (l lenient) isLeg(from, to core.Cell) bool {
	for i := 1; i < len(l.Path); i++ {
		if l.Path[i-1] == from && l.Path[i] == to {
			return true
		}
	}
	return false
}

func (l lenient) bendRepeat(a core.Repeat, s way, then func(way)) {
	isNew := l.newness(s)
	var next func(way)
	next = func(s way) {
		if isNew(s, 0) {
			then(s)
			l.round(a.Body, s, next)
		}
	}
	if a.Optional {
		next(s)
	} else {
		l.round(a.Body, s, next)
	}
}

func (l lenient) bendChain(a core.Chain, s way, then func(way)) {
	isNew := l.newness(s)
	var next func(way)
	next = func(s way) {
		if isNew(s, 0) && !l.round(a.Body, s, next) {
			then(s)
		}
	}
	l.round(a.Body, s, next)
}

// maxSurplus is the most rounds too many that are tried: enough to cross any grid.
const maxSurplus = 32

func (l lenient) bendTimes(a core.Times, first way, then func(way)) {
	n, ok := l.number(a.N, &first.state)
	if !ok {
		return
	}
	isNew := l.newness(first)
	var next func(s way, rounds int)
	next = func(s way, rounds int) {
		if !isNew(s, rounds) {
			return
		}
		if rounds == n {
			then(s)
		} else {
			l.forgive(Fault{Kind: Miscounted, Action: a, Surplus: rounds - n}, s, then)
		}
		if rounds < n || rounds < n+maxSurplus && len(s.faults) < l.Faults {
			l.round(a.Body, s, func(s way) { next(s, rounds+1) })
		}
	}
	next(first, 0)
}

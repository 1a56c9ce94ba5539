package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Loops keep a set of the states they have met, so that transpositions cost
// nothing and a cycle is detected.

// visitOnce returns a function that reports whether a loop has yet to meet a state
// together with a number, such as that of its rounds.
func (w *walker) visitOnce(first state) func(s *state, n int) bool {
	seen, key := map[uint64]bool{}, w.keyFor(first)
	return func(s *state, n int) bool {
		k := core.Mix(key(s), uint64(n))
		met := seen[k]
		seen[k] = true
		return !met
	}
}

func (w *walker) repeat(a core.Repeat, s state, then func(state)) {
	isNew := w.visitOnce(s)
	var round func(state)
	round = func(s state) {
		if isNew(&s, 0) {
			then(s)
			w.do(a.Body, s, round)
		}
	}
	if a.Optional {
		round(s)
	} else {
		w.do(a.Body, s, round)
	}
}

func (w *walker) times(a core.Times, s state, then func(state)) {
	n, ok := w.number(a.N, &s)
	if !ok || n < 0 {
		return
	}
	isNew := w.visitOnce(s)
	var round func(s state, left int)
	round = func(s state, left int) {
		if !isNew(&s, left) {
			return
		}
		if left == 0 {
			then(s)
			return
		}
		w.do(a.Body, s, func(s state) { round(s, left-1) })
	}
	round(s, n)
}

func (w *walker) chain(a core.Chain, s state, then func(state)) {
	const open, closed = 1, 2
	seen := map[uint64]int{}
	key := w.keyFor(s)
	var round func(state)
	round = func(s state) {
		switch k := key(&s); seen[k] {
		case open:
			w.err = engine.Endless(w.line.Source, w.maxDepth)
		case closed:
		default:
			seen[k] = open
			if !w.try(a.Body, s, round) {
				then(s)
			}
			seen[k] = closed
		}
	}
	w.do(a.Body, s, round)
}

func (w *walker) while(a core.While, s state, then func(state)) {
	for w.holds(a.Cond, &s) {
		if !w.try(a.Body, s, func(next state) { s = next }) {
			return
		}
	}
	then(s)
}

// keyFor returns a function that hashes all that the rest of a move can see of
// the states which a loop's body reaches from a first one.
func (w *walker) keyFor(first state) func(*state) uint64 {
	readsVisited := w.readsVisited()
	return func(s *state) uint64 {
		key := s.route.Hash(uint64(uint16(s.here))<<48 | uint64(uint16(s.cursor))<<32 | uint64(uint32(s.heading)))
		key = core.Mix(key, bit(s.jumped)<<2|bit(s.again)<<1|bit(s.hitTarget))
		if s.pos != first.pos {
			key = core.Mix(key, s.pos.Hash(core.Contents))
		}
		if s.taken != noCells {
			key = core.MixCells(key, *s.taken)
		}
		if readsVisited {
			key = core.MixCells(key, *s.visited)
		}
		for _, sets := range [][]core.CellSet{s.slots, s.fresh} {
			for _, cells := range sets {
				key = core.MixCells(key, cells)
			}
		}
		return key
	}
}

// readsVisited is engine.ReadsVisited for the line being tried.
func (w *walker) readsVisited() bool {
	reads, known := w.visitedReaders[w.line]
	if !known {
		reads = engine.ReadsVisited(w.prog, w.mover, w.line)
		w.visitedReaders[w.line] = reads
	}
	return reads
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

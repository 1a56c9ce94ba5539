package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// loop is what the three kinds of loop share.
type loop[R rest] struct {
	body stepFunc[R]
	// size is what a round adds to the depth of a move.
	size int
	// run is the local that tells one run of the loop from another. It is
	// absent if the loop can neither circle nor reach a state twice, and so
	// need not remember its states.
	run int
	// goesAhead says that it need not remember them either while the heading is straight.
	goesAhead bool
	// onlySteers says that its states differ in no more than the cursor and its heading.
	onlySteers bool
	// ignoresVisited says that only other lines read the register of visited cells.
	ignoresVisited bool
}

// newLoop begins a loop. One that is counted cannot circle.
func (c *compiler[R]) newLoop(body core.Action, counted bool) *loop[R] {
	l := &loop[R]{run: absent, size: 1 + length(body), goesAhead: plan.GoesAhead(body), ignoresVisited: c.visited != absent && !c.readsVisited}
	l.onlySteers = plan.OnlySteers(body)
	if !plan.NeverRevisits(c.prog, c.layout, body) && (!counted || !plan.AtMostOneWay(c.prog, body)) {
		l.run = c.local()
	}
	return l
}

// length returns how many actions any way of doing an action is made of, at least. A loop counts
// its own rounds, and a long branch itself.
func length(action core.Action) int {
	sequence, ok := action.(core.Sequence)
	if !ok {
		return 1
	}
	n := 0
	for _, step := range sequence.Steps {
		n += length(step)
	}
	return n
}

// branch compiles an action that only some ways take. In a loop, a long one adds to the depth of
// the move, which bounds the recursion.
//
//go:noinline
func (c *compiler[R]) branch(action core.Action, next continuation[R]) continuation[R] {
	next = c.action(action, next)
	if run, size := next.run, length(action); c.loops > 0 && !isSmall(action) {
		next.run = func(m *machine[R]) bool {
			m.depth += size
			stop := run(m)
			m.depth -= size
			return stop
		}
	}
	return next
}

// body compiles the body of a loop, which ends in arrive.
func (c *compiler[R]) body(action core.Action, arrive stepFunc[R]) stepFunc[R] {
	c.loops++
	defer func() { c.loops-- }()
	return c.action(action, continuation[R]{run: arrive}).run
}

// enter starts a run of the loop.
func (l *loop[R]) enter(m *machine[R], first stepFunc[R]) bool {
	if l.run == absent {
		return first(m)
	}
	outer := m.local[l.run]
	m.runs++
	m.local[l.run] = m.runs
	stop := first(m)
	m.local[l.run] = outer
	return stop
}

// round does the body once more.
func (l *loop[R]) round(m *machine[R]) bool {
	m.depth += l.size
	if m.depth > m.maxDepth {
		m.err = engine.Endless(m.rule, m.maxDepth)
		return true
	}
	stop := m.overBudget(1) || l.body(m)
	m.depth -= l.size
	return stop
}

// key hashes all that the rest of a move can see, with a loop's run and a number.
func (l *loop[R]) key(m *machine[R], n int) uint64 {
	key := core.Mix(uint64(m.local[l.run])<<24, uint64(n))
	state := uint64(uint16(m.here))<<48 | uint64(uint16(m.cursor))<<32 | uint64(uint16(m.heading))<<16
	if l.onlySteers {
		return core.Mix(key, state)
	}
	if l.ignoresVisited {
		m.regs[m.visited] = bitboard[R]{}
	}
	key ^= m.hashContents(bitset.WordsOf(m.regs[m.firstPiece:m.live]))
	for i, flag := range [...]bool{m.jumped, m.again, m.targetCaptured} {
		if flag {
			state |= 1 << i
		}
	}
	return m.route.Hash(core.Mix(key, state))
}

// visit records the state, and reports whether it is new to this run of the loop.
func (l *loop[R]) visit(m *machine[R], n int) bool {
	return l.run == absent || l.goesAhead && m.heading != core.NoDir && m.layout.Straight(m.heading) || m.states.add(l.key(m, n))
}

func (c *compiler[R]) repeat(a core.Repeat, then stepFunc[R]) stepFunc[R] {
	l := c.newLoop(a.Body, false)
	if c.onlySteers(a.Body) {
		return c.walkOn(l, a, then)
	}
	arrive := func(m *machine[R]) bool { return l.visit(m, 0) && (then(m) || l.round(m)) }
	l.body = c.body(a.Body, arrive)
	first := l.round
	if a.Optional {
		first = arrive
	}
	return func(m *machine[R]) bool { return l.enter(m, first) }
}

// walkOn is repeat for a body that only steers the cursor, in one way. It needs no recursion.
func (c *compiler[R]) walkOn(l *loop[R], a core.Repeat, then stepFunc[R]) stepFunc[R] {
	do := c.effects(a.Body)
	walk := func(m *machine[R]) bool {
		from, heading := m.cursor, m.heading
		for goesOn := a.Optional || do(m); goesOn && l.visit(m, 0); goesOn = do(m) {
			if m.overBudget(1) || then(m) {
				return true
			}
		}
		m.cursor, m.heading = from, heading
		return m.err != nil
	}
	if l.run == absent {
		return walk
	}
	return func(m *machine[R]) bool { return l.enter(m, walk) }
}

func (c *compiler[R]) times(a core.Times, then stepFunc[R]) stepFunc[R] {
	l, left := c.newLoop(a.Body, true), c.local()
	arrive := func(m *machine[R]) bool {
		n := m.local[left]
		if !l.visit(m, n) {
			return false
		}
		if n == 0 {
			return then(m)
		}
		m.local[left] = n - 1
		stop := l.round(m)
		m.local[left] = n
		return stop
	}
	l.body = c.body(a.Body, arrive)
	count := byHeading(c, a.N, c.number)
	return func(m *machine[R]) bool {
		n, ok := count[m.heading+1](m)
		if !ok || n < 0 {
			return false
		}
		outer := m.local[left]
		m.local[left] = n
		stop := l.enter(m, arrive)
		m.local[left] = outer
		return stop
	}
}

// chain is a depth-first search that visits each state as it opens and as it closes it.
// To meet a state that is still open is to have found a cycle.
func (c *compiler[R]) chain(a core.Chain, then stepFunc[R]) stepFunc[R] {
	const opened, closed = 0, 1
	l, wentOn := c.newLoop(a.Body, false), c.local()
	arrive := func(m *machine[R]) (stop bool) {
		if l.visit(m, opened) {
			m.local[wentOn] = 0
			stop = l.round(m) || m.local[wentOn] == 0 && then(m)
			if !stop {
				l.visit(m, closed)
			}
		} else if l.visit(m, closed) {
			m.err, stop = engine.Endless(m.rule, m.maxDepth), true
		}
		m.local[wentOn] = 1
		return stop
	}
	l.body = c.body(a.Body, arrive)
	first := l.round
	return func(m *machine[R]) bool { return l.enter(m, first) }
}

package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// loop is what the three kinds of loop share.
type loop[R rest] struct {
	body step[R]
	// size is what a round adds to the depth of a move.
	size int
	// run is the local that tells one run of the loop from another. It is
	// absent if the loop can neither circle nor reach a state twice, and so
	// need not remember its states.
	run int
}

func (c *compiler[R]) newLoop(body core.Action) *loop[R] {
	l := &loop[R]{run: absent, size: length(body)}
	if !plan.NeverRevisits(c.prog, c.layout, body) {
		l.run = c.local()
	}
	return l
}

// length bounds how many actions one way of doing an action is made of, if each
// loop in it makes one round.
func length(action core.Action) int {
	if _, flat := action.(core.While); flat {
		return 1
	}
	_, takesOne := action.(core.Choice)
	n := 0
	for _, child := range core.Children(action) {
		if part, ok := child.(core.Action); ok && takesOne {
			n = max(n, length(part))
		} else if ok {
			n += length(part)
		}
	}
	return n + 1
}

// enter starts a run of the loop.
func (l *loop[R]) enter(g *game[R], first step[R]) bool {
	if l.run == absent {
		return first(g)
	}
	outer := g.local[l.run]
	g.runs++
	g.local[l.run] = g.runs
	stop := first(g)
	g.local[l.run] = outer
	return stop
}

// round does the body once more.
func (l *loop[R]) round(g *game[R]) bool {
	if g.depth += l.size; g.depth > g.maxDepth {
		g.err = engine.Endless(g.rule, g.maxDepth)
		return true
	}
	stop := g.tired(1) || l.body(g)
	g.depth -= l.size
	return stop
}

// key hashes all that the rest of a move can see, with a loop's run and a number.
func (l *loop[R]) key(g *game[R], n int) uint64 {
	key := core.Mix(uint64(g.local[l.run]), uint64(n))
	key = hashNumbers(key^bitset.Hash(g.regs[g.firstPiece:g.live]), g.nums[g.changing:])
	state := uint64(uint16(g.here))<<48 | uint64(uint16(g.cursor))<<32 | uint64(uint16(g.heading))<<16
	for i, flag := range [...]bool{g.jumped, g.again, g.caught} {
		if flag {
			state |= 1 << i
		}
	}
	return g.route.Hash(core.Mix(key, state))
}

// repeated reports whether this run of the loop has been in this state.
func (l *loop[R]) repeated(g *game[R], n int) bool {
	return l.run != absent && !g.states.add(l.key(g, n))
}

func (c *compiler[R]) repeat(a core.Repeat, then step[R]) step[R] {
	l := c.newLoop(a.Body)
	arrive := func(g *game[R]) bool { return !l.repeated(g, 0) && (then(g) || l.round(g)) }
	l.body = c.sequel(a.Body, sequel[R]{run: arrive})
	first := l.round
	if a.Optional {
		first = arrive
	}
	return func(g *game[R]) bool { return l.enter(g, first) }
}

func (c *compiler[R]) times(a core.Times, then step[R]) step[R] {
	l, left := c.newLoop(a.Body), c.local()
	arrive := func(g *game[R]) bool {
		n := g.local[left]
		switch {
		case l.repeated(g, n):
			return false
		case n == 0:
			return then(g)
		}
		g.local[left] = n - 1
		stop := l.round(g)
		g.local[left] = n
		return stop
	}
	l.body = c.sequel(a.Body, sequel[R]{run: arrive})
	count := headed(c, plan.ReadsHeading(a.N), func(heading core.Dir) number[R] { return c.number(a.N, heading) })
	return func(g *game[R]) bool {
		n, ok := count[g.heading+1](g)
		if !ok || n < 0 {
			return false
		}
		outer := g.local[left]
		g.local[left] = n
		stop := l.enter(g, arrive)
		g.local[left] = outer
		return stop
	}
}

func (c *compiler[R]) chain(a core.Chain, then step[R]) step[R] {
	const opened, closed = 0, 1
	l, wentOn := c.newLoop(a.Body), c.local()
	arrive := func(g *game[R]) (stop bool) {
		switch {
		case !l.repeated(g, opened):
			g.local[wentOn] = 0
			if stop = l.round(g) || g.local[wentOn] == 0 && then(g); !stop {
				l.repeated(g, closed)
			}
		case !l.repeated(g, closed):
			g.err, stop = engine.Endless(g.rule, g.maxDepth), true
		}
		g.local[wentOn] = 1
		return stop
	}
	l.body = c.sequel(a.Body, sequel[R]{run: arrive})
	first := l.round
	return func(g *game[R]) bool { return l.enter(g, first) }
}

// while makes each round by stopping a search at its only way.
func (c *compiler[R]) while(a core.While) effect[R] {
	holds, body := c.test(a.Cond), c.sequel(a.Body, sequel[R]{run: func(*game[R]) bool { return true }})
	return func(g *game[R]) bool {
		depth := len(g.trail.frames)
		for holds[g.heading+1](g) {
			done := !g.tired(1) && body(g)
			if g.drop(&g.trail, depth); !done || g.err != nil {
				return false
			}
		}
		return true
	}
}

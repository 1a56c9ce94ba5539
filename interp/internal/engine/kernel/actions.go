package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// stepFunc is an action compiled together with all that follows it. It tries each
// way in turn, and leaves the position as it found it, unless it returns true:
// then the search has stopped, and the position is as it was at that moment.
type stepFunc[R rest] func(*machine[R]) (stop bool)

// continuation is what follows an action.
type continuation[R rest] struct {
	run stepFunc[R]
	// single says that run has exactly one way, and ends by counting it off
	// machine.skip. A choice before it can then count its options all at once.
	// That passes over the Else actions that end here, whose flags it must set.
	single bool
	flags  []int
}

// skipWay ends a search that wants only the way after machine.skip others.
func (m *machine[R]) skipWay() bool {
	m.skip--
	return m.skip < 0
}

// sequence compiles a sequence. A run of effects is undone as one.
func (c *compiler[R]) sequence(actions []core.Action, next continuation[R]) continuation[R] {
	for all := actions; len(actions) > 0; {
		first := len(actions)
		for first > 0 && isEffect(actions[first-1]) {
			first--
		}
		if first == len(actions) {
			first--
			next = continuation[R]{run: c.branching(plan.LookAhead(c.layout, all[first:]), next)}
		} else {
			next = c.undoable(actions[first:], next)
		}
		actions = actions[:first]
	}
	return next
}

func (c *compiler[R]) action(action core.Action, next continuation[R]) stepFunc[R] {
	if sequence, ok := action.(core.Sequence); ok {
		return c.sequence(sequence.Steps, next).run
	}
	return c.sequence([]core.Action{action}, next).run
}

// undoable compiles a run of effects, which saves the position on the trail first.
func (c *compiler[R]) undoable(effects []core.Action, next continuation[R]) continuation[R] {
	do, then := c.effects(effects...), next.run
	next.run = func(m *machine[R]) bool {
		m.save(&m.trail)
		if do(m) && then(m) {
			return true
		}
		m.restore(&m.trail)
		return false
	}
	// The plan lets a tail place a piece only where that is sure to succeed.
	next.single = next.single && !slices.ContainsFunc(effects, func(a core.Action) bool {
		return !core.Is[core.Put](a) && !plan.Deterministic(a)
	})
	return next
}

// branching compiles an action that is not an effect.
func (c *compiler[R]) branching(action core.Action, next continuation[R]) stepFunc[R] {
	then := next.run
	switch a := action.(type) {
	case core.Sequence:
		return c.sequence(a.Steps, next).run
	case core.Choice:
		return c.choice(a, next)
	case core.Else:
		return c.orElse(a, next)
	case core.If:
		holds, body := byHeading(c, a.Cond, c.cond), c.action(a.Then, next)
		return func(m *machine[R]) bool {
			if holds[m.heading+1](m) {
				return body(m)
			}
			return then(m)
		}
	case core.Check:
		holds := byHeading(c, a.Cond, c.cond)
		return func(m *machine[R]) bool { return holds[m.heading+1](m) && then(m) }
	case core.Face:
		return c.face(a.Dirs, then)
	case core.Go:
		return c.goAlong(a, then)
	case core.Pick:
		return c.pick(a, next)
	case core.Repeat:
		return c.repeat(a, then)
	case core.Times:
		return c.times(a, then)
	case core.Chain:
		return c.chain(a, then)
	default:
		panic(missingCase(action))
	}
}

// byHeading compiles a node for every heading if it depends on it, and otherwise once.
// The result is indexed by the heading plus one.
func byHeading[R rest, N core.Node, T any](c *compiler[R], n N, compile func(N, core.Dir) T) []T {
	versions := slices.Repeat([]T{compile(n, core.NoDir)}, len(c.prog.Board.Directions)+1)
	if plan.ReadsHeading(n) {
		for dir := range c.prog.Board.Directions {
			versions[dir+1] = compile(n, core.Dir(dir))
		}
	}
	return versions
}

// dirsByHeading resolves some directions for every heading, indexed as by byHeading.
func (c *compiler[R]) dirsByHeading(dirs core.Directions) [][]core.Dir {
	return xslices.Tabulate(len(c.prog.Board.Directions)+1, func(i int) []core.Dir { return c.dirs(dirs, core.Dir(i-1)) })
}

// local returns a new entry of machine.local.
func (c *compiler[R]) local() int {
	c.locals++
	return c.locals - 1
}

func (c *compiler[R]) choice(a core.Choice, next continuation[R]) stepFunc[R] {
	options := xslices.Map(a.Options, func(option core.Action) stepFunc[R] { return c.action(option, next) })
	return func(m *machine[R]) bool {
		return m.overBudget(len(options)) || slices.ContainsFunc(options, func(option stepFunc[R]) bool { return option(m) })
	}
}

// orElse sets its flag after what follows has run, since that may be another
// round of a loop that uses the same flag.
func (c *compiler[R]) orElse(a core.Else, next continuation[R]) stepFunc[R] {
	flag := c.local()
	first := c.action(a.First, continuation[R]{
		run: func(m *machine[R]) bool {
			stop := next.run(m)
			m.local[flag] = 1
			return stop
		},
		single: next.single, flags: append(slices.Clip(next.flags), flag),
	})
	second := c.action(a.Second, next)
	return func(m *machine[R]) bool {
		m.local[flag] = 0
		return first(m) || m.local[flag] == 0 && second(m)
	}
}

func (c *compiler[R]) face(dirs core.Directions, then stepFunc[R]) stepFunc[R] {
	headings := c.dirsByHeading(dirs)
	return func(m *machine[R]) bool {
		before := m.heading
		for _, m.heading = range headings[before+1] {
			if m.overBudget(1) || then(m) {
				return true
			}
		}
		m.heading = before
		return false
	}
}

func (c *compiler[R]) goAlong(a core.Go, then stepFunc[R]) stepFunc[R] {
	headings := c.dirsByHeading(a.Dirs)
	links := make([][]bitboard[R], len(c.prog.Board.Directions))
	for _, dirs := range headings {
		for _, dir := range dirs {
			if links[dir] == nil {
				links[dir] = c.adjacency(dir).Neighbours
			}
		}
	}
	patterns := byHeading(c, a.To, c.pattern)
	to := byHeading(c, a.To, func(to core.Set, heading core.Dir) filterFunc[R] {
		if patterns[heading+1] != nil {
			return nil
		}
		return c.filter(to, heading)
	})
	return func(m *machine[R]) bool {
		from, before := m.cursor, m.heading
		if from == absent {
			return false
		}
		for _, dir := range headings[before+1] {
			ends := links[dir][from]
			if p := patterns[dir+1]; p != nil {
				ends = p.in(m.regs, ends)
			} else {
				m.cursor = from
				ends = to[dir+1](m, ends)
			}
			for ; !ends.Empty(); ends = ends.Others() {
				m.cursor, m.heading = ends.First(), dir
				if m.overBudget(1) || then(m) {
					return true
				}
			}
		}
		m.cursor, m.heading = from, before
		return false
	}
}

func (c *compiler[R]) pick(a core.Pick, next continuation[R]) stepFunc[R] {
	from := byHeading(c, a.From, c.set)
	if next.single {
		return func(m *machine[R]) bool {
			options := from[m.heading+1](m)
			if n := options.Count(); m.skip >= n {
				m.skip -= n
				for _, flag := range next.flags {
					m.local[flag] |= min(n, 1)
				}
				return false
			}
			m.cursor, m.skip = options.Nth(m.skip), 0
			return next.run(m)
		}
	}
	return func(m *machine[R]) bool {
		before := m.cursor
		for left := from[m.heading+1](m); !left.Empty(); left = left.Others() {
			m.cursor = left.First()
			if m.overBudget(1) || next.run(m) {
				return true
			}
		}
		m.cursor = before
		return false
	}
}

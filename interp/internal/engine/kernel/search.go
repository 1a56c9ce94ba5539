package kernel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// step is an action compiled together with all that follows it. It tries each
// way in turn, and leaves the position as it found it, unless it returns true:
// then the search has stopped, and the position is as it was at that moment.
type step[R rest] func(*game[R]) (stop bool)

// sequel is what follows an action.
type sequel[R rest] struct {
	run step[R]
	// single says that run has exactly one way, and ends by counting it off
	// game.skip. A choice before it can then count its options all at once.
	// That passes over the Else actions that end here, whose flags it must set.
	single bool
	flags  []int
}

// countOff ends a search that wants only the way after game.skip others.
func (g *game[R]) countOff() bool {
	g.skip--
	return g.skip < 0
}

// steps compiles a sequence. A run of effects is undone as one.
func (c *compiler[R]) steps(actions []core.Action, next sequel[R]) sequel[R] {
	for all := actions; len(actions) > 0; {
		first := len(actions)
		for first > 0 && isEffect(actions[first-1]) {
			first--
		}
		if first == len(actions) {
			first--
			next = sequel[R]{run: c.step(plan.LookAhead(c.layout, all[first:]), next)}
		} else {
			next = c.undoable(actions[first:], next)
		}
		actions = actions[:first]
	}
	return next
}

func (c *compiler[R]) sequel(action core.Action, next sequel[R]) step[R] {
	if sequence, ok := action.(core.Sequence); ok {
		return c.steps(sequence.Steps, next).run
	}
	return c.steps([]core.Action{action}, next).run
}

func (c *compiler[R]) undoable(effects []core.Action, next sequel[R]) sequel[R] {
	do, then := c.effects(effects...), next.run
	next.run = func(g *game[R]) bool {
		g.save(&g.trail)
		if do(g) && then(g) {
			return true
		}
		g.restore(&g.trail)
		return false
	}
	// The plan lets a tail place a piece only where that is sure to succeed.
	next.single = next.single && !slices.ContainsFunc(effects, func(a core.Action) bool {
		_, puts := a.(core.Put)
		return !puts && !plan.Deterministic(a)
	})
	return next
}

func (c *compiler[R]) step(action core.Action, next sequel[R]) step[R] {
	then := next.run
	switch a := action.(type) {
	case core.Sequence:
		return c.sequel(a, next)
	case core.Choice:
		return c.choice(a, next)
	case core.Else:
		return c.otherwise(a, next)
	case core.If:
		holds, body := c.test(a.Cond), c.sequel(a.Then, next)
		return func(g *game[R]) bool {
			if holds[g.heading+1](g) {
				return body(g)
			}
			return then(g)
		}
	case core.Check:
		holds := c.test(a.Cond)
		return func(g *game[R]) bool { return holds[g.heading+1](g) && then(g) }
	case core.Face:
		return c.face(a.Dirs, then)
	case core.Go:
		return c.follow(a, then)
	case core.Pick:
		return c.pick(a, next)
	case core.Repeat:
		return c.repeat(a, then)
	case core.Times:
		return c.times(a, then)
	case core.Chain:
		return c.chain(a, then)
	}
	panic(fmt.Sprintf("kernel: unknown action %T", action))
}

func (c *compiler[R]) test(e core.Cond) []cond[R] {
	return headed(c, plan.ReadsHeading(e), func(heading core.Dir) cond[R] { return c.cond(e, heading) })
}

func (c *compiler[R]) headings(ways core.Directions) [][]core.Dir {
	return headed(c, true, func(heading core.Dir) []core.Dir { return c.dirs(ways, heading) })
}

// local returns a new entry of game.locals.
func (c *compiler[R]) local() int {
	c.locals++
	return c.locals - 1
}

// tired counts some work, and stops a search that has done too much.
func (g *game[R]) tired(work int) bool {
	if g.effort += work * g.weight; g.effort > engine.MaxEffort && g.err == nil {
		g.refuseEffort()
	}
	return g.err != nil
}

func (g *game[R]) refuseEffort() { g.err = engine.OverBudget(cmp.Or(g.rule, firstRule(g.prog))) }

func (c *compiler[R]) choice(a core.Choice, next sequel[R]) step[R] {
	var options []step[R]
	for _, option := range a.Options {
		options = append(options, c.sequel(option, next))
	}
	return func(g *game[R]) bool {
		return g.tired(len(options)) || slices.ContainsFunc(options, func(option step[R]) bool { return option(g) })
	}
}

// otherwise sets its flag after what follows has run, since that may be another
// round of a loop that uses the same flag.
func (c *compiler[R]) otherwise(a core.Else, next sequel[R]) step[R] {
	flag := c.local()
	first := c.sequel(a.First, sequel[R]{
		run: func(g *game[R]) bool {
			stop := next.run(g)
			g.local[flag] = 1
			return stop
		},
		single: next.single, flags: append(slices.Clip(next.flags), flag),
	})
	second := c.sequel(a.Second, next)
	return func(g *game[R]) bool {
		g.local[flag] = 0
		return first(g) || g.local[flag] == 0 && second(g)
	}
}

func (c *compiler[R]) face(ways core.Directions, then step[R]) step[R] {
	headings := c.headings(ways)
	return func(g *game[R]) bool {
		before := g.heading
		for _, g.heading = range headings[before+1] {
			if g.tired(1) || then(g) {
				return true
			}
		}
		g.heading = before
		return false
	}
}

func (c *compiler[R]) follow(a core.Go, then step[R]) step[R] {
	headings := c.headings(a.Dirs)
	links := make([][]set[R], len(c.prog.Board.Directions))
	for _, dirs := range headings {
		for _, dir := range dirs {
			if links[dir] == nil {
				links[dir] = c.shifter(dir).neighbours
			}
		}
	}
	reads := plan.ReadsHeading(a.To)
	patterns := headed(c, reads, func(heading core.Dir) pattern[R] { return c.pattern(a.To, heading) })
	to := headed(c, reads, func(heading core.Dir) filter[R] {
		if patterns[heading+1] != nil {
			return nil
		}
		return c.among(a.To, heading)
	})
	return func(g *game[R]) bool {
		from, before := g.cursor, g.heading
		if from == absent {
			return false
		}
		for _, dir := range headings[before+1] {
			ends := links[dir][from]
			if p := patterns[dir+1]; p != nil {
				ends = p.in(g.regs, ends)
			} else {
				g.cursor = from
				ends = to[dir+1](g, ends)
			}
			for ; !ends.Empty(); ends = ends.Others() {
				if g.cursor, g.heading = ends.First(), dir; g.tired(1) || then(g) {
					return true
				}
			}
		}
		g.cursor, g.heading = from, before
		return false
	}
}

func (c *compiler[R]) pick(a core.Pick, next sequel[R]) step[R] {
	from := headed(c, plan.ReadsHeading(a.From), func(heading core.Dir) cells[R] { return c.set(a.From, heading) })
	if next.single {
		return func(g *game[R]) bool {
			options := from[g.heading+1](g)
			if n := options.Count(); g.skip >= n {
				g.skip -= n
				for _, flag := range next.flags {
					g.local[flag] |= min(n, 1)
				}
				return false
			}
			g.cursor, g.skip = options.Nth(g.skip), 0
			return next.run(g)
		}
	}
	return func(g *game[R]) bool {
		before := g.cursor
		for left := from[g.heading+1](g); !left.Empty(); left = left.Others() {
			if g.cursor = left.First(); g.tired(1) || next.run(g) {
				return true
			}
		}
		g.cursor = before
		return false
	}
}

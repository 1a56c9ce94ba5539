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
	plan.Outlook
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

// sequence compiles a sequence. From an action that writes, those with at most one way are
// done in place, and undone as one.
func (c *compiler[R]) sequence(steps []core.Action, next continuation[R]) continuation[R] {
	if len(steps) == 0 {
		return next
	}
	if c.writesInPlace(steps[0]) {
		n := 1
		for n < len(steps) && c.neverForks(steps[n]) {
			n++
		}
		return c.undoable(steps[:n], c.sequence(steps[n:], next))
	}
	if walk := plan.Walk(c.prog, c.layout, steps); walk != nil && next.IgnoresHeading() {
		if rest := steps[len(walk):]; !plan.ReadsHeading(core.Sequence{Steps: rest}) {
			return c.walk(walk, c.sequence(rest, next).asBlock())
		}
	}
	ways := c.ways.OfFirst(steps)
	next = c.sequence(steps[1:], next)
	// A Choice makes a block of each option, and a Pick counts on being followed by one.
	if ways > 1 && !core.Is[core.Choice](steps[0]) || core.Is[core.Pick](steps[0]) {
		next = next.asBlock()
	}
	run := c.branching(plan.LookAhead(c.layout, steps), next)
	return continuation[R]{run: probed(c, steps[0].Source(), run), Outlook: next.Before(steps[0], ways)}
}

// writesInPlace reports whether an action has at most one way, and does more than steer the cursor.
func (c *compiler[R]) writesInPlace(action core.Action) bool {
	steers := plan.Steers
	if core.Is[core.Pick](action) {
		steers |= core.WritesLabel
	}
	return core.Is[core.While](action) || core.EffectsOf(action).Has(core.Writes&^steers) && c.neverForks(action)
}

// onlySteers reports whether an action has at most one way, and does no more than steer the cursor.
func (c *compiler[R]) onlySteers(action core.Action) bool {
	return plan.OnlySteers(action) && c.neverForks(action)
}

func (c *compiler[R]) action(action core.Action, next continuation[R]) continuation[R] {
	return c.sequence(core.Flatten(action), next)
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
	for _, effect := range slices.Backward(effects) {
		next.Outlook = next.Before(effect, 1)
	}
	next.single = next.single && !slices.ContainsFunc(effects, func(a core.Action) bool {
		return (!core.Is[core.Put](a) || !c.putsSucceed) && !plan.Deterministic(a)
	})
	return next
}

// branching compiles an action that steers the cursor, or arranges others.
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
		return ifElse(anyHeading(c, a.Cond, c.cond), c.branch(a.Then, next).run, then)
	case core.Check:
		holds := anyHeading(c, a.Cond, c.cond)
		return func(m *machine[R]) bool { return holds(m) && then(m) }
	case core.Face:
		return c.face(a.Dirs, then)
	case core.Go:
		return c.goAlong(a, then)
	case core.Pick:
		return c.pick(anyHeading(c, a.From, c.set), a.Labels, next)
	case core.Repeat:
		return c.repeat(a, then)
	case core.Times:
		if c.onlySteers(a) {
			return c.steering(a, then)
		}
		return c.times(a, then)
	case core.Chain:
		return c.chain(a, then)
	default:
		panic(missingCase(action))
	}
}

func ifElse[R rest](holds condFunc[R], then, otherwise stepFunc[R]) stepFunc[R] {
	return func(m *machine[R]) bool {
		if holds(m) {
			return then(m)
		}
		return otherwise(m)
	}
}

// local returns a new entry of machine.local.
func (c *compiler[R]) local() int {
	c.locals++
	return c.locals - 1
}

func (c *compiler[R]) choice(a core.Choice, next continuation[R]) stepFunc[R] {
	if cond, then, otherwise, ok := plan.AsIfElse(a); ok {
		return ifElse(anyHeading(c, cond, c.cond), c.branch(then, next).run, c.branch(otherwise, next).run)
	}
	options := xslices.Map(a.Options, func(option core.Action) stepFunc[R] { return c.branch(option, next).asBlock().run })
	return func(m *machine[R]) bool {
		return m.overBudget(len(options)) || slices.ContainsFunc(options, func(option stepFunc[R]) bool { return option(m) })
	}
}

// orElse sets its flag after what follows has run, since that may be another
// round of a loop that uses the same flag.
func (c *compiler[R]) orElse(a core.Else, next continuation[R]) stepFunc[R] {
	flag := c.local()
	first := c.branch(a.First, continuation[R]{
		run: func(m *machine[R]) bool {
			stop := next.run(m)
			m.local[flag] = 1
			return stop
		},
		single: next.single, flags: append(slices.Clip(next.flags), flag),
	}).run
	second := c.branch(a.Second, next).run
	return func(m *machine[R]) bool {
		m.local[flag] = 0
		return first(m) || m.local[flag] == 0 && second(m)
	}
}

// unless compiles a step that is taken only where an action cannot be done.
func (c *compiler[R]) unless(action core.Action, then stepFunc[R]) stepFunc[R] {
	first := c.action(action, continuation[R]{run: stay[R]}).run
	return func(m *machine[R]) bool {
		depth, before := m.trail.depth, m.frame
		if !first(m) {
			return then(m)
		}
		if m.trail.depth > depth {
			m.restoreTo(&m.trail, depth)
		}
		m.frame = before
		return m.err != nil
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

//go:noinline
func (c *compiler[R]) pick(from setFunc[R], labels bool, next continuation[R]) stepFunc[R] {
	then := next.run
	if next.single {
		return func(m *machine[R]) bool {
			options := from(m)
			if n := options.Count(); m.skip >= n {
				m.skip -= n
				for _, flag := range next.flags {
					m.local[flag] |= min(n, 1)
				}
				return false
			}
			m.cursor, m.skip = options.Nth(m.skip), 0
			if labels {
				m.labelCell(m.cursor)
			}
			return then(m)
		}
	}
	if labels {
		then = func(m *machine[R]) bool {
			route := m.route
			m.labelCell(m.cursor)
			if next.run(m) {
				return true
			}
			m.route = route
			return false
		}
	}
	return func(m *machine[R]) bool {
		before, left := m.cursor, from(m)
		if m.purpose >= toDraw {
			left = m.narrow(left, labels, &next)
		}
		for ; !left.Empty(); left = left.Others() {
			m.cursor = left.First()
			if m.overBudget(1) || then(m) {
				return true
			}
		}
		m.cursor = before
		return false
	}
}

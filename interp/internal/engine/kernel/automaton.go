package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// automaton is a plan.Walk as a graph: the product of its steps with the board's links. All
// that depends only on the board's shape is settled as it is built, so to find where the walk can
// end is a breadth-first search that tests one bit at each state.
type automaton[R rest] struct {
	// states begins with one for each bit at which the walk may start.
	states []state
	// targets are the sets that its Go actions lead to.
	targets []setFunc[R]
}

// state is the cursor's arrival on a bit, if that is in a target.
type state struct {
	bit, target int32
	ends        bool
	next        []int32
}

// traversal is the working storage of a search of an automaton.
type traversal struct {
	// seen has, for each state, the last of the searches that met it.
	seen     []uint64
	searches uint64
	pending  []int32
}

// expansion adds to a state all that some steps reach from a place before they follow a link,
// which is their ε-closure.
type expansion func(into int32, at place)

type place struct {
	bit     int
	heading core.Dir
}

// walk compiles a plan.Walk as a pick among the cells where it can end.
func (c *compiler[R]) walk(steps []core.Action, next continuation[R]) continuation[R] {
	run := c.pick(c.automaton(steps).ends, false, next)
	return continuation[R]{run: probed(c, steps[0].Source(), run), Outlook: next.Before(core.Sequence{Steps: steps}, plan.Unbounded)}
}

func (c *compiler[R]) automaton(walk []core.Action) *automaton[R] {
	a := &automaton[R]{states: make([]state, len(c.layout.Cell))}
	expand := c.expansion(a, core.Sequence{Steps: walk}, func(into int32, _ place) { a.states[into].ends = true })
	for _, bit := range c.layout.Bit {
		a.states[bit].bit = int32(bit)
		expand(int32(bit), place{bit, core.NoDir})
	}
	c.stateCount = max(c.stateCount, len(a.states))
	return a
}

func (c *compiler[R]) expansion(a *automaton[R], action core.Action, next expansion) expansion {
	switch e := action.(type) {
	case core.Sequence:
		for _, step := range slices.Backward(e.Steps) {
			next = c.expansion(a, step, next)
		}
		return next
	case core.Choice:
		options := xslices.Map(e.Options, func(option core.Action) expansion { return c.expansion(a, option, next) })
		return func(into int32, at place) {
			for _, option := range options {
				option(into, at)
			}
		}
	case core.Face:
		dirs := c.dirsByHeading(e.Dirs)
		return once(func(into int32, at place) {
			for _, dir := range dirs[at.heading+1] {
				next(into, place{at.bit, dir})
			}
		})
	case core.Check:
		holds, m := tabulated(c, func() condFunc[R] { return anyHeading(c, e.Cond, c.cond) })
		return once(func(into int32, at place) {
			m.cursor, m.heading, m.effort = at.bit, at.heading, 0
			if holds(m) {
				next(into, at)
			}
		})
	case core.Go:
		return c.transitions(a, e, next)
	case core.Repeat:
		var body expansion
		arrive := once(func(into int32, at place) { next(into, at); body(into, at) })
		body = c.expansion(a, e.Body, arrive)
		if e.Optional {
			return arrive
		}
		return body
	default:
		panic(missingCase(action))
	}
}

// once keeps an expansion from being made twice, so that a loop which follows no link ends.
func once(expand expansion) expansion {
	type call struct {
		into int32
		at   place
	}
	made := map[call]bool{}
	return func(into int32, at place) {
		if !made[call{into, at}] {
			made[call{into, at}] = true
			expand(into, at)
		}
	}
}

// transitions expands a Go, with a state for each place that it leads to.
func (c *compiler[R]) transitions(a *automaton[R], e core.Go, next expansion) expansion {
	target, dirs, states := int32(len(a.targets)), c.dirsByHeading(e.Dirs), map[place]int32{}
	a.targets = append(a.targets, c.set(e.To, core.NoDir))
	return func(into int32, at place) {
		for _, dir := range dirs[at.heading+1] {
			for _, cell := range c.prog.Board.Directions[dir].Links[c.layout.Cell[at.bit]] {
				to := place{c.layout.Bit[cell], dir}
				if _, known := states[to]; !known {
					states[to], a.states = int32(len(a.states)), append(a.states, state{bit: int32(to.bit), target: target})
					next(states[to], to)
				}
				a.states[into].next = append(a.states[into].next, states[to])
			}
		}
	}
}

// ends returns the cells where the walk from the cursor can end.
func (a *automaton[R]) ends(m *machine[R]) (ends bitboard[R]) {
	if m.cursor == absent {
		return ends
	}
	var targets [plan.MaxWalkLinks]bitboard[R]
	for i, target := range a.targets {
		targets[i] = target(m)
	}
	m.searches++
	pending := m.pending[:1]
	pending[0] = int32(m.cursor)
	for i := 0; i < len(pending); i++ {
		s := &a.states[pending[i]]
		if s.ends {
			ends.Assign(int(s.bit), true)
		}
		for _, id := range s.next {
			if to := &a.states[id]; targets[to.target].Holds(int(to.bit)) && m.seen[id] != m.searches {
				m.seen[id], pending = m.searches, append(pending, id)
			}
		}
	}
	m.overBudget(len(pending) / wordsPerAction)
	return ends
}

package pattern

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// rest does what remains of a move.
type rest func(state)

// tracer does a line on a board whose contents are unknown.
type tracer struct {
	*core.Line
	do rest
	// origins and visits say that the line or a ban asks where the move began, and
	// where it has been. If none does, states forget it, and more of them are alike.
	origins, visits bool
}

// tracerOf returns the tracer of one of the mover's lines.
func (c *compiler) tracerOf(line *core.Line) *tracer {
	if t := c.tracers[line]; t != nil {
		return t
	}
	if line.Longest {
		c.refuse("only the longest captures are legal")
	}
	t := &tracer{Line: line, do: c.action(line.Action, c.finish)}
	readers := []core.Node{line.Action}
	for _, ban := range c.Program.Players[c.phase.Turn].Bans {
		readers = append(readers, ban.When)
	}
	t.origins = slices.ContainsFunc(readers, core.Contains[core.Origin])
	t.visits = slices.ContainsFunc(readers, core.Contains[core.Visited])
	c.tracers[line] = t
	return t
}

// trace adds the steps of a piece's line to a stage.
func (c *compiler) trace(piece Content, line *core.Line, stage *Stage) {
	c.line = c.tracerOf(line)
	clear(c.met)
	if line.FromHand {
		if s := c.begin(stage); s.material.Hand[piece] > 0 {
			c.line.do(s)
		}
		return
	}
	for cell := range c.Cells().All() {
		s := c.begin(stage)
		if !c.suppose(cell, piece, &s) {
			continue
		}
		if s.here, s.cursor = cell, cell; c.line.origins {
			s.origin = cell
		}
		if c.line.visits {
			s.visited = Only(cell)
		}
		c.line.do(s)
	}
}

// action returns the function that goes on after each way of doing an action.
func (c *compiler) action(action core.Action, then rest) rest {
	do := c.arrange(action, then)
	return func(s state) {
		if c.depth++; c.working() {
			do(s)
		}
		c.depth--
	}
}

// arrange is action, without the count of the work.
func (c *compiler) arrange(action core.Action, then rest) rest {
	switch a := action.(type) {
	case core.Sequence:
		for _, step := range slices.Backward(a.Steps) {
			then = c.action(step, then)
		}
		return then
	case core.Choice:
		return c.choice(a, then)
	case core.Else:
		return c.otherwise(a.First, then, c.action(a.Second, then))
	case core.If:
		return c.fork(a.Cond, c.action(a.Then, then), then)
	case core.Check:
		return c.fork(a.Cond, then, func(state) {})
	case core.Repeat:
		return c.repeat(a, then)
	case core.Times:
		return c.times(a, then)
	case core.While:
		return c.while(a, then)
	case core.Chain:
		return c.chain(a, then)
	}
	return func(s state) { c.steer(action, s, then) }
}

func (c *compiler) choice(a core.Choice, then rest) rest {
	var options []rest
	for _, option := range a.Options {
		options = append(options, c.action(option, then))
	}
	return func(s state) {
		for _, option := range options {
			option(s)
		}
	}
}

// otherwise does an action and goes on by then or, where the action cannot be
// done at all, by failing.
func (c *compiler) otherwise(action core.Action, then, failing rest) rest {
	try := c.action(action, func(s state) {
		s.frame.done, s.frame = c.or(s.frame.done, s.guard), s.frame.outer
		then(s)
	})
	return func(s state) {
		trial := s
		trial.frame = &frame{outer: s.frame}
		try(trial)
		c.when(c.not(trial.frame.done), s, failing)
	}
}

func (c *compiler) fork(cond core.Cond, yes, no rest) rest {
	return func(s state) {
		holds := c.holds(cond, &s)
		c.when(holds, s, yes)
		c.when(c.not(holds), s, no)
	}
}

// steer does the actions that move the cursor.
func (c *compiler) steer(action core.Action, s state, then rest) {
	switch a := action.(type) {
	case core.Face:
		for _, s.heading = range c.dirs(a.Dirs, &s) {
			then(s)
		}
	case core.Go:
		c.follow(a, s, then)
	case core.Pick:
		for cell, member := range c.all(a.From, &s) {
			s.cursor = core.Cell(cell)
			c.when(member, s, then)
		}
	default:
		c.effect(action, s, then)
	}
}

func (c *compiler) follow(a core.Go, s state, then rest) {
	if s.cursor == core.NoCell {
		return
	}
	for _, s.heading = range c.dirs(a.Dirs, &s) {
		for _, cell := range c.Program.Board.Directions[s.heading].Links[s.cursor] {
			next := s
			next.cursor = cell
			c.when(c.has(a.To, cell, &s), next, then)
		}
	}
}

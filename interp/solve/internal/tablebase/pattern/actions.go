package pattern

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// cont is a continuation: it executes what remains of a move.
type cont func(state)

// compiledLine is a line, ready to be executed symbolically.
type compiledLine struct {
	*core.Line
	run cont
	// reads is the effects of the line and the bans. States forget the origin and the
	// visited cells unless those are read, so that more states are equal.
	reads core.Effects
}

// compileLine returns the compiled form of one of the mover's lines.
func (c *compiler) compileLine(line *core.Line) *compiledLine {
	if compiled := c.lines[line]; compiled != nil {
		return compiled
	}
	if line.Longest {
		c.refuse("only the longest captures are legal")
	}
	compiled := &compiledLine{Line: line, run: c.action(line.Action, c.finish), reads: core.EffectsOf(line.Action)}
	for _, ban := range c.Program.Players[c.phase.Turn].Bans {
		compiled.reads |= core.EffectsOf(ban.When)
	}
	c.lines[line] = compiled
	return compiled
}

// execute adds the steps of a piece's line to a segment.
func (c *compiler) execute(piece Content, line *core.Line, segment *Segment) {
	c.line = c.compileLine(line)
	clear(c.loopStates)
	if line.FromHand {
		if s := c.newState(segment); s.material.Hand[piece] > 0 {
			c.line.run(s)
		}
		return
	}
	for cell := range c.Cells().All() {
		s := c.newState(segment)
		if !c.assumeContent(cell, piece, &s) {
			continue
		}
		s.here, s.cursor = cell, cell
		if c.line.reads.Has(core.ReadsOrigin) {
			s.origin = cell
		}
		if c.line.reads.Has(core.ReadsVisited) {
			s.visited = Only(cell)
		}
		c.line.run(s)
	}
}

// action compiles an action, given the continuation to call after each way of doing it.
func (c *compiler) action(action core.Action, then cont) cont {
	do := c.controlFlow(action, then)
	return func(s state) {
		c.depth++
		if c.tick() {
			do(s)
		}
		c.depth--
	}
}

// controlFlow compiles the actions that arrange others, and hands on the rest.
func (c *compiler) controlFlow(action core.Action, then cont) cont {
	switch a := action.(type) {
	case core.Sequence:
		for _, step := range slices.Backward(a.Steps) {
			then = c.action(step, then)
		}
		return then
	case core.Choice:
		return c.choice(a, then)
	case core.Else:
		return c.orElse(a.First, then, c.action(a.Second, then))
	case core.If:
		return c.ifElse(a.Cond, c.action(a.Then, then), then)
	case core.Check:
		return c.ifElse(a.Cond, then, func(state) {})
	case core.Repeat:
		return c.repeat(a, then)
	case core.Times:
		return c.times(a, then)
	case core.While:
		return c.while(a, then)
	case core.Chain:
		return c.chain(a, then)
	default:
		return func(s state) { c.cursorAction(action, s, then) }
	}
}

func (c *compiler) choice(a core.Choice, then cont) cont {
	options := xslices.Map(a.Options, func(option core.Action) cont { return c.action(option, then) })
	return func(s state) {
		for _, option := range options {
			option(s)
		}
	}
}

// orElse compiles an action that continues by then or, on the boards where it cannot
// be done at all, by failing.
func (c *compiler) orElse(action core.Action, then, failing cont) cont {
	try := c.action(action, func(s state) {
		s.frame.succeeded, s.frame = c.or(s.frame.succeeded, s.guard), s.frame.outer
		then(s)
	})
	return func(s state) {
		trial := s
		trial.frame = &frame{outer: s.frame}
		try(trial)
		c.when(c.not(trial.frame.succeeded), s, failing)
	}
}

func (c *compiler) ifElse(cond core.Cond, yes, no cont) cont {
	return func(s state) {
		holds := c.cond(cond, &s)
		c.when(holds, s, yes)
		c.when(c.not(holds), s, no)
	}
}

// cursorAction executes the actions that move the cursor, and hands on the rest.
func (c *compiler) cursorAction(action core.Action, s state, then cont) {
	switch a := action.(type) {
	case core.Face:
		for _, s.heading = range c.dirs(a.Dirs, &s) {
			then(s)
		}
	case core.Go:
		c.follow(a, s, then)
	case core.Pick:
		s.countsAsMove = s.countsAsMove || a.Labels
		for cell, member := range c.set(a.From, &s) {
			s.cursor = core.Cell(cell)
			c.when(member, s, then)
		}
	default:
		c.effect(action, s, then)
	}
}

func (c *compiler) follow(a core.Go, s state, then cont) {
	if s.cursor == core.NoCell {
		return
	}
	for _, s.heading = range c.dirs(a.Dirs, &s) {
		for _, cell := range c.Program.Board.Directions[s.heading].Links[s.cursor] {
			next := s
			next.cursor = cell
			c.when(c.member(a.To, cell, &s), next, then)
		}
	}
}

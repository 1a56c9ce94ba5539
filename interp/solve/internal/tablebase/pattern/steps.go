package pattern

import "github.com/roka-games/roka/internal/core"

// finish ends a move, unless it changes nothing or is banned.
func (c *compiler) finish(s state) {
	taken := s.taken
	s.taken, s.heading, s.last = 0, core.NoDir, c.phase.Turn
	c.eachPiece(c.region(func(cell core.Cell) Node { return truth(taken.Has(cell)) }), s, c.remove, func(s state) {
		if s.was == s.now && s.material == s.opening && !s.again && !s.eventful {
			return
		}
		banned := Never
		for _, ban := range c.Program.Players[s.last].Bans {
			banned = c.or(banned, c.holds(ban.When, &s))
		}
		if c.assume(c.not(banned), &s) {
			c.arrive(&s, c.line.Priority)
		}
	})
}

// arrive adds the step that hands the turn on.
func (c *compiler) arrive(s *state, priority core.Priority) {
	at := situation{material: s.material, turn: c.Program.After(c.phase.Turn, 0), last: c.phase.Turn}
	if s.again {
		at.turn = at.last
	}
	step := c.step(s, priority)
	step.To = c.phaseOf(at)
	s.stage.Steps = append(s.stage.Steps, step)
}

// step returns what a state has assumed and done in its stage.
func (c *compiler) step(s *state, priority core.Priority) Step {
	step, known := c.guards[s.guard]
	if !known {
		step.Shape, step.Guard = c.split(s.guard)
		c.guards[s.guard] = step
	}
	c.steps++
	step.Change, step.Priority = s.was.Xor(s.now), priority
	return step
}

// staged returns a function that does the rest of a move. Where the material has
// changed, it first ends the step and begins a new stage, which forgets how the
// move came there and so serves all the moves that do.
func (c *compiler) staged(then rest) rest {
	stages, finished := map[state]*Stage{}, map[*Stage]bool{}
	return func(s state) {
		if s.material == s.opening || s.frame != nil || s.slots != nil {
			then(s)
			return
		}
		step, next := c.step(&s, c.line.Priority), c.afresh(s)
		if step.Then = stages[next]; step.Then == nil {
			step.Then = &Stage{}
			stages[next], next.stage = step.Then, step.Then
			then(next)
			finished[step.Then] = true
		}
		if !finished[step.Then] {
			c.refuse(materialReturns)
		}
		s.stage.Steps = append(s.stage.Steps, step)
	}
}

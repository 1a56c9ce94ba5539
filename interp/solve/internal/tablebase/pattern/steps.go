package pattern

import "github.com/roka-games/roka/internal/core"

// finish ends a move, unless it changes nothing or is banned.
func (c *compiler) finish(s state) {
	taken := s.taken
	s.taken, s.heading, s.last = 0, core.NoDir, c.phase.Turn
	c.eachPiece(c.buildSet(func(cell core.Cell) Diagram { return truth(taken.Has(cell)) }), s, c.remove, func(s state) {
		if s.before == s.after && s.material == s.startMaterial && !s.again && !s.countsAsMove {
			return
		}
		banned := False
		for _, ban := range c.Program.Players[s.last].Bans {
			banned = c.or(banned, c.cond(ban.When, &s))
		}
		c.when(c.not(banned), s, func(s state) { c.endTurn(&s, c.line.Priority) })
	})
}

// endTurn adds the step that hands the turn on.
func (c *compiler) endTurn(s *state, priority core.Priority) {
	key := phaseKey{material: s.material, turn: c.Program.After(c.phase.Turn, 0), last: c.phase.Turn}
	if s.again {
		key.turn = key.last
	}
	step := c.step(s, priority)
	step.To = c.phaseOf(key)
	s.segment.Steps = append(s.segment.Steps, step)
}

// step returns what a state has assumed and done in its segment.
func (c *compiler) step(s *state, priority core.Priority) Step {
	step, known := c.guards[s.guard]
	if !known {
		step.Cube, step.Guard = c.factorCube(s.guard)
		c.guards[s.guard] = step
	}
	c.steps++
	step.Change, step.Priority = s.before.Xor(s.after), priority
	return step
}

// segmented wraps a continuation. Where the material has changed, it first ends the
// step and begins a new segment, which forgets how the move came there and so serves
// all the moves that do.
func (c *compiler) segmented(then cont) cont {
	segments, finished := map[state]*Segment{}, map[*Segment]bool{}
	return func(s state) {
		if s.material == s.startMaterial || s.frame != nil || s.slots != nil {
			then(s)
			return
		}
		step, next := c.step(&s, c.line.Priority), c.nextSegment(s)
		step.Then = segments[next]
		if step.Then == nil {
			step.Then = &Segment{}
			c.segments++
			segments[next], next.segment = step.Then, step.Then
			then(next)
			finished[step.Then] = true
		}
		if !finished[step.Then] { // The segment leads back to itself.
			c.refuse(materialCycle)
		}
		s.segment.Steps = append(s.segment.Steps, step)
	}
}

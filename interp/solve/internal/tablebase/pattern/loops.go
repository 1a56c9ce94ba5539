package pattern

import "github.com/roka-games/roka/internal/core"

// loopState is a state at the start of an iteration of some loop.
type loopState struct {
	loop *cont
	state
}

func (c *compiler) repeat(a core.Repeat, then cont) cont {
	var body cont
	round := c.segmented(func(s state) {
		if at := (loopState{&body, s}); !c.loopStates[at] {
			c.loopStates[at] = true
			then(s)
			body(s)
		}
	})
	body = c.action(a.Body, round)
	if a.Optional {
		return round
	}
	return body
}

func (c *compiler) chain(a core.Chain, then cont) cont {
	var onward cont
	onStack := map[state]bool{}
	round := c.segmented(func(s state) {
		if onStack[s] {
			c.refuse("it has a move that may never end")
		}
		onStack[s] = true
		onward(s)
		delete(onStack, s)
	})
	onward = c.orElse(a.Body, round, then)
	return c.action(a.Body, round)
}

func (c *compiler) while(a core.While, then cont) cont {
	var round cont
	round = c.ifElse(a.Cond, c.action(a.Body, func(s state) { round(s) }), then)
	return round
}

func (c *compiler) times(a core.Times, then cont) cont {
	var body cont
	round := func(s state, left int32) {
		if left == 0 {
			then(s)
		} else if left > 0 {
			s.frame = &frame{outer: s.frame, left: left - 1}
			body(s)
		}
	}
	body = c.action(a.Body, func(s state) {
		left := s.frame.left
		s.frame = s.frame.outer
		round(s, left)
	})
	return func(s state) { c.eachValue(c.number(a.N, &s), s, round) }
}

// eachValue calls then for each value that a number may have.
func (c *compiler) eachValue(number Diagram, s state, then func(state, int32)) {
	for _, n := range c.terminals(number, map[Diagram]bool{}) {
		c.when(c.apply(operator(core.Equal), number, n), s, func(s state) { then(s, c.nodes[n].value) })
	}
}

package pattern

import "github.com/roka-games/roka/internal/core"

// lap is a state at the start of a round of some loop.
type lap struct {
	loop *rest
	state
}

func (c *compiler) repeat(a core.Repeat, then rest) rest {
	var body rest
	round := c.staged(func(s state) {
		if at := (lap{&body, s}); !c.met[at] {
			c.met[at] = true
			then(s)
			body(s)
		}
	})
	if body = c.action(a.Body, round); a.Optional {
		return round
	}
	return body
}

func (c *compiler) chain(a core.Chain, then rest) rest {
	var onward rest
	open := map[state]bool{}
	round := c.staged(func(s state) {
		if open[s] {
			c.refuse("it has a move that may never end")
		}
		open[s] = true
		onward(s)
		delete(open, s)
	})
	onward = c.otherwise(a.Body, round, then)
	return c.action(a.Body, round)
}

func (c *compiler) while(a core.While, then rest) rest {
	var round rest
	round = c.fork(a.Cond, c.action(a.Body, func(s state) { round(s) }), then)
	return round
}

func (c *compiler) times(a core.Times, then rest) rest {
	var body rest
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
func (c *compiler) eachValue(number Node, s state, then func(state, int32)) {
	for _, n := range c.values(number, map[Node]bool{}) {
		c.when(c.apply(operator(core.Equal), number, n), s, func(s state) { then(s, c.vertices[n].value) })
	}
}

// values returns the constants that a number can come to, passing over the seen
// nodes.
func (d *Diagrams) values(n Node, seen map[Node]bool) (constants []Node) {
	if seen[n] {
		return nil
	}
	seen[n] = true
	if d.vertices[n].cell == leafCell {
		return []Node{n}
	}
	for _, next := range d.vertices[n].next[:d.contents] {
		constants = append(constants, d.values(next, seen)...)
	}
	return constants
}

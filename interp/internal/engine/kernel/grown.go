package kernel

import "github.com/roka-games/roka/internal/core"

func (c *compiler[R]) grown(e core.Fixpoint, heading core.Dir) cells[R] {
	from, step := c.set(e.From, heading), c.set(e.Step, heading)
	return func(g *game[R]) set[R] {
		for s := from(g); ; {
			g.soFar = s
			if s = s.Or(step(g)); s == g.soFar || g.tired(1) {
				return s
			}
		}
	}
}

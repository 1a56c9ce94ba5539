package kernel

import (
	"github.com/roka-games/roka/internal/core"
)

// stage returns where the stage in force is kept, in a program with an Order.
func (g *game[R]) stage() *int32 { return &g.nums[g.counters[g.prog.Order.Counter]] }

// nextStage ends the stage in force, and returns who moves at the next.
func (g *game[R]) nextStage() core.PlayerID {
	order, stage := g.prog.Order, g.stage()
	*stage = int32(order.After(int(*stage), g.out))
	return order.Stages[*stage]
}

// staged adds to a line's guard, which may be nil, that the turn order offers the
// line to a player. A test for attack passes over that.
func (c *compiler[R]) staged(guard cond[R], line *core.Line, player core.PlayerID) cond[R] {
	order := c.prog.Order
	if order == nil {
		return guard
	}
	offered, always := make([]bool, len(order.Stages)), true
	for _, stage := range line.Stages {
		offered[stage] = true
	}
	for stage, mover := range order.Stages {
		always = always && (offered[stage] || mover != player)
	}
	if always {
		return guard
	}
	return func(g *game[R]) bool {
		return (offered[*g.stage()] || !g.prey.Empty()) && (guard == nil || guard(g))
	}
}

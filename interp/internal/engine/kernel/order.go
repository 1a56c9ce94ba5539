package kernel

import "github.com/roka-games/roka/internal/core"

// stage returns where the stage in force is kept, in a program with an Order.
func (m *machine[R]) stage() *int32 { return &m.nums[m.counters[m.prog.Order.Counter]] }

// nextStage ends the stage in force, and returns who moves at the next.
func (m *machine[R]) nextStage() core.PlayerID {
	order, stage := m.prog.Order, m.stage()
	*stage = int32(order.After(int(*stage), m.out))
	return order.Stages[*stage]
}

// staged adds to a line's guard, which may be nil, that the turn order offers the
// line to a player. An attack test passes over that.
func (c *compiler[R]) staged(guard condFunc[R], line *core.Line, player core.PlayerID) condFunc[R] {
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
	return func(m *machine[R]) bool {
		return (offered[*m.stage()] || !m.target.Empty()) && (guard == nil || guard(m))
	}
}

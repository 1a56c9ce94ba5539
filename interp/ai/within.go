package ai

import (
	"cmp"
	"context"

	"github.com/roka-games/roka/interp"
)

// ChooseWithin is [Mind.Choose] with further limits for this move, as a clock sets them.
// The search ends at the first that it meets, of these and the player's own.
func (m *Mind) ChooseWithin(ctx context.Context, state *interp.State, limits Limits) (Choice, error) {
	own, level, limits := m.player.limits, m.player.level, Computer(limits).limits
	defer func() { m.player.limits = own }()
	m.player.limits = Limits{
		Time:    tighter(limits.Time, own.Time),
		Nodes:   tighter(limits.Nodes, cmp.Or(own.Nodes, level.nodes)),
		Depth:   tighter(limits.Depth, cmp.Or(own.Depth, level.depth)),
		Threads: tighter(limits.Threads, own.Threads),
	}
	return m.Choose(ctx, state)
}

// tighter returns the lesser of two limits, of which zero is none.
func tighter[T cmp.Ordered](a, b T) T { return min(cmp.Or(a, b), cmp.Or(b, a)) }

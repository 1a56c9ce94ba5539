package kernel

import (
	"reflect"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/machine"
)

type goal[R rest] struct {
	core.Goal
	player core.PlayerID
	holds  cond[R]
	// result is what the goal brings about while nobody is out.
	result machine.Result
}

// goal compiles a goal once, however many players' moves it follows.
func (c *compiler[R]) goal(owner core.PlayerID, g core.Goal) goal[R] {
	known, ok := c.goals[ownedGoal{owner, g.Source}]
	if !ok || !reflect.DeepEqual(known.Goal, g) {
		known = goal[R]{g, owner, c.cond(g.When, core.NoDir), machine.Decide(c.prog, owner, g, 0)}
		c.goals[ownedGoal{owner, g.Source}] = known
	}
	return known
}

type ownedGoal struct {
	owner  core.PlayerID
	source *core.Source
}

func (c *compiler[R]) addAlarm(s *side[R], alarm *goal[R]) {
	test, terms := alarm.When, &s.tripwires
	if not, ok := test.(core.Not); ok {
		test, terms = not.Of, &s.reserves
	}
	if some, ok := test.(core.Some); ok {
		if t, ok := c.term(some.Of); ok {
			*terms = append(*terms, t)
			return
		}
	}
	s.alarms = append(s.alarms, alarm.holds)
}

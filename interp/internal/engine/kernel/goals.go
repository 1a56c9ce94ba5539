package kernel

import (
	"reflect"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

type goal[R rest] struct {
	core.Goal
	player core.PlayerID
	holds  condFunc[R]
	// result is what the goal brings about while nobody is out.
	result engine.Result
}

// goal compiles a goal once, however many players' moves it follows.
func (c *compiler[R]) goal(owner core.PlayerID, source core.Goal) goal[R] {
	known, ok := c.goals[ownedGoal{owner, source.Source}]
	if !ok || !reflect.DeepEqual(known.Goal, source) {
		known = goal[R]{source, owner, probed(c, source.Source, c.cond(source.When, core.NoDir)), engine.Decide(c.prog, owner, source, 0)}
		c.goals[ownedGoal{owner, source.Source}] = known
	}
	return known
}

type ownedGoal struct {
	owner  core.PlayerID
	source *core.Source
}

// goalFilter is the goals that a move can reach. Two common forms need no call: a goal
// may hold if ifAny is not empty, if ifNone is, or if one of the others holds.
type goalFilter[R rest] struct {
	ifAny, ifNone operand[R]
	// hasAny and hasNone say which of the two are in use.
	hasAny, hasNone bool
	others          []condFunc[R]
}

func (c *compiler[R]) goalFilter(goals []goal[R], reachable []int) goalFilter[R] {
	var filter goalFilter[R]
	for _, i := range reachable {
		test, slot, used := goals[i].When, &filter.ifAny, &filter.hasAny
		if not, ok := test.(core.Not); ok {
			test, slot, used = not.Of, &filter.ifNone, &filter.hasNone
		}
		if some, ok := test.(core.NonEmpty); ok && !*used {
			if op, ok := c.asOperand(some.Of); ok {
				*slot, *used = op, true
				continue
			}
		}
		filter.others = append(filter.others, goals[i].holds)
	}
	return filter
}

package kernel

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

type goal[R rest] struct {
	core.Goal
	player core.PlayerID
	holds  cond[R]
	// result is what the goal brings about while nobody is out.
	result engine.Result
}

// goal compiles a goal once, however many players' moves it follows.
func (c *compiler[R]) goal(owner core.PlayerID, g core.Goal) goal[R] {
	known, ok := c.goals[ownedGoal{owner, g.Source}]
	if !ok || !reflect.DeepEqual(known.Goal, g) {
		known = goal[R]{g, owner, c.cond(g.When, core.NoDir), engine.Decide(c.prog, owner, g, 0)}
		c.goals[ownedGoal{owner, g.Source}] = known
	}
	return known
}

type ownedGoal struct {
	owner  core.PlayerID
	source *core.Source
}

// alarm is the goals that a move can reach. Two common forms need no call: it rings
// if tripwire is not empty, if reserve is, or if others is not nil and holds.
type alarm[R rest] struct {
	tripwire, reserve term[R]
	others            cond[R]
}

func (c *compiler[R]) alarm(goals []goal[R], reachable []int) alarm[R] {
	nowhere, everywhere := term[R]{reg: c.zero}, term[R]{reg: c.zero, flip: c.board, mask: c.board}
	a := alarm[R]{tripwire: nowhere, reserve: everywhere}
	var others []cond[R]
	for _, i := range reachable {
		test, slot, free := goals[i].When, &a.tripwire, nowhere
		if not, ok := test.(core.Not); ok {
			test, slot, free = not.Of, &a.reserve, everywhere
		}
		if some, ok := test.(core.NonEmpty); ok && *slot == free {
			if t, ok := c.term(some.Of); ok {
				*slot = t
				continue
			}
		}
		others = append(others, goals[i].holds)
	}
	if len(others) == 1 {
		a.others = others[0]
	} else if others != nil {
		a.others = func(g *game[R]) bool {
			return slices.ContainsFunc(others, func(holds cond[R]) bool { return holds(g) })
		}
	}
	return a
}

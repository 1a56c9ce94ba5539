package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// MetGoal is a goal that holds, with the player whose goal it is.
type MetGoal struct {
	core.Goal
	Player core.PlayerID
}

// GoalsMet returns every goal that holds in a position that has occurred some
// number of times, in the order they are tested.
func GoalsMet(prog *core.Program, pos *core.Position, repetitions int) ([]MetGoal, error) {
	j := &judge{walker: newWalker(prog, engine.MaxEffort), pos: pos, repetitions: repetitions}
	j.walker.judge = j
	var met []MetGoal
	for player, goal := range prog.GoalsAfter(pos.Last, pos.Out) {
		if j.holds(goal.When) {
			met = append(met, MetGoal{goal, player})
		}
	}
	return met, j.walker.err
}

// MovesOfLine returns the moves that one line gives in a position, whoever's
// turn it is and whatever the other lines give.
func MovesOfLine(prog *core.Program, pos *core.Position, line core.PieceLine) ([]Move, error) {
	w := newWalker(prog, engine.MaxEffort)
	moves := w.tryLines(pos, core.Level{line})
	return moves, w.err
}

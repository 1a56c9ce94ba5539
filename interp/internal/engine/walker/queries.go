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

// GoalsMet returns every goal that holds in a position, in the order they are tested.
func GoalsMet(prog *core.Program, pos *core.Position, history engine.History) ([]MetGoal, error) {
	c := newMoveCache(prog, pos, history, engine.MaxEffort)
	var met []MetGoal
	for player, goal := range prog.GoalsAfter(pos.Last, pos.Out) {
		if c.holds(goal.When) {
			met = append(met, MetGoal{goal, player})
		}
	}
	return met, c.walker.err
}

// Holds reports whether a goal's condition holds in a position.
func Holds(prog *core.Program, pos *core.Position, history engine.History, cond core.Cond) bool {
	return newMoveCache(prog, pos, history, engine.MaxEffort).holds(cond)
}

// CellsOf returns the cells of a set in a position, between moves.
func CellsOf(prog *core.Program, pos *core.Position, set core.Set) (core.CellSet, error) {
	w := newWalker(prog, engine.MaxEffort)
	s := w.begin(pos, core.NoCell)
	cells := w.all(set, &s)
	return cells, w.err
}

// MovesOfLine returns the moves that one line gives in a position, whoever's
// turn it is, whatever the other lines give and whatever came before.
func MovesOfLine(prog *core.Program, pos *core.Position, line core.PieceLine) ([]Move, error) {
	w := newWalker(prog, engine.MaxEffort)
	moves := w.tryLines(pos, core.Level{line})
	return moves, w.err
}

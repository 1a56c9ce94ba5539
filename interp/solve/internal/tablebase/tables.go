package tablebase

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// Tables is a solved game. It may be shared between goroutines.
type Tables struct {
	plan  *Plan
	plies bool
	// layers has an element for each of the plan's layouts.
	layers []*layer
	team   team
}

// Value is what a position comes to with perfect play.
type Value struct {
	// Winner is core.NoPlayer for a draw.
	Winner core.PlayerID
	// Plies is how long a win takes when the winner hurries and the loser delays.
	// It is -1 for a draw, for a win by endless play, and if no plies are kept.
	Plies int
}

// Value returns a position's value, and whether the tables cover it.
func (t *Tables) Value(pos *core.Position) (Value, bool) {
	phase, b := t.plan.rules.Find(pos)
	if phase == nil {
		return Value{}, false
	}
	s := t.score(phase, b)
	if s == drawn {
		return Value{Winner: t.plan.endless, Plies: -1}, true
	}
	value := Value{Winner: pos.Turn, Plies: -1}
	if s < drawn {
		value.Winner = t.plan.rules.Program.After(pos.Turn, 0)
	}
	if t.plies {
		value.Plies = s.plies()
	}
	return value, true
}

func (t *Tables) score(phase *pattern.Phase, b pattern.Board) score {
	if phase.Index < 0 {
		return settled(phase)
	}
	return t.layers[phase.Layer.Index].score(phase, b)
}

// tabled yields the layers that have a table, in the order they were solved.
func (t *Tables) tabled(yield func(*layer) bool) {
	for _, l := range t.layers {
		if l != nil && !yield(l) {
			return
		}
	}
}

// leaderRoom returns a list that is long enough for any layer's leaders.
func (t *Tables) leaderRoom() []pattern.Cells {
	return allocate[pattern.Cells](t.plan.workload(false).classes)
}

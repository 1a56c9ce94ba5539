package tablebase

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// Tables is the tablebase of a game. It may be shared between goroutines.
type Tables struct {
	plan  *Plan
	plies bool
	// tables are in the order of the plan's layouts, and byLayer has them by the index
	// of their layer.
	tables, byLayer []*table
	pool            pool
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
	phase, b := t.plan.rules.Lookup(pos)
	if phase == nil {
		return Value{}, false
	}
	s := t.probe(phase, b)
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

// probe returns the score of a position whose layer has been solved.
func (t *Tables) probe(phase *pattern.Phase, b pattern.Board) score {
	if phase.Index < 0 {
		return materialScore(phase)
	}
	return t.byLayer[phase.Layer.Index].score(phase, b)
}

// canonicalBuffer returns a list that is long enough for any layer's canonical sets.
func (t *Tables) canonicalBuffer() []pattern.Cells {
	return allocate[pattern.Cells](t.plan.scratchSize(false).classes)
}

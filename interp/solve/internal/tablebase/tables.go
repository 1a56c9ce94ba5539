package tablebase

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/search/value"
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

// Value returns a position's value, and whether the tables cover it. Its plies are -1 for
// a draw, for a win by endless play, and if none are kept.
func (t *Tables) Value(pos *core.Position) (value.Value, bool) {
	phase, b := t.plan.rules.Lookup(pos)
	if phase == nil {
		return value.Unknown(), false
	}
	s := t.probe(phase, b)
	if s == drawn {
		return value.Value{Winner: t.plan.endless, Plies: value.Endless}, true
	}
	v := value.Value{Winner: pos.Turn, Plies: -1}
	if s < drawn {
		v.Winner = t.plan.rules.Program.After(pos.Turn, 0)
	}
	if t.plies {
		v.Plies = s.plies()
	}
	return v, true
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

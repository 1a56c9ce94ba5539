package find

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// Nodes that no analysis has a case for, each with the effects of the one inside it.
type (
	otherCapture  struct{ core.Capture }
	otherAgain    struct{ core.Again }
	otherLabel    struct{ core.Label }
	otherRepeat   struct{ core.Repeat }
	otherRepeated struct{ core.Repeated }
)

func TestUnknownActionsAreJudgedByTheirEffects(t *testing.T) {
	const race = `board { grid 4x2 }
		player red { piece man at a1 { step east } }
		player blue { piece dog at a2 { step east } }`
	followedBy := func(next core.Action) func(core.Action) core.Action {
		return func(step core.Action) core.Action { return core.Seq(core.At{}, step, next) }
	}
	repeated := func(step core.Action) core.Action { return otherRepeat{core.Repeat{Body: step}} }
	for _, c := range []struct {
		name, condition string
		redMove         func(core.Action) core.Action
		bound           int
	}{
		{"a label captures nothing", "no dog", followedBy(otherLabel{}), formula.Infinite},
		{"a capture may take the dog", "no dog", followedBy(otherCapture{core.Capture{Cells: core.Cursor{}}}), 1},
		{"three steps, with blue's two between", "man in d1", followedBy(otherLabel{}), 5},
		{"three steps in a row", "man in d1", followedBy(otherAgain{}), 3},
		{"three steps in one move", "man in d1", repeated, 1},
	} {
		q := ask(t, race, c.condition)
		line := &q.Program.Pieces[0].Lines[0]
		line.Action = c.redMove(line.Action)
		heuristic := formula.New(motion.Analyse(q.Program), q.condition(), q.Program.Start).Admissible()
		assert.Equal(t, c.bound, heuristic.Estimate(q.Program.Start), c.name)
	}
}

func TestAnUnknownQuestionAboutHistoryIsRefusedByName(t *testing.T) {
	q := ask(t, shuttle, "repeated(2)")
	q.Conds = []core.Cond{otherRepeated{core.Repeated{Times: 2}}}
	_, err := Game(t.Context(), q, testOptions(1, 0))
	require.ErrorContains(t, err, "cannot handle the operation otherRepeated")
}

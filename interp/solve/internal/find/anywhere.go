package find

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// errOnlyPieces says that no placement met a condition, but that a position of
// this game has more to it than was varied.
var errOnlyPieces = errors.New("marks, counters, clocks and very large hands were not varied")

// checkEvery is the effort between two looks at the context: about a millisecond.
const checkEvery = 1 << 18

// Anywhere looks for a way to set out the pieces that meets a condition, whether
// or not a game leads to it. It finds one with the fewest pieces on the board.
func Anywhere(ctx context.Context, q Question, means Options) (answer Answer, _ error) {
	cond := q.condition()
	if core.Contains[core.Repeated](cond) {
		return answer, errors.New("a placement has no history, so `repeated` cannot be asked of it")
	}
	if kinds := len(q.Program.Pieces); kinds > motion.MaxKinds {
		return answer, fmt.Errorf("the game has %d kinds of piece, and the limit for placements is %d", kinds, motion.MaxKinds)
	}
	survey := motion.NewSurvey(q.Program)
	l := &lister{ctx: ctx, machine: watch(q.Program, cond), effort: math.MaxInt64}
	l.progress = func() { means.report(Answer{Positions: l.tested}) }
	complete := l.run(survey, formula.New(survey, cond, q.From.Position()), func() bool {
		answer.Position = l.machine.Position()
		return false
	})
	switch answer.Positions = l.tested; {
	case answer.Position != nil:
	case complete:
		answer.Proof = NoPlacement
	case cmp.Or(l.err, ctx.Err()) == nil:
		answer.Stopped = errOnlyPieces
	default:
		err := answer.keep(cmp.Or(l.err, ctx.Err()))
		return answer, err
	}
	return answer, nil
}

// lister tests the placements that a formula allows on a watching machine.
type lister struct {
	ctx     context.Context
	machine engine.Machine
	// effort is how much is left, and unchecked how much has gone since progress.
	effort, unchecked int64
	progress          func()

	found  func() (goOn bool)
	tested uint64
	err    error
}

// run calls found with the machine at each placement that meets the condition. It
// reports whether those were all the positions that do.
func (l *lister) run(survey *motion.Survey, f *formula.Formula, found func() (goOn bool)) (complete bool) {
	l.found = found
	// A formula says nothing of marks and counters, so what it rules out stays so
	// whatever they are.
	return f.Placements(l) && f.HandsAreBounded() && (survey.Plain() || l.tested == 0 && survey.Program.Order == nil)
}

// Placement implements formula.Visitor.
func (l *lister) Placement(pos *core.Position) bool {
	l.tested++
	l.err = l.machine.Load(pos)
	return l.err == nil && (!sought(l.machine) || l.found())
}

// Worked implements formula.Visitor.
func (l *lister) Worked(effort int) bool {
	l.effort, l.unchecked = l.effort-int64(effort), l.unchecked+int64(effort)
	if l.unchecked < checkEvery {
		return l.effort > 0
	}
	if l.unchecked = 0; l.progress != nil {
		l.progress()
	}
	return l.ctx.Err() == nil
}

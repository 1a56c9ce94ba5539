package find

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/referee"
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
func Anywhere(ctx context.Context, q Question, options Options) (answer Answer, err error) {
	cond := q.condition()
	if readsHistory(cond) {
		return answer, errors.New("a placement has no history, so `repeated` cannot be asked of it")
	}
	if err := cmp.Or(motion.Check(q.Program), checkPlainCells(q.Program)); err != nil {
		return answer, err
	}
	analysis := motion.Analyse(q.Program)
	t := &placementTester{ctx: ctx, machine: newGoalMachine(q.Program, cond), effort: math.MaxInt64}
	t.progress = func() { options.report(Answer{Positions: t.tested}) }
	complete := t.run(analysis, formula.New(analysis, cond, q.From.Position()), func() bool {
		answer.Position = t.machine.Position()
		return false
	})
	answer.Positions = t.tested
	switch {
	case answer.Position != nil:
	case complete:
		answer.Proof = NoPlacement
	default:
		err = answer.recordStop(cmp.Or(t.err, ctx.Err(), errOnlyPieces))
	}
	return answer, err
}

// checkPlainCells refuses a game in which a piece cannot simply be put on any one cell.
func checkPlainCells(prog *core.Program) error {
	switch {
	case slices.ContainsFunc(prog.Pieces, func(p core.Piece) bool { return p.Shaped }):
		return referee.Errorf(errors.ErrUnsupported, "the search for placements cannot handle a game with pieces of several cells")
	case slices.ContainsFunc(prog.Board.Points, func(p core.Point) bool { return p.Site != core.Tile }):
		return referee.Errorf(errors.ErrUnsupported, "the search for placements cannot handle a board with edges")
	}
	return nil
}

// placementTester tests the placements that a formula allows on a goal machine.
type placementTester struct {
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
func (t *placementTester) run(analysis *motion.Analysis, f *formula.Formula, found func() (goOn bool)) (complete bool) {
	t.found = found
	// A formula says nothing of marks and counters, so what it rules out stays so
	// whatever they are.
	return f.Placements(t) && f.HandsAreBounded() && (analysis.Program.PiecesOnly() || t.tested == 0 && analysis.Program.Order == nil)
}

// Placement implements formula.Visitor.
func (t *placementTester) Placement(pos *core.Position) bool {
	t.tested++
	t.err = t.machine.Load(pos)
	return t.err == nil && t.ctx.Err() == nil && (!atGoal(t.machine) || t.found())
}

// Worked implements formula.Visitor.
func (t *placementTester) Worked(effort int) bool {
	t.effort, t.unchecked = t.effort-int64(effort), t.unchecked+int64(effort)
	if t.unchecked < checkEvery {
		return t.effort > 0
	}
	t.unchecked = 0
	if t.progress != nil {
		t.progress()
	}
	return t.ctx.Err() == nil
}

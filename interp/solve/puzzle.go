package solve

import (
	"context"
	"slices"
	"time"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search"
	"github.com/roka-games/roka/interp/internal/search/eval"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// puzzle looks for solutions of a game for one by the computer player's beam search.
// That proves nothing by failing, but any line that wins is a proof.
type puzzle struct {
	*question
	model   *eval.Model
	visited uint64
}

// solvePuzzle improves on an analysis whose outcome is unknown, given the values
// after each move that it was made of.
func (q *question) solvePuzzle(ctx context.Context, proved *Analysis, values []value.Value, e effort) (*Analysis, error) {
	deadline := time.Now().Add(e.time)
	p := &puzzle{question: q, model: eval.New(q.prog, opaque.Unwrap(q.state.Game()).Start().Machine())}
	solution, err := p.attempt(ctx, e, deadline)
	if solution == nil {
		return proved, err
	}
	values[slices.Index(q.moves, solution[0])] = value.Value{Plies: len(solution) - 1}

	if !e.thorough {
		e.positions, deadline = 2*p.visited+briefPositions, time.Now().Add(2*grace)
	}
	for i, move := range q.moves {
		if values[i] != value.Unknown() {
			continue
		}
		rest, err := p.attemptAfter(ctx, move, e, deadline)
		if err != nil {
			return nil, err
		}
		if rest != nil {
			values[i] = value.Value{Plies: len(rest)}
		}
		if rest != nil && len(rest)+1 < len(solution) {
			solution = append([]engine.Move{move}, rest...)
		}
	}

	a, _ := q.summarise(values)
	a.Method, a.Positions, a.Depth = Search, proved.Positions+p.visited, proved.Depth
	if a.Shortest = a.Plies <= a.Depth+1; slices.Contains(values, value.Unknown()) {
		a.Obstacle = proved.Obstacle
	}
	a.Line, err = q.publishLine(solution)
	return a, err
}

// attempt returns a line that wins from the machine's unfinished position, or nil.
func (p *puzzle) attempt(ctx context.Context, e effort, deadline time.Time) ([]engine.Move, error) {
	if time.Until(deadline) <= 0 || p.machine.Result().Over {
		return nil, ctx.Err()
	}
	p.options.Progress(Progress{Stage: "trying for a solution", Done: p.visited})
	timed, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	limits := search.Options{Method: search.Beam, Nodes: e.positions}
	if e.positions > mostUntimed {
		limits = search.Options{Method: search.Beam, Time: time.Until(deadline), Threads: p.options.Threads}
	}
	report, err := search.New(p.prog, p.model, 0).Think(timed, p.machine, limits)
	if p.visited += report.Nodes; err != nil {
		return nil, err
	}
	if !p.wins(report.Line) {
		return nil, ctx.Err()
	}
	return report.Line, nil
}

// mostUntimed is the most positions that are left to one thread, so that the
// solution is the same each time.
const mostUntimed = 16 * briefPositions

func (p *puzzle) attemptAfter(ctx context.Context, move engine.Move, e effort, deadline time.Time) ([]engine.Move, error) {
	if err := p.machine.Play(move); err != nil {
		return nil, err
	}
	defer p.machine.Undo()
	return p.attempt(ctx, e, deadline)
}

// wins plays a line through.
func (p *puzzle) wins(line []engine.Move) bool {
	defer p.rewind(p.machine.Plies())
	for _, move := range line {
		if p.machine.Result().Over || p.machine.Play(move) != nil {
			return false
		}
	}
	result := p.machine.Result()
	return result.Over && result.Winner == p.mover
}

package solve

import (
	"context"
	"slices"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search"
	"github.com/roka-games/roka/interp/internal/search/eval"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// puzzle looks for solutions of a game for one by the computer player's beam search.
// That proves nothing by failing, but any line that wins is a proof.
type puzzle struct {
	*job
	model   *eval.Model
	visited uint64
}

// solvePuzzle improves on an analysis whose outcome is unknown, given the values
// after each move that it was made of.
func (j *job) solvePuzzle(ctx context.Context, proved *Analysis, values []value.Value, lim searchLimits) (*Analysis, error) {
	deadline := time.Now().Add(lim.time)
	p := &puzzle{job: j, model: eval.New(j.prog, opaque.Unwrap(j.state.Game()).Start().Machine())}
	solution, err := p.findWin(ctx, lim, deadline)
	if solution == nil {
		return proved, err
	}
	values[slices.Index(j.moves, solution[0])] = value.Value{Plies: len(solution) - 1}

	if !lim.thorough {
		lim.positions, deadline = 2*p.visited+briefPositions, time.Now().Add(2*grace)
	}
	for i, move := range j.moves {
		if values[i] != value.Unknown() || time.Until(deadline) <= 0 {
			continue
		}
		rest, err := p.findWinAfter(ctx, move, lim, deadline)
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

	a, _ := j.summarise(values)
	a.Method, a.Positions, a.Depth = Search, proved.Positions+p.visited, proved.Depth
	a.Shortest = a.Plies <= a.Depth+1
	if slices.Contains(values, value.Unknown()) {
		a.Obstacle = proved.Obstacle
	}
	a.Line, err = j.publishLine(solution)
	return a, err
}

// findWin returns a line that wins from the machine's unfinished position, or nil.
func (p *puzzle) findWin(ctx context.Context, lim searchLimits, deadline time.Time) ([]engine.Move, error) {
	if time.Until(deadline) <= 0 || p.machine.Result().Over {
		return nil, ctx.Err()
	}
	p.options.Progress(Progress{Stage: "trying for a solution", Done: p.visited})
	timed, cancel := cooperative.WithDeadline(ctx, deadline)
	defer cancel()
	options := search.Options{Method: search.Beam, Nodes: lim.positions}
	if lim.positions > maxUntimedPositions {
		options = search.Options{Method: search.Beam, Time: time.Until(deadline), Threads: p.options.Threads}
	}
	result, err := search.New(p.prog, p.model, 0).Search(timed, p.machine, options)
	p.visited += result.Nodes
	if err != nil {
		return nil, err
	}
	if !p.wins(result.PV) {
		return nil, ctx.Err()
	}
	return result.PV, nil
}

// maxUntimedPositions is the most positions that are left to one thread, so that the
// solution is the same each time.
const maxUntimedPositions = 16 * briefPositions

func (p *puzzle) findWinAfter(ctx context.Context, move engine.Move, lim searchLimits, deadline time.Time) ([]engine.Move, error) {
	if err := p.machine.Play(move); err != nil {
		return nil, err
	}
	defer p.machine.Undo()
	return p.findWin(ctx, lim, deadline)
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

package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/proof"
	"github.com/roka-games/roka/interp/internal/search/value"
)

const (
	// briefPositions is under a second's search. Slow rules get briefTime.
	briefPositions, briefTime = 2 << 20, time.Second
	// grace is the time for what is worth having but not a long wait, such as the
	// values of the other moves once the outcome is known.
	grace = 5 * time.Second
	// proofShare is the part of a puzzle's effort that goes into proof. Trial finds
	// long solutions far sooner.
	proofShare = 8
	// tableBytesPerSecond is about how fast a search fills its table.
	tableBytesPerSecond = 16 << 20
	// leastTable is a table that any machine can spare, whatever was allowed.
	leastTable = 1 << 20
	// searchShare is the part of the time allowed that is kept for a search.
	searchShare = 4
	// ages stands for no limit on time.
	ages = 1000 * 24 * time.Hour
)

// effort bounds a search.
type effort struct {
	time      time.Duration
	positions uint64
	depth     int
	// thorough goes on with the other moves when the outcome is known.
	thorough bool
}

func (q *question) briefEffort() effort {
	e := effort{time: briefTime, positions: briefPositions, depth: cmp.Or(q.options.Depth, proof.MaxDepth)}
	if q.terms.Seats == 1 {
		// Most puzzles have a solution, and trial is much the quickest way to it.
		e.time, e.positions = 4*grace, 4*briefPositions
	}
	return e
}

// fullEffort is all that the options allow, once some time has been spent.
func (q *question) fullEffort(spent time.Duration) effort {
	e := effort{time: q.limits.search, positions: math.MaxUint64, depth: cmp.Or(q.options.Depth, proof.MaxDepth)}
	if limit := q.options.Time; limit > 0 {
		e.time, e.thorough = max(limit-spent, limit/searchShare), true
	} else if q.options.Depth > 0 {
		e.time, e.thorough = ages, true
	}
	return e
}

// search looks for a forced win. It always gives an analysis, or an error.
func (q *question) search(ctx context.Context, e effort) (*Analysis, error) {
	budget := q.budget
	if budget.Free() < leastTable {
		budget = memory.NewBudget(4 * leastTable)
	}
	proving, tries := e, q.terms.Seats == 1 && q.options.Depth == 0
	if tries {
		proving.time, proving.positions = e.time/proofShare, e.positions/proofShare
	}
	p, err := proof.New(q.machine, q.terms.After(q.past), q.options.Threads, budget, uint64(proving.time.Seconds()*tableBytesPerSecond))
	if err != nil {
		return nil, err
	}
	defer p.Release()
	if err := q.prove(ctx, p, proving); err != nil {
		return nil, err
	}
	a, err := q.answerFrom(ctx, p, e)
	if err == nil && tries && a.Outcome == Unknown {
		e.time -= proving.time
		return q.solvePuzzle(ctx, a, p.Values(), e)
	}
	return a, err
}

// prove deepens a search within an effort. Unless that is thorough, it gives the
// other moves little more once the outcome is known.
func (q *question) prove(ctx context.Context, p *proof.Prover, e effort) error {
	timed, cancel := context.WithTimeout(ctx, e.time)
	defer cancel()
	for p.Depth() < e.depth && !p.Done() {
		q.options.Progress(Progress{Stage: fmt.Sprintf("searching %d plies deep", p.Depth()+1), Done: p.Visited()})
		err := p.Deepen(timed, e.positions)
		if errors.Is(err, proof.ErrSpent) || errors.Is(err, context.DeadlineExceeded) {
			break
		} else if err != nil {
			return err
		}
		if values := p.Values(); !e.thorough && values[q.ranked(values)[0]] != value.Unknown() {
			e.thorough, e.positions = true, min(e.positions, p.Visited()+briefPositions)
			timed, cancel = context.WithTimeout(timed, briefTime)
			defer cancel()
		}
	}
	return ctx.Err()
}

// answerFrom makes an analysis of what a search has proved. Following its lines may
// take as long again, after which they are cut short.
func (q *question) answerFrom(ctx context.Context, p *proof.Prover, e effort) (*Analysis, error) {
	timed, cancel := context.WithTimeout(ctx, max(e.time, grace))
	defer cancel()
	a, err := q.answer(ctx, oracle{
		method: Search, positions: p.Visited(), mindsPast: true,
		value: func(m engine.Machine, expected value.Value) (value.Value, bool) {
			v, err := p.Confirm(timed, m, expected)
			return v, err == nil
		},
	}, p.Values())
	if err != nil {
		return nil, err
	}
	if a.Depth = p.Depth(); p.Depth() < proof.MaxDepth && p.Done() && a.Obstacle != nil && q.terms.Seats > 2 {
		a.Obstacle = errAlliances
	}
	return a, ctx.Err()
}

package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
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
	// minLineTime is for following the lines of a proof, however little time was allowed.
	minLineTime = 250 * time.Millisecond
	// proofShare divides a puzzle's limits for the exact search. A beam search
	// finds long solutions far sooner.
	proofShare = 8
	// tableBytesPerSecond is about how fast a search fills its transposition table.
	tableBytesPerSecond = 16 << 20
	// minTableBytes is a transposition table that any machine can spare, whatever was allowed.
	minTableBytes = 1 << 20
	// searchShare divides the time allowed, for what is kept for a search.
	searchShare = 4
	// noTimeLimit is longer than any search.
	noTimeLimit = 1000 * 24 * time.Hour
)

// searchLimits bound a search.
type searchLimits struct {
	time      time.Duration
	positions uint64
	depth     int
	// thorough goes on with the other moves when the outcome is known.
	thorough bool
}

func (j *job) briefLimits() searchLimits {
	lim := searchLimits{time: briefTime, positions: briefPositions, depth: cmp.Or(j.options.Depth, proof.MaxDepth)}
	if j.rules.Seats == 1 {
		// Most puzzles have a solution, and a beam search is much the quickest way to it.
		lim.time, lim.positions = 4*grace, 4*briefPositions
	}
	return lim
}

// fullLimits is all that the options allow, once some time has been spent.
func (j *job) fullLimits(spent time.Duration) searchLimits {
	lim := searchLimits{time: j.limits.search, positions: math.MaxUint64, depth: cmp.Or(j.options.Depth, proof.MaxDepth)}
	if limit := j.options.Time; limit > 0 {
		lim.time, lim.thorough = max(limit-spent, limit/searchShare), true
	} else if j.options.Depth > 0 {
		lim.time, lim.thorough = noTimeLimit, true
	}
	return lim
}

// search looks for a forced win. It always gives an analysis, or an error.
func (j *job) search(ctx context.Context, lim searchLimits) (*Analysis, error) {
	budget := j.budget
	if budget.Free() < minTableBytes {
		budget = memory.NewBudget(4 * minTableBytes)
	}
	exact, usesBeam := lim, j.rules.Seats == 1 && j.options.Depth == 0
	if usesBeam {
		exact.time, exact.positions = lim.time/proofShare, lim.positions/proofShare
	}
	p, err := proof.New(j.machine, j.rules.WithHistory(j.history), j.options.Threads, budget, uint64(exact.time.Seconds()*tableBytesPerSecond))
	if err != nil {
		return nil, err
	}
	defer p.Release()
	if err := j.prove(ctx, p, exact); err != nil {
		return nil, err
	}
	a, err := j.analyseProof(ctx, p, lim)
	if err == nil && usesBeam && a.Outcome == Unknown {
		lim.time -= exact.time
		return j.solvePuzzle(ctx, a, p.Values(), lim)
	}
	return a, err
}

// prove deepens a search within some limits. Unless they are thorough, it gives the
// other moves little more once the outcome is known.
func (j *job) prove(ctx context.Context, p *proof.Prover, lim searchLimits) error {
	timed, cancel := cooperative.WithTimeout(ctx, lim.time)
	defer cancel()
	for p.Depth() < lim.depth && !p.Done() {
		j.options.Progress(Progress{Stage: fmt.Sprintf("searching %d plies deep", p.Depth()+1), Done: p.Visited()})
		err := p.Deepen(timed, lim.positions)
		if errors.Is(err, proof.ErrNodeLimit) || errors.Is(err, context.DeadlineExceeded) {
			break
		} else if err != nil {
			return err
		}
		if values := p.Values(); !lim.thorough && values[j.ranked(values)[0]] != value.Unknown() {
			lim.thorough, lim.positions = true, min(lim.positions, p.Visited()+briefPositions)
			timed, cancel = cooperative.WithTimeout(timed, briefTime)
			defer cancel()
		}
	}
	return ctx.Err()
}

// analyseProof makes an analysis of what a search has proved. Following its lines may
// take as long again, or a share of any time that was allowed, and is then cut short.
func (j *job) analyseProof(ctx context.Context, p *proof.Prover, lim searchLimits) (*Analysis, error) {
	extra := max(lim.time, grace)
	if j.options.Time > 0 {
		extra = max(j.options.Time/searchShare, minLineTime)
	}
	timed, cancel := cooperative.WithTimeout(ctx, extra)
	defer cancel()
	a, err := j.analyse(ctx, oracle{
		method: Search, positions: p.Visited(), usesHistory: true,
		value: func(m engine.Machine, expected value.Value) (value.Value, bool) {
			v, err := p.Confirm(timed, m, expected)
			return v, err == nil
		},
	}, p.Values())
	if err != nil {
		return nil, err
	}
	a.Depth = p.Depth()
	if p.Depth() < proof.MaxDepth && p.Done() && a.Obstacle != nil && j.rules.Seats > 2 {
		a.Obstacle = ErrAlliances
	}
	return a, ctx.Err()
}

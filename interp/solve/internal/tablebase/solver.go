package tablebase

import (
	"context"
	"errors"
	"math/bits"
	"sync/atomic"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// errTooLong is returned where a win takes more than maxPlies.
var errTooLong = errors.New("a win is too long for its plies to be kept")

// solver works on one layer. Every pass over it may be cut short between two
// runs of 64 entries, and done again from the start.
type solver struct {
	*table
	scratch
	rules *pattern.Rules
	// solved has the tables that conversions lead to.
	solved  *Tables
	moves   []phaseMoves
	locks   *locks
	pool    pool
	workers []*worker

	// round is the one to be done next, or uninitialised.
	round int
	// dense says that the round has so large a frontier that it is quicker to make
	// every entry a candidate than to unmove from the wins.
	dense   bool
	tooLong atomic.Bool
}

// uninitialised is the round of a layer whose entries have no status yet.
const uninitialised = -1

// A round is dense if more than one entry in denseRatio is in the frontier. With plies
// none is, since such an entry then has few lanes to propagate.
const denseRatio = 16

// nextRound does the next round, and reports whether the layer is then finished.
func (s *solver) nextRound(ctx context.Context) (finished bool, err error) {
	if s.round == uninitialised {
		err = s.initialiseAll(ctx)
	} else {
		finished, err = s.propagateAll(ctx)
		if err == nil {
			err = s.checkCandidates(ctx)
		}
		// A round that was cut short may have left only candidates.
		finished = finished && s.frontier.count() == 0
	}
	if s.tooLong.Load() {
		err = errTooLong
	}
	if err != nil {
		return false, err
	}
	s.round++
	if finished {
		s.markDraws()
	}
	return finished, nil
}

// sweep shares out the entries, and passes each run of 64 to do.
func (s *solver) sweep(ctx context.Context, do func(w *worker, phase *pattern.Phase, first uint64)) error {
	for _, phase := range s.Phases {
		err := s.pool.parallelFor(ctx, s.stride, func(worker int, first, end uint64) {
			for ; first < end && ctx.Err() == nil; first += 64 {
				do(s.workers[worker], phase, s.first(phase)+first)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *solver) initialiseAll(ctx context.Context) error {
	return s.sweep(ctx, func(w *worker, phase *pattern.Phase, first uint64) {
		var moves moveSummary
		for entry := first; entry < min(first+64, s.first(phase)+s.placements()); entry++ {
			w.seek(phase, entry)
			w.initialise(entry, &moves)
		}
	})
}

// propagateAll unmoves from the frontier, and reports whether there was nothing to
// propagate, in this round or a later one.
func (s *solver) propagateAll(ctx context.Context) (idle bool, err error) {
	s.dense = s.plies == nil && s.frontier.count() > s.entries()/denseRatio
	if s.dense {
		s.candidates.fill()
	}
	var busy atomic.Bool
	err = s.sweep(ctx, func(w *worker, phase *pattern.Phase, first uint64) {
		entries, waiting := s.frontier.take(first), false
		if s.plies != nil {
			for i, due := range s.due[first : first+64] {
				waiting = waiting || due != 0
				if due != 0 && int(due) <= s.round {
					entries |= 1 << i
				}
			}
		}
		if (waiting || entries != 0) && !busy.Load() {
			busy.Store(true)
		}
		for ; entries != 0; entries &= entries - 1 {
			w.propagate(phase, first+uint64(bits.TrailingZeros64(entries)))
		}
	})
	return !busy.Load(), err
}

func (s *solver) checkCandidates(ctx context.Context) error {
	return s.sweep(ctx, func(w *worker, phase *pattern.Phase, first uint64) {
		for entries := s.candidates.take(first); entries != 0; entries &= entries - 1 {
			w.checkCandidate(phase, first+uint64(bits.TrailingZeros64(entries)))
		}
	})
}

// markDraws makes draws of the open lanes, a word at a time.
func (s *solver) markDraws() {
	for i := 0; i < len(s.outcomes); i += 2 {
		won, lost := s.outcomes[i], s.outcomes[i+1]
		s.outcomes[i], s.outcomes[i+1] = won&^lost, lost&^won
	}
	clear(s.pending)
}

// bounded returns a number of plies as the table holds it.
func (s *solver) bounded(plies int) uint16 {
	if plies > maxPlies {
		s.tooLong.Store(true)
	}
	return uint16(plies)
}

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
// shares of the work, and done again from the start.
type solver struct {
	*layer
	work
	rules  *pattern.Rules
	tables *Tables
	moves  []moves
	locks  *locks
	team   team
	// workers holds one for each of the team.
	workers chan *worker

	// round is the one to be played next, or unopened.
	round int
	// crowded says that the round has so much to take back that it is quicker to
	// suspect every entry than to find out which.
	crowded bool
	tooLong atomic.Bool
}

// unopened is the round of a layer whose entries have no status yet.
const unopened = -1

// A round is crowded if more than one entry in crowd is fresh. With plies none
// is, since a fresh entry then has few lanes to take back.
const crowd = 16

// advance does the next round, and reports whether the layer is then finished.
func (s *solver) advance(ctx context.Context) (finished bool, err error) {
	if s.round == unopened {
		err = s.openAll(ctx)
	} else if finished, err = s.retreatAll(ctx); err == nil {
		err = s.examineAll(ctx)
		// A round that was cut short may have left only suspects.
		finished = finished && s.fresh.count() == 0
	}
	if s.tooLong.Load() {
		err = errTooLong
	}
	if err != nil {
		return false, err
	}
	if s.round++; finished {
		s.closeAll()
	}
	return finished, nil
}

// sweep shares out the entries, and passes each run of 64 to do.
func (s *solver) sweep(ctx context.Context, do func(w *worker, phase *pattern.Phase, first uint64)) error {
	for _, phase := range s.Phases {
		err := s.team.share(ctx, s.stride, func(first, end uint64) {
			w := <-s.workers
			for ; first < end; first += 64 {
				do(w, phase, s.first(phase)+first)
			}
			s.workers <- w
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *solver) openAll(ctx context.Context) error {
	return s.sweep(ctx, func(w *worker, phase *pattern.Phase, first uint64) {
		var p prospects
		for entry := first; entry < min(first+64, s.first(phase)+s.placements()); entry++ {
			w.visit(phase, entry)
			w.open(entry, &p)
		}
	})
}

// retreatAll takes back what is decided, and reports whether there was nothing
// to take back, now or later.
func (s *solver) retreatAll(ctx context.Context) (idle bool, err error) {
	if s.crowded = s.plies == nil && s.fresh.count() > s.entries()/crowd; s.crowded {
		s.suspect.fill()
	}
	var busy atomic.Bool
	err = s.sweep(ctx, func(w *worker, phase *pattern.Phase, first uint64) {
		entries, waiting := s.fresh.take(first), false
		if s.plies != nil {
			for i, due := range s.due[first : first+64] {
				if waiting = waiting || due != 0; due != 0 && int(due) <= s.round {
					entries |= 1 << i
				}
			}
		}
		if (waiting || entries != 0) && !busy.Load() {
			busy.Store(true)
		}
		for ; entries != 0; entries &= entries - 1 {
			w.retreat(phase, first+uint64(bits.TrailingZeros64(entries)))
		}
	})
	return !busy.Load(), err
}

func (s *solver) examineAll(ctx context.Context) error {
	return s.sweep(ctx, func(w *worker, phase *pattern.Phase, first uint64) {
		for entries := s.suspect.take(first); entries != 0; entries &= entries - 1 {
			w.examine(phase, first+uint64(bits.TrailingZeros64(entries)))
		}
	})
}

// closeAll makes draws of the open lanes, a word at a time.
func (s *solver) closeAll() {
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

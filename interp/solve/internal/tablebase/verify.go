package tablebase

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// VerifyOptions says how to verify tables.
type VerifyOptions struct {
	// NewMachine returns a move generator for the game.
	NewMachine func() engine.Machine
	// Sample, unless it is zero, is about how many positions to check, spread
	// evenly over the tables.
	Sample uint64
	// Progress, if not nil, is called after each layer.
	Progress func(Progress)
}

// MismatchError is a position whose value does not follow from those after its moves.
type MismatchError struct {
	Position *core.Position
	held     score
	derived  score
}

func (m *MismatchError) Error() string {
	return fmt.Sprintf("the table holds %v for a position whose moves make it %v", m.held, m.derived)
}

var errUncovered = errors.New("the table lacks a position that a move leads to")

// Verify checks each position's value against the move generator, which has no part in
// making the tables, and returns how many it checked. A wrong value is a
// *MismatchError.
func (t *Tables) Verify(ctx context.Context, options VerifyOptions) (uint64, error) {
	ctx, fail := cooperative.WithCancelCause(ctx)
	defer fail(nil)
	v := verifier{Tables: t, fail: fail, canonicals: t.canonicalBuffer(), every: 1}
	for range t.pool {
		v.machines = append(v.machines, options.NewMachine())
	}
	progress := Progress{Layers: len(t.tables), Total: t.plan.Positions()}
	if options.Sample > 0 {
		v.every = max(1, progress.Total/options.Sample)
	}
	for _, layer := range t.tables {
		v.checkTable(ctx, layer)
		if ctx.Err() != nil {
			break
		}
		progress.Layer, progress.Done = progress.Layer+1, progress.Done+layer.positions()
		if options.Progress != nil {
			options.Progress(progress)
		}
	}
	return v.checked.Load(), context.Cause(ctx)
}

type verifier struct {
	*Tables
	fail       context.CancelCauseFunc
	canonicals []pattern.Cells
	// machines has one for each worker.
	machines []engine.Machine
	// every is one in how many placements is checked.
	every   uint64
	checked atomic.Uint64
}

// checkTable checks a table until the context ends, which a mismatch makes it do.
func (v *verifier) checkTable(ctx context.Context, layer *table) {
	if layer.listCanonicals(ctx, v.pool, v.canonicals) != nil {
		return
	}
	_ = v.pool.parallelFor(ctx, layer.placements(), func(worker int, first, end uint64) {
		for index := first; index < end && ctx.Err() == nil; index++ {
			if pattern.Hash(index)%v.every == 0 {
				v.checkPlacement(v.machines[worker], layer, layer.placementAt(index, v.canonicals))
			}
		}
	})
}

func (v *verifier) checkPlacement(m engine.Machine, layer *table, placement pattern.Board) {
	lanes := layer.lanes(placement)
	for _, phase := range layer.Phases {
		for lane := range lanes.All() {
			b := layer.board(placement, pattern.Only(lane))
			pos := v.plan.rules.Position(phase, b)
			derived, err := v.derive(m, phase, pos)
			if held := layer.score(phase, b); err == nil && held != derived {
				err = &MismatchError{pos, held, derived}
			}
			if err != nil {
				v.fail(err)
				return
			}
		}
	}
	v.checked.Add(uint64(lanes.Count() * len(layer.Phases)))
}

// derive returns a position's score by its result, or else by its best move.
func (v *verifier) derive(m engine.Machine, phase *pattern.Phase, pos *core.Position) (score, error) {
	if err := m.Load(pos); err != nil {
		return 0, err
	}
	if m.Result().Over {
		return scoreOf(m), nil
	}
	best := minScore
	for _, move := range m.AppendMoves(nil) {
		if err := m.Play(move); err != nil {
			return 0, err
		}
		next, b := v.plan.rules.Lookup(m.Position())
		if next == nil {
			return 0, errUncovered
		}
		s := v.probe(next, b)
		if m.Result().Over && m.Repetitions() == 1 {
			s = scoreOf(m)
		}
		best = max(best, s.backedUp(phase, next))
		m.Undo()
	}
	if !v.plies {
		best = best.outcome()
	}
	return best, nil
}

// scoreOf returns the score of a finished game.
func scoreOf(m engine.Machine) score {
	switch m.Result().Winner {
	case core.NoPlayer:
		return drawn
	case m.Turn():
		return winIn(0)
	}
	return -winIn(0)
}

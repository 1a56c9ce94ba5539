package solve

import (
	"context"
	"errors"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/referee"
	"github.com/roka-games/roka/interp/internal/search/value"
	"github.com/roka-games/roka/interp/solve/internal/tablebase"
)

const (
	// tableSpeedup is about how many positions of tables take as long as one of a graph.
	tableSpeedup = 10
	// longTables is the positions of about half a minute's work.
	longTables = longGraph * tableSpeedup
)

// tableSpec is a way to make the tables of a position.
type tableSpec struct {
	plan *tablebase.Plan
	// plies says that they hold more than outcomes, and saved that they need only be read.
	plies, saved bool
}

// tables are those that a solver holds.
type tables struct {
	*tablebase.Tables
	tableSpec
}

func (t tableSpec) positions() float64 { return float64(t.plan.Positions()) }
func (t tableSpec) bytes() uint64      { return t.plan.Bytes(t.plies) }

// planTables returns the best tables that fit. If none do, the error is a
// *TooLargeError, the context's, or says why tables cannot hold the game.
func (j *job) planTables(ctx context.Context) (tableSpec, error) {
	endless := j.rules.Winner
	if endless == value.Undecided {
		endless = value.Nobody
	}
	plan, err := tablebase.NewPlan(ctx, j.prog, j.machine.Position(), endless, j.budget.Free())
	switch {
	case ctx.Err() != nil:
		return tableSpec{}, ctx.Err()
	case errors.Is(err, memory.ErrExhausted):
		return tableSpec{}, referee.Errorf(ErrOutOfMemory, "the rules are too intricate to be run backwards in %s of memory", humanize.IBytes(j.options.Memory))
	case err != nil:
		return tableSpec{}, referee.Errorf(errors.ErrUnsupported, "tables cannot hold this game: %v", err)
	}
	var fitting []tableSpec
	for _, plies := range []bool{true, false} {
		t := tableSpec{plan: plan, plies: plies, saved: plan.Saved(j.options.Dir, plies)}
		wanted, quickEnough := !plies || !j.options.OutcomeOnly, t.saved || t.positions() <= j.limits.tables
		if wanted && quickEnough && t.bytes() <= j.budget.Size() {
			fitting = append(fitting, t)
		}
	}
	// Plies are worth a short wait, but not a long one if the outcomes are at hand.
	if len(fitting) == 2 && !fitting[0].saved && fitting[1].saved && fitting[0].positions() > longTables {
		return fitting[1], nil
	}
	if len(fitting) > 0 {
		return fitting[0], nil
	}
	return tableSpec{}, &TooLargeError{
		Positions: float64(plan.Positions()), Bytes: memory.Needed(float64(plan.Bytes(false))),
		Counted: true, Allowed: j.options.Memory,
	}
}

// makeTables solves or reads tables, in place of all that the solver held.
func (j *job) makeTables(ctx context.Context, t tableSpec) error {
	j.forget()
	if err := j.budget.Reserve(t.bytes()); err != nil {
		return fmt.Errorf("no tables can be made beside those of other games: %w", ErrOutOfMemory)
	}
	stage := "solving"
	if t.saved {
		stage = "reading"
	} else if t.positions() > longTables {
		j.options.Progress(Progress{Stage: "laying out tables", Note: j.announcement(t)})
	}
	solved, err := t.plan.Solve(ctx, tablebase.Options{
		Plies: t.plies, Threads: j.options.Threads, Dir: j.options.Dir, Progress: j.tableProgress(stage),
	})
	if err != nil {
		j.budget.Release(t.bytes())
		return err
	}
	j.tables = &tables{solved, t}
	return nil
}

// announcement tells of long work before it starts.
func (j *job) announcement(t tableSpec) string {
	text := fmt.Sprintf("making tables of %s positions, in %s of memory", roughly(t.positions()), humanize.IBytes(t.bytes()))
	if !t.plies {
		text += ", with outcomes but no plies"
	}
	if j.options.Dir != "" {
		text += "; the work is saved in " + j.options.Dir
	}
	return text
}

func (s *Solver) tableProgress(doing string) func(tablebase.Progress) {
	return func(p tablebase.Progress) {
		progress := Progress{Stage: fmt.Sprintf("%s table %d of %d", doing, p.Layer, p.Layers), Done: p.Done, Total: p.Total}
		if p.Round > 0 {
			progress.Stage += fmt.Sprintf(", round %d", p.Round)
		}
		if p.Warning != nil {
			progress.Note = p.Warning.Error()
		}
		s.options.Progress(progress)
	}
}

var errUncovered = errors.New("the tables do not cover the position that they were made for, which is a fault in roka")

// solveByTables answers from new tables.
func (j *job) solveByTables(ctx context.Context, t tableSpec) (*Analysis, error) {
	if err := j.makeTables(ctx, t); err != nil {
		return nil, err
	}
	a, err := j.consult(ctx, j.tablesOracle())
	if a == nil && err == nil {
		err = errUncovered
	}
	return a, err
}

func (s *Solver) tablesOracle() oracle {
	t := s.tables
	return oracle{method: Tables, positions: t.plan.Positions(), value: func(m engine.Machine, _ value.Value) (value.Value, bool) {
		v, ok := t.Value(m.Position())
		if v.Winner == value.Nobody && s.rules.Winner == value.Undecided {
			v = value.Unknown()
		} else if v.Won() && !t.plies {
			v.Plies = value.NoDistance
		}
		return v, ok
	}}
}

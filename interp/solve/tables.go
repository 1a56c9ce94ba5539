package solve

import (
	"context"
	"errors"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/value"
	"github.com/roka-games/roka/interp/solve/internal/tablebase"
)

const (
	// tableSpeedup is about how many positions of tables take as long as one of a graph.
	tableSpeedup = 10
	// longTables is the positions of about half a minute's work.
	longTables = longGraph * tableSpeedup
)

// tabulation is a way to make tables for a question.
type tabulation struct {
	plan *tablebase.Plan
	// plies says that they hold more than outcomes, and saved that they need only be read.
	plies, saved bool
}

// tables are those that a solver holds.
type tables struct {
	*tablebase.Tables
	tabulation
}

func (t tabulation) positions() float64 { return float64(t.plan.Positions()) }
func (t tabulation) bytes() uint64      { return t.plan.Bytes(t.plies) }

// planTables returns the best tables that fit. If none do, the error is a
// *TooLargeError, or says why tables cannot hold the game.
func (q *question) planTables() (tabulation, error) {
	endless := q.terms.Winner
	if endless == value.Undecided {
		endless = value.Nobody
	}
	plan, err := tablebase.NewPlan(q.prog, q.machine.Position(), endless)
	if err != nil {
		return tabulation{}, fmt.Errorf("tables cannot hold this game: %w", err)
	}
	var fitting []tabulation
	for _, plies := range []bool{true, false} {
		t := tabulation{plan: plan, plies: plies, saved: q.options.Dir != "" && plan.Saved(q.options.Dir, plies)}
		wanted, bearable := !plies || !q.options.OutcomeOnly, t.saved || t.positions() <= q.limits.tables
		if wanted && bearable && t.bytes() <= q.budget.Size() {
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
	return tabulation{}, &TooLargeError{
		Positions: float64(plan.Positions()), Bytes: memory.Covering(float64(plan.Bytes(false))),
		Counted: true, Allowed: q.options.Memory,
	}
}

// makeTables solves or reads tables, in place of all that the solver held.
func (q *question) makeTables(ctx context.Context, t tabulation) error {
	q.forget()
	if err := q.budget.Take(t.bytes()); err != nil {
		return fmt.Errorf("no tables can be made beside those of other games: %w", err)
	}
	stage := "solving"
	if t.saved {
		stage = "reading"
	} else if t.positions() > longTables {
		q.options.Progress(Progress{Stage: "laying out tables", Note: q.announcement(t)})
	}
	solved, err := t.plan.Solve(ctx, tablebase.Options{
		Plies: t.plies, Threads: q.options.Threads, Dir: q.options.Dir, Progress: q.tableProgress(stage),
	})
	if err != nil {
		q.budget.Give(t.bytes())
		return err
	}
	q.tables = &tables{solved, t}
	return nil
}

// announcement tells of long work before it starts.
func (q *question) announcement(t tabulation) string {
	text := fmt.Sprintf("making tables of %s positions, in %s of memory", roughly(t.positions()), humanize.IBytes(t.bytes()))
	if !t.plies {
		text += ", with outcomes but no plies"
	}
	if q.options.Dir != "" {
		text += "; the work is saved in " + q.options.Dir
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

// tabulate answers from new tables.
func (q *question) tabulate(ctx context.Context, t tabulation) (*Analysis, error) {
	if err := q.makeTables(ctx, t); err != nil {
		return nil, err
	}
	a, err := q.consult(ctx, q.tablesOracle())
	if a == nil && err == nil {
		err = errUncovered
	}
	return a, err
}

func (s *Solver) tablesOracle() oracle {
	t := s.tables
	return oracle{method: Tables, positions: t.plan.Positions(), value: func(m engine.Machine, _ value.Value) (value.Value, bool) {
		v, ok := t.Value(m.Position())
		switch {
		case !ok || v.Winner == value.Nobody && s.terms.Winner == value.Undecided:
			return value.Unknown(), ok
		case v.Winner != value.Nobody && !t.plies:
			return value.Value{Winner: v.Winner, Plies: value.Untold}, true
		}
		return value.Value{Winner: v.Winner, Plies: max(v.Plies, value.Endless)}, true
	}}
}

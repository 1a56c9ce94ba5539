package solve

import (
	"context"
	"errors"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
)

// solve analyses the position by the method asked for, or by the best that fits: earlier
// work, then a graph or a tablebase of the whole game, then a search for a forced result.
func (j *job) solve(ctx context.Context) (*Analysis, error) {
	start := time.Now()
	timed, cancel := j.withTime(ctx)
	defer cancel()
	a, err := j.lookUp(timed)
	if a == nil && err == nil {
		a, err = j.solveWhole(timed)
	}
	if a != nil && err == nil {
		a, err = j.resolveWithHistory(timed, a)
	}
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		a, err, j.obstacle = nil, nil, ErrOutOfTime
	}
	switch {
	case err != nil:
		return nil, err
	case a != nil:
		return a, nil
	case j.options.Method == Graph || j.options.Method == Tables:
		return nil, j.obstacle
	case j.obstacle != nil:
		j.options.Progress(Progress{Stage: "searching", Note: j.obstacle.Error() + "; looking for a forced win instead"})
	}
	return j.search(ctx, j.fullLimits(time.Since(start)))
}

// withTime returns the context in which to try for the whole game.
func (j *job) withTime(ctx context.Context) (context.Context, context.CancelFunc) {
	switch limit := j.options.Time; {
	case limit <= 0:
		return ctx, func() {}
	case j.options.Method == Automatic && !j.hasChance():
		return cooperative.WithTimeout(ctx, limit-limit/searchShare)
	default:
		return cooperative.WithTimeout(ctx, limit)
	}
}

// lookUp answers from earlier work, or returns nil.
func (j *job) lookUp(ctx context.Context) (*Analysis, error) {
	for _, g := range j.graphs {
		if a, err := j.consult(ctx, graphOracle(g, false)); a != nil || err != nil {
			return a, err
		}
	}
	if j.tables != nil && j.options.Method != Graph && j.options.Method != Search {
		return j.consult(ctx, j.tablesOracle())
	}
	return nil, nil
}

// solveWhole solves all that follows from the position, or finds that a brief
// search will do. Otherwise it returns nil, and sets the obstacle if there is one.
func (j *job) solveWhole(ctx context.Context) (*Analysis, error) {
	switch j.options.Method {
	case Search:
		return nil, nil
	case Tables:
		j.forget()
		t, err := j.planTables(ctx)
		if err != nil {
			return nil, err
		}
		return j.solveByTables(ctx, t)
	}
	b, err := j.startGraph(j.rules)
	defer b.abandon()
	if err == nil && j.options.Method == Automatic {
		err = b.exploreIfSmall(ctx)
	}
	switch {
	case err != nil:
		return nil, err
	case j.options.Method == Graph || b.explored():
		return b.finish(ctx)
	}
	return j.solveLarge(ctx, b)
}

// solveLarge chooses a method for a game whose graph has turned out not to be small.
func (j *job) solveLarge(ctx context.Context, b *graphBuilder) (*Analysis, error) {
	t, tablesErr := j.planTables(ctx)
	cost := b.cost(b.forecast())
	if tablesErr == nil && (t.saved || t.positions()/tableSpeedup < cost) {
		b.abandon()
		cost = t.positions() / tableSpeedup
		if t.saved || cost < longGraph {
			return j.solveByTables(ctx, t)
		}
	}
	if tooLarge, ok := errors.AsType[*TooLargeError](tablesErr); ok {
		defer j.preferTablesObstacle(tooLarge)
	}
	if cost > longGraph && j.options.Depth > 0 {
		return nil, nil // Somebody who names a depth has not asked for long work.
	}
	if a, err := j.tryBriefSearch(ctx, b, cost); a != nil || err != nil {
		return a, err
	}
	if a, err := b.finish(ctx); a != nil || err != nil || tablesErr != nil {
		return a, err
	}
	return j.solveByTables(ctx, t)
}

// tryBriefSearch returns what a brief search finds, if that will do. A quick win is not
// worth a long wait for the value of every other move, unless time was given for it.
func (j *job) tryBriefSearch(ctx context.Context, b *graphBuilder, cost float64) (*Analysis, error) {
	a, err := j.search(ctx, j.briefLimits())
	switch {
	case err != nil || a.Obstacle == nil:
		return a, err
	case a.Outcome == Unknown || j.options.Time > 0 && j.rules.Seats > 1:
		return nil, nil
	case cost > longGraph:
		return a, nil
	}
	start := time.Now()
	if err := b.explore(ctx, func() bool { return time.Since(start) < grace }); err != nil || b.explored() {
		return nil, err
	}
	return a, nil
}

// preferTablesObstacle makes tables that are too large the obstacle, if the graph is no
// smaller: their size is known, and that of the graph only guessed.
func (j *job) preferTablesObstacle(tables *TooLargeError) {
	if graph, ok := errors.AsType[*TooLargeError](j.obstacle); j.obstacle == nil || ok && tables.Bytes < lateMargin*graph.Bytes {
		j.obstacle = tables
	}
}

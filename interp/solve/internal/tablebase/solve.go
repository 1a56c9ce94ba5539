package tablebase

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"time"
)

// Options says how to solve.
type Options struct {
	// Plies keeps the length of each win, in sixteen more bits a position.
	Plies bool
	// Threads is how many goroutines work. Zero means one for each core.
	Threads int
	// Dir is the folder that the tables are read from and saved in, if any.
	Dir string
	// Progress, if not nil, is called before each layer and after each round, from
	// the caller's goroutine.
	Progress func(Progress)
}

// Progress is how far the work has come.
type Progress struct {
	// Layer counts from one to Layers, and Round from zero in each.
	Layer, Layers, Round int
	// Done is the positions of the finished layers, of Total.
	Done, Total uint64
	// Warning, if not nil, is a file that could not be read or written. The work
	// goes on without it.
	Warning error
}

// An unfinished layer is saved once a minute, or less often where that would
// take more than a twentieth of the time.
const (
	saveInterval = time.Minute
	saveRatio    = 20
)

// run is one call of Solve.
type run struct {
	Options
	tables   *Tables
	shelf    shelf
	progress Progress
	// work and locks serve each layer in turn. They are made for the first that
	// is not read from a file.
	work  work
	locks *locks
}

// Solve returns the finished tables. If the context ends first, it saves what it
// has, for a later call to go on from.
func (p *Plan) Solve(ctx context.Context, options Options) (*Tables, error) {
	r := &run{Options: options, shelf: shelf{options.Dir, options.Plies}, progress: Progress{Total: p.Positions()}}
	r.tables = &Tables{plan: p, plies: options.Plies, layers: make([]*layer, len(p.layouts)), team: team(options.Threads)}
	if options.Threads <= 0 {
		r.tables.team = team(runtime.GOMAXPROCS(0))
	}
	for range p.tabled {
		r.progress.Layers++
	}
	for shared := range p.tabled {
		r.progress.Layer, r.progress.Round = r.progress.Layer+1, 0
		r.report(nil)
		l := *shared
		if err := l.build(ctx, r.tables.team); err != nil {
			return nil, err
		}
		t := newLayer(&l, options.Plies)
		if err := r.fill(ctx, t); err != nil {
			return nil, err
		}
		r.tables.layers[l.Index] = t
		r.progress.Done += l.positions()
	}
	return r.tables, nil
}

// fill reads a layer from its file, or else solves it.
func (r *run) fill(ctx context.Context, t *layer) error {
	if r.read(r.shelf.load(t)) {
		return nil
	}
	s := r.solver(t)
	if err := s.list(ctx, s.team, s.leaders); err != nil {
		return err
	}
	r.read(r.shelf.resume(s))

	nextSave := time.Now().Add(saveInterval)
	for {
		finished, err := s.advance(ctx)
		if finished {
			r.wrote(r.shelf.store(t))
			return nil
		}
		if start := time.Now(); s.round != unopened && (ctx.Err() != nil || err == nil && start.After(nextSave)) {
			r.wrote(r.shelf.suspend(s))
			nextSave = time.Now().Add(max(saveInterval, saveRatio*time.Since(start)))
		}
		if err != nil {
			return err
		}
		r.progress.Round = s.round
		r.report(nil)
	}
}

func (r *run) solver(t *layer) *solver {
	plan, team := r.tables.plan, r.tables.team
	if r.locks == nil {
		r.work, r.locks = newWork(plan.workload(r.Plies)), new(locks)
	}
	s := &solver{
		layer: t, work: r.work.cut(t.workload(r.Plies)), rules: plan.rules, tables: r.tables, moves: t.linkUp(),
		locks: r.locks, team: team, workers: make(chan *worker, team), round: unopened,
	}
	for range team {
		s.workers <- newWorker(s)
	}
	return s
}

// read reports whether a file was read, and warns of one that is there but is
// of no use.
func (r *run) read(err error) bool {
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		r.report(fmt.Errorf("%w; solving that part again", err))
	}
	return err == nil
}

// wrote warns of a file that could not be written, and gives up saving.
func (r *run) wrote(err error) {
	if err != nil {
		r.report(fmt.Errorf("the work is not being saved: %w", err))
		r.shelf.dir = ""
	}
}

func (r *run) report(warning error) {
	if r.progress.Warning = warning; r.Progress != nil {
		r.Progress(r.progress)
	}
}

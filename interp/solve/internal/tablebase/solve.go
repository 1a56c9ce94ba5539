package tablebase

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"time"

	"github.com/roka-games/roka/internal/atomicfile"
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

// A checkpoint of an unfinished layer is saved once a minute, or less often where
// that would take more than a twentieth of the time.
const (
	saveInterval = time.Minute
	saveRatio    = 20
)

// run is one call of Solve.
type run struct {
	Options
	solved   *Tables
	cache    diskCache
	progress Progress
	// scratch and locks serve each layer in turn. They are made for the first that
	// is not read from a file.
	scratch scratch
	locks   *locks
}

// Solve returns the finished tables. If the context ends first, it saves what it
// has, for a later call to go on from.
func (p *Plan) Solve(ctx context.Context, options Options) (*Tables, error) {
	if options.Threads <= 0 {
		options.Threads = runtime.GOMAXPROCS(0)
	}
	if options.Dir != "" {
		atomicfile.SweepDir(options.Dir) // What a killed run left may be huge.
	}
	solved := &Tables{plan: p, plies: options.Plies, byLayer: make([]*table, len(p.rules.Layers)), pool: pool(options.Threads)}
	r := &run{Options: options, solved: solved, cache: diskCache{options.Dir, options.Plies}}
	r.progress = Progress{Layers: len(p.layouts), Total: p.Positions()}
	for _, shared := range p.layouts {
		r.progress.Layer, r.progress.Round = r.progress.Layer+1, 0
		r.report(nil)
		l := *shared
		if err := l.buildDirectory(ctx, solved.pool); err != nil {
			return nil, err
		}
		t := newTable(&l, options.Plies)
		if err := r.loadOrSolve(ctx, t); err != nil {
			return nil, err
		}
		solved.tables, solved.byLayer[l.Index] = append(solved.tables, t), t
		r.progress.Done += l.positions()
	}
	return solved, nil
}

// loadOrSolve reads a layer from its file, or else solves it.
func (r *run) loadOrSolve(ctx context.Context, t *table) error {
	if _, loaded := r.load(t.layout, finishedExt, t.payload()); loaded {
		return nil
	}
	s := r.newSolver(t)
	if err := s.listCanonicals(ctx, s.pool, s.canonicals); err != nil {
		return err
	}
	if round, loaded := r.load(t.layout, checkpointExt, s.payload()); loaded {
		s.round = round
	}

	nextSave := time.Now().Add(saveInterval)
	for {
		finished, err := s.nextRound(ctx)
		if finished {
			r.save(t.layout, finishedExt, t.payload())
			return nil
		}
		if start := time.Now(); s.round != uninitialised && (ctx.Err() != nil || err == nil && start.After(nextSave)) {
			r.save(t.layout, checkpointExt, s.payload())
			nextSave = time.Now().Add(max(saveInterval, saveRatio*time.Since(start)))
		}
		if err != nil {
			return err
		}
		r.progress.Round = s.round
		r.report(nil)
	}
}

func (r *run) newSolver(t *table) *solver {
	plan := r.solved.plan
	if r.locks == nil {
		r.scratch, r.locks = newScratch(plan.scratchSize(r.Plies)), new(locks)
	}
	s := &solver{
		table: t, scratch: r.scratch.prefix(t.scratchSize(r.Plies)), rules: plan.rules, solved: r.solved, moves: t.indexMoves(),
		locks: r.locks, pool: r.solved.pool, round: uninitialised,
	}
	for range s.pool {
		s.workers = append(s.workers, newWorker(s))
	}
	return s
}

// load reads a file of the cache, and warns of one that is there but is of no use.
func (r *run) load(l *layout, ext string, into payload) (round int, loaded bool) {
	round, err := r.cache.read(l, ext, into)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		r.report(fmt.Errorf("%w; solving that part again", err))
	}
	return round, err == nil
}

// save writes a file of the cache. If it cannot, it warns and gives up saving.
func (r *run) save(l *layout, ext string, from payload) {
	if err := r.cache.write(l, ext, from); err != nil {
		r.report(fmt.Errorf("the work is not being saved: %w", err))
		r.cache.dir = ""
	}
}

func (r *run) report(warning error) {
	r.progress.Warning = warning
	if r.Progress != nil {
		r.Progress(r.progress)
	}
}

package search

import (
	"math/rand/v2"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/internal/search/eval"
)

// worker is what each goroutine of a search has of its own.
type worker struct {
	meter
	machine    engine.Machine
	evaluator  eval.Evaluator
	captureGen eval.CaptureGenerator
	pcg        *rand.PCG
	rng        *rand.Rand
	// err is the first rule that failed, which ends the search.
	err error
}

// play counts a node and makes a move, unless the search must stop.
func (w *worker) play(move engine.Move) bool {
	if !w.countNode() {
		return false
	}
	if err := w.machine.Play(move); err != nil {
		w.fail(err)
	}
	return !w.stopped
}

func (w *worker) fail(err error) { w.err, w.stopped = err, true }

// parallel runs a task on some goroutines, each with a clone of a machine, and
// returns the nodes that they visited. When one finishes within its limits, the
// others stop too.
func (s *Searcher) parallel(m engine.Machine, threads int, lim limits, task func(thread int, w *worker)) (nodes uint64, _ error) {
	ctx, cancel := cooperative.WithCancel(lim.ctx)
	defer cancel()
	lim.ctx, lim.nodes = ctx, (lim.nodes+uint64(threads)-1)/uint64(threads)

	workers := make([]*worker, threads)
	for i := range workers {
		pcg := rand.NewPCG(s.rng.Uint64(), s.rng.Uint64())
		workers[i] = &worker{meter: meter{limits: lim}, pcg: pcg, rng: rand.New(pcg)}
	}
	err := bfs.Parallel(threads, func(i int) error {
		w := workers[i]
		w.machine = m.Clone()
		w.evaluator, w.captureGen = s.model.NewEvaluator(w.machine), s.model.NewCaptureGenerator(w.machine)
		task(i, w)
		if !w.stopped || w.err != nil {
			cancel()
		}
		return w.err
	})
	for _, w := range workers {
		nodes += w.visited
	}
	return nodes, err
}

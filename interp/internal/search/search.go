// Package search chooses moves: by alpha-beta, by Monte Carlo tree search, or for
// one player by beam search. Before alpha-beta it tries to solve a small game
// outright. All work on a engine.Machine, and judge positions by package eval.
//
// A search that has no time limit runs on one goroutine, and depends only on the
// position, its history, the limits and the engine's earlier searches and seed.
package search

import (
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/eval"
)

// Method is a way to search.
type Method int

// The methods. Suitable stands for the one that suits the rules.
const (
	Suitable Method = iota
	AlphaBeta
	MonteCarlo
	Beam
)

// MethodFor returns the method that plays best by rules of some kind.
func MethodFor(t eval.Traits) Method {
	switch {
	case t.Seats == 1:
		return Beam
	case t.Placement && (t.Seats > 2 || !t.Rows):
		return MonteCarlo
	}
	return AlphaBeta
}

// Options say how to search. A limit that is zero is not set.
type Options struct {
	Method  Method
	Time    time.Duration
	Nodes   uint64
	Depth   int
	Threads int
	// Careful finishes two plies whatever the limit on nodes.
	Careful bool
	// Blur is the most that is added at random to the score of a move whose
	// result is not seen. With any, captures are not followed past the horizon.
	Blur int
	// Among, if not nil, is the only moves to choose from, which alpha-beta does.
	Among []engine.Move
}

// Report is what a search found.
type Report struct {
	// Line is the play expected. It has at least the move chosen.
	Line  []engine.Move
	Score Score
	Depth int
	Nodes uint64
}

// Engine searches the positions of one game. It is not safe for concurrent use.
type Engine struct {
	prog  *core.Program
	model *eval.Model
	rng   *rand.Rand
	table table
	// solution is the moves of a win that a beam search found, by position.
	solution map[uint64]Report
}

// New returns an engine for the game that a model was derived from.
func New(prog *core.Program, model *eval.Model, seed uint64) *Engine {
	return &Engine{prog: prog, model: model, rng: rand.New(rand.NewPCG(seed, 0))}
}

// forcedShare is the part of its limits that is spent on a move with no
// alternative, which only needs a score.
const forcedShare = 20

// Think searches the position of an unfinished game, and leaves the machine as it
// was. When the context ends it reports the best move so far.
func (e *Engine) Think(ctx context.Context, m engine.Machine, o Options) (Report, error) {
	limits := allowance{ctx: ctx, start: time.Now(), time: o.Time, nodes: o.Nodes}
	if m.CountMoves() == 1 {
		limits = limits.share(forcedShare)
	}
	if cores := runtime.GOMAXPROCS(0); o.Time == 0 {
		o.Threads = 1
	} else if o.Threads == 0 || o.Threads > cores {
		o.Threads = cores
	}
	if o.Among != nil {
		return e.alphaBeta(m, o, limits, o.Among)
	}
	if o.Depth > 0 {
		o.Method = AlphaBeta
	} else if o.Method == Suitable {
		o.Method = MethodFor(e.model.Traits)
	}
	if o.Method == AlphaBeta {
		return e.exactly(m, o, limits)
	}
	return e.afterTactics(m, o, limits)
}

// tacticsShare is the part of the limits that alpha-beta gets before another
// method, to find the forced results that sampling is slow to prove.
const tacticsShare = 8

func (e *Engine) afterTactics(m engine.Machine, o Options, limits allowance) (Report, error) {
	tactics, err := e.alphaBeta(m, o, limits.share(tacticsShare), nil)
	// With more than two players, a loss is proven only if all the others combine.
	settled := tactics.Score >= proven || tactics.Score <= -proven && e.model.Seats <= 2
	if err != nil || settled || limits.ctx.Err() != nil {
		return tactics, err
	}
	rest := e.monteCarlo
	if o.Method == Beam {
		rest = e.beam
	}
	report, err := rest(m, o, limits.after(tactics.Nodes))
	if report.Nodes += tactics.Nodes; len(report.Line) == 0 {
		report.Line, report.Score, report.Depth = tactics.Line, tactics.Score, tactics.Depth
	}
	return report, err
}

// worker is what each goroutine of a search has of its own.
type worker struct {
	budget
	machine    engine.Machine
	evaluator  eval.Evaluator
	captureGen eval.CaptureGenerator
	pcg        *rand.PCG
	rng        *rand.Rand
	// err is the first rule that failed, which ends the search.
	err error
}

// play makes a move, unless the search must end.
func (w *worker) play(move engine.Move) bool {
	if !w.spend() {
		return false
	}
	if w.err = w.machine.Play(move); w.err != nil {
		w.over = true
	}
	return w.err == nil
}

// together runs a task on some goroutines, each with a copy of a machine, and
// returns the nodes that they visited. When one finishes within its limits, the
// others stop too.
func (e *Engine) together(m engine.Machine, threads int, limits allowance, task func(thread int, w *worker)) (nodes uint64, err error) {
	ctx, done := context.WithCancel(limits.ctx)
	defer done()
	limits.ctx, limits.nodes = ctx, (limits.nodes+uint64(threads)-1)/uint64(threads)

	workers := make([]*worker, threads)
	for i := range workers {
		pcg := rand.NewPCG(e.rng.Uint64(), e.rng.Uint64())
		workers[i] = &worker{budget: budget{allowance: limits}, pcg: pcg, rng: rand.New(pcg)}
	}
	run := func(i int) {
		w := workers[i]
		w.machine = m.Clone()
		w.evaluator, w.captureGen = e.model.NewEvaluator(w.machine), e.model.NewCaptureGenerator(w.machine)
		if task(i, w); !w.over || w.err != nil {
			done()
		}
	}
	var helpers sync.WaitGroup
	for i := 1; i < threads; i++ {
		helpers.Go(func() { run(i) })
	}
	run(0)
	helpers.Wait()
	for _, w := range workers {
		if nodes += w.visited; err == nil {
			err = w.err
		}
	}
	return nodes, err
}

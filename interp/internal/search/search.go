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
	"github.com/roka-games/roka/interp/internal/search/retrograde"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// Method is a search algorithm.
type Method int

// The methods. Automatic stands for the one that MethodFor picks.
const (
	Automatic Method = iota
	AlphaBeta
	MCTS
	Beam
)

// MethodFor returns the method that plays best by rules of some kind.
func MethodFor(t eval.Traits) Method {
	switch {
	case t.Seats == 1 && !t.Chance:
		return Beam
	case t.Seats > 1 && (t.Placement && (t.Seats > 2 || !t.Rows && !t.TwoDistance) || t.Chance && t.Sprint):
		return MCTS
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
	// MinDepth is finished whatever the limit on nodes.
	MinDepth int
	// Noise is the most that is added at random to the evaluation of a root move. With
	// any, there is no quiescence search.
	Noise int
	// RootMoves, if not nil, is the only moves to choose from, which alpha-beta does.
	RootMoves []engine.Move
}

// Result is what a search found.
type Result struct {
	// PV is the principal variation. It has at least the move chosen, and no roll.
	PV    []engine.Move
	Score Score
	Depth int
	Nodes uint64
}

// Searcher searches the positions of one game. It is not safe for concurrent use.
type Searcher struct {
	model    *eval.Model
	features core.Features
	rng      *rand.Rand
	table    table
	// experience has that of each thread.
	experience []*experience
	// solution is the rest of a win that a beam search found, by state hash.
	solution map[uint64]Result
	// These analyses are made when a search first needs them.
	rules      func() value.Rules
	placements func() retrograde.Placements
}

// New returns a searcher for a program, which evaluates by a model of it.
func New(prog *core.Program, model *eval.Model, seed uint64) *Searcher {
	return &Searcher{
		model: model, features: prog.Features(), rng: rand.New(rand.NewPCG(seed, 0)),
		rules:      sync.OnceValue(func() value.Rules { return value.RulesOf(prog) }),
		placements: sync.OnceValue(func() retrograde.Placements { return retrograde.PlacementsOf(prog) }),
	}
}

// onlyMoveShare divides the limits for a move with no alternative, which only needs a
// score.
const onlyMoveShare = 20

// Search searches the position of an unfinished game in which a player chooses the move,
// and leaves the machine as it was. When the context ends it returns the best move so far.
// The error is an *machine.RuleError or a *core.UnsupportedError.
func (s *Searcher) Search(ctx context.Context, m engine.Machine, o Options) (Result, error) {
	lim := limits{ctx: ctx, start: time.Now(), time: o.Time, nodes: o.Nodes}
	if m.CountMoves() == 1 {
		lim = lim.share(onlyMoveShare)
	}
	if cores := runtime.GOMAXPROCS(0); o.Time == 0 {
		o.Threads = 1
	} else if o.Threads == 0 || o.Threads > cores {
		o.Threads = cores
	}
	if o.Method == Automatic {
		o.Method = MethodFor(s.model.Traits)
		if o.Method == MCTS && s.model.Learnt {
			o.Method = AlphaBeta
		}
	}
	switch {
	case o.RootMoves != nil || o.Depth > 0:
		return s.searchAlphaBeta(m, o, lim)
	case o.Method == MCTS:
		return s.tacticsFirst(m, o, lim, s.searchMCTS)
	case o.Method == Beam:
		return s.tacticsFirst(m, o, lim, s.searchBeam)
	}
	return s.exactFirst(m, o, lim)
}

// tacticsShare divides the limits for the alpha-beta search that comes before another
// method, to find the forced results that sampling is slow to prove.
const tacticsShare = 8

// tacticsFirst runs a search after a short alpha-beta search, whose result stands if
// it is proven or if the other has no move to offer.
func (s *Searcher) tacticsFirst(m engine.Machine, o Options, lim limits, search func(engine.Machine, Options, limits) (Result, error)) (Result, error) {
	tactics, err := s.searchAlphaBeta(m, o, lim.share(tacticsShare))
	// With more than two players, a loss is proven only if all the others combine.
	settled := tactics.Score >= proven || tactics.Score <= -proven && s.model.Seats <= 2
	if err != nil || settled || lim.ctx.Err() != nil {
		return tactics, err
	}
	result, err := search(m, o, lim.after(tactics.Nodes))
	result.Nodes += tactics.Nodes
	if len(result.PV) == 0 {
		result.PV, result.Score, result.Depth = tactics.PV, tactics.Score, tactics.Depth
	}
	return result, err
}

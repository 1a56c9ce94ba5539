package search

import (
	"slices"
	"time"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

const (
	// exactShare divides the limits for an exact method, before alpha-beta takes over.
	exactShare = 2
	// earlyShare divides them for the search that comes before the prover.
	earlyShare = 10
	// maxExactPositions bounds the positions that an exact method keeps, to some tens of MiB.
	maxExactPositions = 500_000
	// A graph takes about graphNodes and graphTime for each position.
	graphNodes, graphTime = 5, 3 * time.Microsecond
	// maxProvable is the most positions among which a proof is worth looking for.
	maxProvable = 3e10
)

var exactSupport = core.Support{Tool: "the exact searches", Features: core.Positional &^ (core.Solitaire | core.Multiplayer)}

// exactFirst tries to solve a small game outright, and leaves the rest to alpha-beta.
func (s *Searcher) exactFirst(m engine.Machine, o Options, lim limits) (Result, error) {
	if exactSupport.CheckFeatures(s.features) == nil {
		switch size := s.placements().Count(m.Position()); {
		case size <= maxExactPositions && lim.share(exactShare).covers(size*graphNodes, time.Duration(size)*graphTime):
			return s.graphFirst(m, o, lim)
		case size <= maxProvable && !s.model.Recurs:
			return s.proverFirst(m, o, lim)
		}
	}
	return s.searchAlphaBeta(m, o, lim)
}

// proverFirst plays the win that a prover finds, unless alpha-beta sees a shorter.
// A short search comes first, since on a busy machine the time can run out while
// the prover is waiting for a core.
func (s *Searcher) proverFirst(m engine.Machine, o Options, lim limits) (Result, error) {
	early, err := s.searchAlphaBeta(m, o, lim.share(earlyShare))
	if err != nil {
		return Result{}, err
	}
	var proof Result
	nodes, err := s.parallel(m, 1, lim.share(exactShare), func(_ int, w *worker) { proof = prove(w) })
	if err != nil {
		return Result{}, err
	}
	nodes += early.Nodes
	late, err := s.searchAlphaBeta(m, o, lim.after(nodes))
	best := slices.MaxFunc([]Result{late, early}, byWinThenDepth)
	if proof.PV != nil && proof.Score > best.Score {
		best = proof
	}
	best.Nodes = nodes + late.Nodes
	return best, err
}

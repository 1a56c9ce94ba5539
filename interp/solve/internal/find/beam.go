package find

import (
	"cmp"
	"context"

	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
)

const (
	// levelEffort is what a level of the beam may spend for each position searched
	// breadth first. A move costs moveEffort, and one for each node of the formula.
	levelEffort, moveEffort = 16, 512
	// minBeamWidth keeps the first beam from being too narrow to be of use.
	minBeamWidth = 32
	// maxPlateau is how many plies a beam goes on without a better estimate.
	maxPlateau = 60
	// candidateBytes is about what a position takes while it waits, beside its key.
	candidateBytes = 64
)

// runBeam looks for a game that improves on the best, by a beam search whose width
// suits a breadth-first search of some size.
func (s *search) runBeam(ctx context.Context, size int) error {
	affordable := s.Budget.Free() / uint64(8*(candidateBytes+8*len(s.start)))
	moves := uint64(size) * levelEffort / uint64(moveEffort+s.formula.Size())
	beam := bfs.NewBeam(s.Budget, max(minBeamWidth, int(min(moves/uint64(s.forward.branching), affordable))), 0)
	defer beam.Release()

	err := beam.AddRoot(s.start)
	lowest, lastGain, longest := formula.Infinite, 0, s.maxUsefulPlies()
	// A better game lowers maxUsefulPlies, and so ends the search.
	for plies := 1; err == nil && !beam.Done() && s.maxUsefulPlies() == longest; plies++ {
		if !s.allows(plies) || plies > min(lastGain+maxPlateau, longest) {
			break
		}
		var estimate int
		estimate, err = s.expandBeam(ctx, beam)
		if estimate < lowest {
			lowest, lastGain = estimate, plies
		}
	}
	return err
}

// expandBeam adds a level to a beam, and returns the lowest estimate in it.
func (s *search) expandBeam(ctx context.Context, beam *bfs.Beam) (lowest int, _ error) {
	how, before := s.pool.chooseExpansion(beam.Tree, s.maxUsefulPlies()), beam.Len()
	how.estimate = true
	expand := func(w *worker, id bfs.ID) error { return w.expandMoves(ctx, beam.Tree, id, how) }
	_, err := s.pool.expandLevel(ctx, beam.Tree, expand, func(successors []successor) error {
		for _, next := range successors {
			if game := s.gameThrough(beam.Tree, next); game != nil && len(game)-1 <= s.maxUsefulPlies() && s.allows(len(game)-1) {
				s.best = game
			} else if !next.isGoal {
				beam.Offer(next.key, next.parent, next.estimate)
			}
		}
		return nil
	})
	lowest, commitErr := beam.Commit()
	s.count(beam.Len() - before)
	return lowest, cmp.Or(err, commitErr)
}

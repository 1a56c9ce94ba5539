package search

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/eval"
)

// Greedy searches a ply or two deep by a learnt evaluation, with no cost to set up each search.
// It is for self-play, and follows one machine.
type Greedy struct{ a *alphaBeta }

// NewGreedy returns a search that scores by an evaluator of the machine, until a context ends.
func (s *Searcher) NewGreedy(ctx context.Context, m engine.Machine, evaluator eval.Evaluator, quiescence bool) Greedy {
	w := &worker{
		meter: meter{limits: limits{ctx: ctx, start: time.Now()}}, machine: m, rng: rand.New(rand.NewPCG(s.rng.Uint64(), 0)),
		evaluator: evaluator, captureGen: s.model.NewCaptureGenerator(m),
	}
	s.experience = append(s.experience, &experience{})
	a := newAlphaBeta(s, w, 0)
	a.draw, a.selective, a.noQuiescence = 0, true, !quiescence
	return Greedy{a}
}

// Best returns the best of the position's moves, ties at random, and the mover's chance of
// winning after it, by a search of some depth.
func (g Greedy) Best(moves []engine.Move, depth int) (best engine.Move, chance float32, _ error) {
	a, top, first := g.a, -infinity, g.a.rng.IntN(len(moves))
	if depth > 1 {
		best, _, _ = g.Best(moves, depth-1)
		first = slices.Index(moves, best)
		a.table.prepare(limits{nodes: 1}, depth, 1)
	}
	a.self, a.stack[0].hash, best = a.machine.Turn(), a.machine.Hash(), moves[first]
	for i := range moves {
		move := moves[(first+i)%len(moves)]
		if !a.play(move) {
			break
		}
		if score := a.searchChild(0, depth-1, top, infinity); score > top {
			best, top = move, score
		}
		a.machine.Undo()
	}
	if !a.model.Chance {
		top = learntExpectation(top)
	}
	return best, float32(within(top, certain)+certain) / float32(2*certain), a.err
}

// learntExpectation is squash for a learnt evaluation.
func learntExpectation(score Score) Score {
	return Expected(math.Tanh(float64(score) / (2 * eval.Logit)))
}

package chance

import (
	"context"
	"errors"
	"math/bits"
	"sync/atomic"

	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
)

// Both bounds are found by Gauss-Seidel sweeps from below, on a grid, until nothing changes.
//
// Rounding down gives a lower bound. It is strictly down, so that each node costs a little, and
// a side that always picks its highest bound cannot go round in circles instead of winning.
//
// Rounding up stops at values that the Bellman operator does not raise, which by the
// Knaster-Tarski theorem are above its least fixed point. Unlike iteration from above, that
// needs no search for end components. It is not needed at all where the two sides' lower
// bounds add up to one.
//
// The bounds lie about a grain apart for each ply that the game lasts. If that is too much,
// the work goes on with a finer grain.

// Probability is one in fixed point, so that every rounding has a known direction.
type Probability uint64

const (
	certain Probability = 1 << 62
	// tolerance is the widest margin that will do.
	tolerance = certain / 2_000_000

	coarsestGrain, finestGrain, refinement = certain >> 32, certain >> 44, 1 << 6

	// maxSweeps is about as many as the finest grain can be of use for.
	maxSweeps = 1 << 25

	// pollNodes is how many nodes are handled between two looks at the context.
	pollNodes = 1 << 16
	// chunkNodes is how many a thread takes at a time.
	chunkNodes = 1 << 10
)

// Float returns the probability as a number from 0 to 1.
func (p Probability) Float() float64 { return float64(p) / float64(certain) }

// The reasons that a graph cannot be solved.
var (
	ErrRepetition = errors.New("a position may occur again, and the rules care")
	ErrTooLong    = errors.New("the chances cannot be worked out exactly, because play can be expected to last for millions of plies")
)

// errTooWide stops an upper bound that has gone too far above the lower.
var errTooWide = errors.New("the bounds are too far apart")

// Solve bounds the chances of every position. It reports how many have been done, on the
// caller's goroutine.
func (g *Graph) Solve(ctx context.Context, progress func(solved uint64)) (err error) {
	defer g.release(g.budget)
	parts, err := g.findComponents(ctx)
	defer parts.release(g.budget)
	if err != nil {
		return err
	}
	if g.rules.Rule != nil && (parts.cyclic || g.rules.Aliases > 1) {
		return ErrRepetition
	}
	if err := g.renumber(ctx, parts.nodes); err != nil {
		return err
	}
	if g.lower, err = memory.Make[bounds](g.budget, g.Len()); err != nil {
		return err
	}
	for grain := coarsestGrain; grain >= finestGrain; grain /= refinement {
		err := g.bound(ctx, iteration{Graph: g, ends: parts.ends, grain: grain, bounds: g.lower, progress: progress})
		if !errors.Is(err, errTooWide) {
			return err
		}
	}
	return ErrTooLong
}

// bound raises the lower bounds as far as a grain allows, and finds their margin.
func (g *Graph) bound(ctx context.Context, it iteration) (err error) {
	if err := it.run(ctx); err != nil {
		return err
	}
	g.margin = 0
	for id := range g.lower {
		lower := g.lower[id].load()
		g.margin = max(g.margin, certain-lower[0]-lower[1])
	}
	if g.margin <= tolerance {
		return nil
	}
	if it.bounds, err = memory.Make[bounds](g.budget, g.Len()); err != nil {
		return err
	}
	defer memory.Drop(g.budget, &it.bounds)
	copy(it.bounds, g.lower)
	it.roundsUp, g.margin = true, 0
	err = it.run(ctx)
	for id := range g.lower {
		g.margin = max(g.margin, it.gap(uint32(id)))
	}
	return err
}

// bounds are a node's, for each side. Threads read them while one writes.
type bounds [2]atomic.Uint64

func (b *bounds) load() Chances { return Chances{Probability(b[0].Load()), Probability(b[1].Load())} }

// iteration is the work on the lower bounds, or the upper.
type iteration struct {
	*Graph
	// ends says where the nodes of each component stop.
	ends     []uint32
	grain    Probability
	roundsUp bool
	bounds   []bounds
	progress func(solved uint64)
}

// gap returns how far a node's bounds are above its lower ones.
func (it *iteration) gap(id uint32) Probability {
	upper, lower := it.bounds[id].load(), it.lower[id].load()
	return max(upper[0]-lower[0], upper[1]-lower[1])
}

// run sweeps each component in turn until it is stable. Threads share the sweeps of a large
// one. Where they stop does not depend on the order of the updates.
func (it *iteration) run(ctx context.Context) error {
	first, unpolled := uint32(0), 0
	for _, end := range it.ends {
		for changed, sweeps := true, 0; changed; sweeps++ {
			if sweeps == maxSweeps {
				return ErrTooLong
			}
			if unpolled >= pollNodes {
				it.progress(uint64(first))
				if err := ctx.Err(); err != nil {
					return err
				}
				unpolled = 0
			}
			unpolled += int(end - first)
			var err error
			if changed, err = it.share(ctx, first, end); err != nil {
				return err
			}
		}
		first = end
	}
	return nil
}

// share is sweep on several threads, which take chunks of the nodes in order.
func (it *iteration) share(ctx context.Context, first, end uint32) (bool, error) {
	threads := min(it.threads, int(end-first)/chunkNodes)
	if threads == 0 {
		return it.sweep(first, end)
	}
	var taken atomic.Uint32
	var changed atomic.Bool
	err := bfs.Parallel(threads, func(int) error {
		for {
			from := first + taken.Add(chunkNodes) - chunkNodes
			if from >= end || ctx.Err() != nil {
				return ctx.Err()
			}
			raised, err := it.sweep(from, min(from+chunkNodes, end))
			if err != nil {
				return err
			}
			changed.CompareAndSwap(false, raised)
		}
	})
	return changed.Load(), err
}

// sweep updates some nodes, and reports whether any changed.
func (it *iteration) sweep(first, end uint32) (changed bool, _ error) {
	for id := first; id < end; id++ {
		for side, p := range it.backUp(id) {
			if bound := &it.bounds[id][side]; uint64(p) > bound.Load() {
				bound.Store(uint64(p))
				changed = true
			}
		}
		if it.roundsUp && it.gap(id) > tolerance {
			return changed, errTooWide
		}
	}
	return changed, nil
}

// backUp applies the Bellman operator to a node, and rounds the result.
func (it *iteration) backUp(id uint32) (c Chances) {
	from, bounds := it.starts[id], it.bounds
	successors := it.successors[from.successor:]
	var sums [2]sum
	var total uint64
	for _, index := range it.outcomes[from.outcome:it.starts[id+1].outcome] {
		s := &it.shapes[index]
		mover, own, other := s.mover&1, s.own, s.other
		for _, next := range successors[:s.moves] {
			after := &bounds[next]
			own, other = max(own, after[mover].Load()), min(other, after[1-mover].Load())
		}
		successors, total = successors[s.moves:], total+s.weight
		sums[mover].add(s.weight, own)
		sums[1-mover].add(s.weight, other)
	}
	for side, sum := range sums {
		mean, remainder := bits.Div64(sum.high, sum.low, total)
		if it.roundsUp {
			c[side] = (Probability(mean+min(remainder, 1)) + it.grain - 1) &^ (it.grain - 1)
		} else {
			c[side] = Probability(max(mean, 1)-1) &^ (it.grain - 1)
		}
	}
	return c
}

// sum is a number of 128 bits.
type sum struct{ high, low uint64 }

// add adds a product.
func (s *sum) add(a, b uint64) {
	high, low := bits.Mul64(a, b)
	low, carry := bits.Add64(s.low, low, 0)
	s.high, s.low = s.high+high+carry, low
}

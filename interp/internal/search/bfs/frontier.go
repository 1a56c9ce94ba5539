package bfs

import (
	"cmp"

	"golang.org/x/sync/errgroup"

	"github.com/roka-games/roka/interp/internal/memory"
)

const (
	// batchWork is about how much work a worker does in one batch. Its successors stay
	// in its cache, and take a few milliseconds.
	batchWork = 1 << 14
	// minParallelWork is the least work for which another goroutine is worth starting.
	minParallelWork = 1 << 9
)

// ExpandFunc generates the successors of a range of positions, and keeps them with
// its worker. It may read the set, and must not add to it. It returns the work done,
// in units that cost about as much as a move.
type ExpandFunc func(worker int, first, end ID) (work int, err error)

// MergeFunc takes the successors that a worker has kept, and may add to the set.
type MergeFunc func(worker int) error

// Frontier is a breadth-first search from the keys that are first added to it.
type Frontier struct {
	*Set
	// The positions before expanded have been expanded, and those before levelEnd are
	// in levels.
	expanded, levelEnd int
	levels             []int
	// batch is how many positions the next step takes, and workEach the work that each
	// took in the last.
	batch, workEach int
}

// NewFrontier returns an empty frontier that grows within a budget.
func NewFrontier(budget *memory.Budget) *Frontier { return &Frontier{Set: NewSet(budget), batch: 1} }

// Expanded returns how many positions have been expanded. They are the first.
func (f *Frontier) Expanded() int { return f.expanded }

// Done reports whether every position has been expanded.
func (f *Frontier) Done() bool { return f.expanded == f.Len() }

// Levels returns the size of each level whose expansion has begun.
func (f *Frontier) Levels() []int { return f.levels }

// Step expands a batch of positions from one level, on up to some workers, and then
// merges for each worker that was used, in order. A search cannot go on after an error.
func (f *Frontier) Step(workers int, expand ExpandFunc, merge MergeFunc) error {
	if f.expanded == f.levelEnd {
		f.levels, f.levelEnd = append(f.levels, f.Len()-f.levelEnd), f.Len()
	}
	first, count := f.expanded, min(f.batch, f.levelEnd-f.expanded)
	if count == 0 {
		return nil
	}
	used := min(workers, count, 1+count*f.workEach/minParallelWork)
	work := make([]int, used)
	err := Parallel(used, func(i int) (err error) {
		work[i], err = expand(i, ID(first+count*i/used), ID(first+count*(i+1)/used))
		return err
	})
	total := 0
	for i := 0; i < used && err == nil; i++ {
		err = merge(i)
		total += work[i]
	}
	f.expanded += count
	f.workEach = total/count + 1
	f.batch = min(2*f.batch, workers*(batchWork/f.workEach+1))
	return err
}

// ExpandLevel steps until every position that is now in the set has been expanded.
func (f *Frontier) ExpandLevel(workers int, expand ExpandFunc, merge MergeFunc) (err error) {
	for end := f.Len(); f.expanded < end && err == nil; {
		err = f.Step(workers, expand, merge)
	}
	return err
}

// Parallel runs a task for each of some workers, the first on the caller's
// goroutine, and waits for them all.
func Parallel(workers int, task func(worker int) error) error {
	var group errgroup.Group
	for i := 1; i < workers; i++ {
		group.Go(func() error { return task(i) })
	}
	return cmp.Or(task(0), group.Wait())
}

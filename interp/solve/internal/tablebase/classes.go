package tablebase

import (
	"context"
	"math/bits"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// classes numbers the sets of one size, counting those that are images of each
// other under a symmetry as one. The least set of a class is its canonical one.
type classes struct {
	cells      pattern.Cells
	size       int
	symmetries []*pattern.Symmetry
	// sets and count are how many sets and classes there are.
	sets, count uint64

	// The rest is made by buildDirectory.
	ranker    ranker
	directory []page
}

// page covers 64 ranks of a rank directory.
type page struct {
	// canonicals has a bit for each rank whose set is canonical, and before is the
	// number of those on earlier pages.
	canonicals, before uint64
}

func newClasses(cells pattern.Cells, size int, symmetries []*pattern.Symmetry) classes {
	c := classes{cells: cells, size: size, symmetries: symmetries, sets: pascal()[size][cells.Count()]}
	// By Burnside's lemma there are as many classes as a symmetry fixes sets, on
	// average. It fixes those that are made of whole cycles.
	for _, symmetry := range symmetries {
		var fixed [pattern.MaxCells + 1]uint64
		fixed[0] = 1
		for _, length := range symmetry.Cycles(cells) {
			for n := size; n >= length; n-- {
				fixed[n] += fixed[n-length]
			}
		}
		c.count += fixed[size]
	}
	c.count /= uint64(len(symmetries))
	return c
}

func (c *classes) pages() uint64 { return (c.sets + 63) / 64 }

// buildDirectory finds the canonical sets.
func (c *classes) buildDirectory(ctx context.Context, pool pool) error {
	c.ranker, c.directory = newRanker(c.cells.Count(), c.size), allocate[page](c.pages())
	err := pool.parallelFor(ctx, c.sets, func(_ int, first, end uint64) {
		set := pascal().unrankWithin(first, c.size, c.cells)
		for rank := first; rank < end; rank, set = rank+1, successor(set) {
			if c.isCanonical(set) {
				c.directory[rank/64].canonicals |= 1 << (rank % 64)
			}
		}
	})
	for i := 1; i < len(c.directory); i++ {
		c.directory[i].before = c.directory[i-1].before + uint64(bits.OnesCount64(c.directory[i-1].canonicals))
	}
	return err
}

func (c *classes) isCanonical(set pattern.Cells) bool {
	for _, symmetry := range c.symmetries[1:] {
		if symmetry.Of(set) < set {
			return false
		}
	}
	return true
}

// listCanonicals writes the canonical set of each class.
func (c *classes) listCanonicals(ctx context.Context, pool pool, canonicals []pattern.Cells) error {
	choose := pascal()
	return pool.parallelFor(ctx, c.pages(), func(_ int, first, end uint64) {
		for i := first; i < end; i++ {
			class := c.directory[i].before
			for left := c.directory[i].canonicals; left != 0; left, class = left&(left-1), class+1 {
				canonicals[class] = choose.unrankWithin(64*i+uint64(bits.TrailingZeros64(left)), c.size, c.cells)
			}
		}
	})
}

// classOf returns the class whose canonical set has a rank.
func (c *classes) classOf(rank uint64) uint64 {
	page := &c.directory[rank/64]
	return page.before + uint64(bits.OnesCount64(page.canonicals&(1<<(rank%64)-1)))
}

// canonical returns the least image of a set, and a symmetry that gives it.
func (c *classes) canonical(set pattern.Cells) (pattern.Cells, *pattern.Symmetry) {
	least, by := set, 0
	for i := 1; i < len(c.symmetries); i++ {
		if image := c.symmetries[i].Of(set); image < least {
			least, by = image, i
		}
	}
	return least, c.symmetries[by]
}

// classSize returns how many sets are in a canonical set's class.
func (c *classes) classSize(canonical pattern.Cells) uint64 {
	fixed := 0
	for _, symmetry := range c.symmetries {
		if symmetry.Of(canonical) == canonical {
			fixed++
		}
	}
	return uint64(len(c.symmetries) / fixed)
}

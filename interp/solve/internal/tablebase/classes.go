package tablebase

import (
	"context"
	"math/bits"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// classes numbers the sets of one size, counting those that are images of each
// other as one. A class is led by its least set.
type classes struct {
	cells      pattern.Cells
	size       int
	symmetries []*pattern.Symmetry
	// sets and count are how many sets and classes there are.
	sets, count uint64

	// The rest is made by build.
	ranker    ranker
	directory []page
}

// page covers 64 ranks.
type page struct {
	// leaders has a bit for each rank whose set leads a class, and before is the
	// number of leaders on earlier pages.
	leaders, before uint64
}

func newClasses(cells pattern.Cells, size int, symmetries []*pattern.Symmetry) classes {
	c := classes{cells: cells, size: size, symmetries: symmetries, sets: pascal()[size][cells.Count()]}
	// By Burnside's lemma there are as many classes as a symmetry leaves sets
	// unchanged, on average. It leaves those that are made of whole cycles.
	for _, symmetry := range symmetries {
		var unchanged [pattern.MaxCells + 1]uint64
		unchanged[0] = 1
		for _, length := range symmetry.Cycles(cells) {
			for n := size; n >= length; n-- {
				unchanged[n] += unchanged[n-length]
			}
		}
		c.count += unchanged[size]
	}
	c.count /= uint64(len(symmetries))
	return c
}

func (c *classes) pages() uint64 { return (c.sets + 63) / 64 }

// build finds the leaders.
func (c *classes) build(ctx context.Context, team team) error {
	c.ranker, c.directory = newRanker(c.cells.Count(), c.size), allocate[page](c.pages())
	err := team.share(ctx, c.sets, func(first, end uint64) {
		set := pascal().unrankWithin(first, c.size, c.cells)
		for rank := first; rank < end; rank, set = rank+1, successor(set) {
			if c.leads(set) {
				c.directory[rank/64].leaders |= 1 << (rank % 64)
			}
		}
	})
	for i := 1; i < len(c.directory); i++ {
		c.directory[i].before = c.directory[i-1].before + uint64(bits.OnesCount64(c.directory[i-1].leaders))
	}
	return err
}

func (c *classes) leads(set pattern.Cells) bool {
	for _, symmetry := range c.symmetries[1:] {
		if symmetry.Of(set) < set {
			return false
		}
	}
	return true
}

// list writes the leader of each class.
func (c *classes) list(ctx context.Context, team team, leaders []pattern.Cells) error {
	choose := pascal()
	return team.share(ctx, c.pages(), func(first, end uint64) {
		for i := first; i < end; i++ {
			class := c.directory[i].before
			for left := c.directory[i].leaders; left != 0; left, class = left&(left-1), class+1 {
				leaders[class] = choose.unrankWithin(64*i+uint64(bits.TrailingZeros64(left)), c.size, c.cells)
			}
		}
	})
}

// number returns the class whose leader has a rank.
func (c *classes) number(rank uint64) uint64 {
	page := &c.directory[rank/64]
	return page.before + uint64(bits.OnesCount64(page.leaders&(1<<(rank%64)-1)))
}

// leader returns the least image of a set, and a symmetry that gives it.
func (c *classes) leader(set pattern.Cells) (pattern.Cells, *pattern.Symmetry) {
	least, by := set, 0
	for i := 1; i < len(c.symmetries); i++ {
		if image := c.symmetries[i].Of(set); image < least {
			least, by = image, i
		}
	}
	return least, c.symmetries[by]
}

// members returns how many sets are in a leader's class.
func (c *classes) members(leader pattern.Cells) uint64 {
	unchanged := 0
	for _, symmetry := range c.symmetries {
		if symmetry.Of(leader) == leader {
			unchanged++
		}
	}
	return uint64(len(c.symmetries) / unchanged)
}

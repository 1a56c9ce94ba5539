package bfs

import (
	"cmp"
	"math"
	"slices"

	"github.com/roka-games/roka/interp/internal/memory"
)

// Beam is a tree that keeps only the cheapest positions of each level. It proves
// nothing, but goes deep. While a level is expanded, Offer its successors in place of
// adding them, and then call Commit.
type Beam struct {
	*Tree
	// Pruned says that some level has been full.
	Pruned bool

	width      int
	seed       uint64
	candidates []candidate
	// cutoff is a cost above which a candidate cannot be among the cheapest.
	cutoff int
}

type candidate struct {
	key    []uint64
	parent ID
	cost   int
	// hash breaks ties, so that the survivors do not all descend from one position.
	hash uint64
}

// NewBeam returns an empty beam of some width. The seed decides between equal costs.
func NewBeam(budget *memory.Budget, width int, seed uint64) *Beam {
	return &Beam{Tree: NewTree(budget), width: width, seed: seed, cutoff: math.MaxInt}
}

// Offer makes a position that is not in the tree a candidate for the next level. It
// copies the key.
func (b *Beam) Offer(key []uint64, parent ID, cost int) {
	if cost > b.cutoff {
		return
	}
	b.candidates = append(b.candidates, candidate{slices.Clone(key), parent, cost, hashKey(b.seed, key)})
	if len(b.candidates) >= 4*b.width {
		b.prune()
	}
}

// Commit adds the cheapest candidates as the next level, in order. It returns the cost
// of the first, or math.MaxInt if there is none.
func (b *Beam) Commit() (least int, err error) {
	b.prune()
	least = math.MaxInt
	for _, c := range b.candidates {
		least = min(least, c.cost)
		if err := b.Add(c.key, c.parent); err != nil {
			return least, err
		}
	}
	b.candidates, b.cutoff = b.candidates[:0], math.MaxInt
	return least, nil
}

func (b *Beam) prune() {
	slices.SortFunc(b.candidates, func(x, y candidate) int {
		return cmp.Or(cmp.Compare(x.cost, y.cost), cmp.Compare(x.hash, y.hash), cmp.Compare(x.parent, y.parent))
	})
	b.candidates = slices.CompactFunc(b.candidates, func(x, y candidate) bool { return sameKey(x.key, y.key) })
	if len(b.candidates) >= b.width {
		b.candidates, b.cutoff, b.Pruned = b.candidates[:b.width], b.candidates[b.width-1].cost, true
	}
}

package tablebase

import (
	"math/bits"
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// Sets of one size are ranked by the combinatorial number system, in the order of their
// bits read as numbers. The rank is the sum of C(cell, i) over the set's cells, the
// lowest being i = 1.

// binomials holds C(n, k) at [k][n].
type binomials [pattern.MaxCells + 2][pattern.MaxCells + 1]uint64

var pascal = sync.OnceValue(func() *binomials {
	var choose binomials
	for n := range choose[0] {
		choose[0][n] = 1
		for k := 1; k <= n; k++ {
			choose[k][n] = choose[k][n-1] + choose[k-1][n-1]
		}
	}
	return &choose
})

// rankWithin returns a set's rank among the sets of its size in some cells.
func (choose *binomials) rankWithin(set, cells pattern.Cells) (rank uint64) {
	for i := 1; set != 0; i, set = i+1, set&(set-1) {
		rank += choose[i][(cells & (set&-set - 1)).Count()]
	}
	return rank
}

// unrankWithin is the inverse of rankWithin.
func (choose *binomials) unrankWithin(rank uint64, size int, cells pattern.Cells) (set pattern.Cells) {
	for n := cells.Count() - 1; size > 0; n-- {
		highest := pattern.Only(core.Cell(bits.Len64(uint64(cells)) - 1))
		if before := choose[size][n]; before <= rank {
			rank, size, set = rank-before, size-1, set|highest
		}
		cells &^= highest
	}
	return set
}

// successor returns the set of the next rank, by Gosper's hack.
func successor(set pattern.Cells) pattern.Cells {
	carried := set + set&-set
	return carried | (set^carried)>>2>>bits.TrailingZeros64(uint64(set))
}

// ranker ranks sets of the whole board a byte at a time. It holds what each
// value of each byte adds, for each number of cells in the bytes before.
type ranker [][][256]uint64

func newRanker(cells, size int) ranker {
	choose, r := pascal(), make(ranker, (cells+7)/8)
	for i := range r {
		r[i] = make([][256]uint64, min(8*i, size)+1)
		for before := range r[i] {
			for value := pattern.Cells(1); value < 256; value++ {
				top := bits.Len64(uint64(value)) - 1
				r[i][before][value] = r[i][before][value&^(1<<top)] + choose[before+value.Count()][8*i+top]
			}
		}
	}
	return r
}

func (r ranker) rank(set pattern.Cells) (rank uint64) {
	before := 0
	for _, adds := range r {
		rank += adds[before][uint8(set)]
		before += bits.OnesCount8(uint8(set))
		set >>= 8
	}
	return rank
}

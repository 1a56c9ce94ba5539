package tablebase

import (
	"context"
	"sync/atomic"

	"github.com/roka-games/roka/interp/internal/search/bfs"
)

// pool is a number of worker goroutines.
type pool int

// chunkSize is how much a worker takes on at once. It is a multiple of 64, so that
// two chunks have no word in common.
const chunkSize = 1 << 12

// parallelFor calls do with ranges that make up [0, n), until the context ends.
// Calls that overlap in time have different workers, numbered from zero.
func (p pool) parallelFor(ctx context.Context, n uint64, do func(worker int, first, end uint64)) error {
	var taken atomic.Uint64
	return bfs.Parallel(int(min(uint64(p), 1+n/chunkSize)), func(worker int) error {
		for ctx.Err() == nil {
			first := taken.Add(chunkSize) - chunkSize
			if first >= n {
				break
			}
			do(worker, first, min(first+chunkSize, n))
		}
		return ctx.Err()
	})
}

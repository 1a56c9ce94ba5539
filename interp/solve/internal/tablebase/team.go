package tablebase

import (
	"context"
	"sync"
	"sync/atomic"
)

// team is a number of goroutines.
type team int

// shareSize is how much a goroutine takes on at once. It is a multiple of 64,
// so that two shares have no word in common.
const shareSize = 1 << 12

// share calls do with ranges that make up [0, n), until the context ends.
func (t team) share(ctx context.Context, n uint64, do func(first, end uint64)) error {
	var taken atomic.Uint64
	work := func() {
		for ctx.Err() == nil {
			first := taken.Add(shareSize) - shareSize
			if first >= n {
				return
			}
			do(first, min(first+shareSize, n))
		}
	}
	var others sync.WaitGroup
	for range min(uint64(t)-1, n/shareSize) {
		others.Go(work)
	}
	work()
	others.Wait()
	return ctx.Err()
}

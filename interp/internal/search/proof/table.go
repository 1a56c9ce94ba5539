package proof

import (
	"math/bits"
	"sync/atomic"

	"github.com/roka-games/roka/interp/internal/memory"
)

// note is what a search has learnt of whether a side can win a position.
type note struct {
	// The side cannot win in fewer plies than least, and can in most. Either is
	// forever if there is no such number.
	least, most uint16
	// move is one more than the index of the move that last settled the question.
	move uint32
}

const forever = 1<<16 - 1

func (n note) pack() uint64 { return uint64(n.least) | uint64(n.most)<<16 | uint64(n.move)<<32 }

func unpack(word uint64) note { return note{uint16(word), uint16(word >> 16), uint32(word >> 32)} }

// effort is about how deep a search the note saves.
func (n note) effort() uint16 {
	if n.most != forever {
		return n.most
	}
	return n.least
}

// table holds notes by a 64-bit hash. Threads share it without locks: an entry
// that two have written at once matches no hash.
type table []bucket

// bucket keeps the note that took most effort, and the latest other.
type bucket [2]struct{ check, note atomic.Uint64 }

const (
	bucketBytes = 32
	// mostTableBytes is enough for some minutes of search.
	mostTableBytes = 256 << 20
)

func newTable(budget *memory.Budget, bytes uint64) (table, error) {
	buckets := min(bytes, mostTableBytes, budget.Free()/2) / bucketBytes
	return memory.Make[bucket](budget, 1<<bits.Len64(buckets/2))
}

func (t table) get(hash uint64) note {
	b := &t[hash&uint64(len(t)-1)]
	for i := range b {
		if word := b[i].note.Load(); b[i].check.Load()^word == hash && word != 0 {
			return unpack(word)
		}
	}
	return note{most: forever}
}

func (t table) put(hash uint64, n note) {
	b := &t[hash&uint64(len(t)-1)]
	entry := &b[0]
	if old := entry.note.Load(); entry.check.Load()^old != hash && old != 0 && unpack(old).effort() > n.effort() {
		entry = &b[1]
	}
	entry.note.Store(n.pack())
	entry.check.Store(hash ^ n.pack())
}

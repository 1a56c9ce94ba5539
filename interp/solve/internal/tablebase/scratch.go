package tablebase

import (
	"math"
	"math/bits"
	"sync/atomic"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// scratch is what solving a layer needs besides its table.
type scratch struct {
	// pending is the third bit of each lane's status.
	pending []uint64
	// frontier marks the entries with a lane that was decided since their last visit.
	// candidates marks those with a lane whose moves may all have come to lose.
	frontier, candidates bitmap
	// due is, for each entry, the plies of the next lane that waits for its round,
	// or zero. It is nil if no plies are kept.
	due        []uint16
	canonicals []pattern.Cells
}

// scratchSize is the size of a scratch.
type scratchSize struct{ words, entries, due, classes uint64 }

func (l *layout) scratchSize(plies bool) scratchSize {
	size := scratchSize{words: l.words(), entries: l.entries(), classes: l.count}
	if plies {
		size.due = size.entries
	}
	return size
}

func (s scratchSize) max(t scratchSize) scratchSize {
	return scratchSize{max(s.words, t.words), max(s.entries, t.entries), max(s.due, t.due), max(s.classes, t.classes)}
}

func (s scratchSize) bytes() uint64 { return 8*s.words + s.entries/4 + 2*s.due + 8*s.classes }

func newScratch(size scratchSize) scratch {
	return scratch{
		pending: allocate[uint64](size.words), due: allocate[uint16](size.due), canonicals: allocate[pattern.Cells](size.classes),
		frontier: allocate[uint64](size.entries / 64), candidates: allocate[uint64](size.entries / 64),
	}
}

// prefix returns the first part of a scratch. It is blank but for the canonicals, since
// a finished layer leaves nothing in it.
func (s scratch) prefix(size scratchSize) scratch {
	return scratch{
		pending: s.pending[:size.words], due: s.due[:size.due], canonicals: s.canonicals[:size.classes],
		frontier: s.frontier[:size.entries/64], candidates: s.candidates[:size.entries/64],
	}
}

// bitmap is a set of entries that goroutines share.
type bitmap []uint64

func (b bitmap) add(entry uint64) {
	if word, bit := &b[entry/64], uint64(1)<<(entry%64); atomic.LoadUint64(word)&bit == 0 {
		atomic.OrUint64(word, bit)
	}
}

func (b bitmap) count() (n uint64) {
	for _, word := range b {
		n += uint64(bits.OnesCount64(word))
	}
	return n
}

func (b bitmap) fill() {
	for i := range b {
		b[i] = math.MaxUint64
	}
}

// take removes and returns the 64 entries from a multiple of 64.
func (b bitmap) take(first uint64) uint64 {
	if atomic.LoadUint64(&b[first/64]) == 0 {
		return 0
	}
	return atomic.SwapUint64(&b[first/64], 0)
}

package retrograde

import (
	"encoding/binary"
	"iter"
	"slices"

	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
)

// arrivals is the moves that lead into one block of positions. Moves are found
// in the order of where they start, and are needed by where they end. Sorting a
// block at a time takes no more memory than keeping them: under three bytes each.
type arrivals struct {
	// Until they are sorted, bytes has a varint for each move: how far its start is
	// from that of the move before, and in the low bits its end.
	bytes []byte
	last  bfs.ID
	// Once they are, the moves into a position lie between two offsets, and each is
	// just that distance. The first is counted from the block's earliest start.
	offsets  []uint32
	earliest bfs.ID
}

// add notes a move. Moves must come in the order of their starts.
func (a *arrivals) add(budget *memory.Budget, from bfs.ID, to uint32) error {
	if cap(a.bytes)-len(a.bytes) < binary.MaxVarintLen64 {
		if a.bytes == nil {
			a.earliest, a.last = from, from
		}
		if err := memory.Grow(budget, &a.bytes, blockSize); err != nil {
			return err
		}
	}
	a.bytes, a.last = binary.AppendUvarint(a.bytes, uint64(from-a.last)<<blockBits|uint64(to)), from
	return nil
}

// unsorted yields the start and end of each move.
func (a *arrivals) unsorted() iter.Seq2[bfs.ID, uint32] {
	return func(yield func(bfs.ID, uint32) bool) {
		for rest, from := a.bytes, a.earliest; len(rest) > 0; {
			code, n := binary.Uvarint(rest)
			if rest, from = rest[n:], from+bfs.ID(code>>blockBits); !yield(from, uint32(code%blockSize)) {
				return
			}
		}
	}
}

// sorter is room in which one thread sorts arrivals.
type sorter struct {
	starts []bfs.ID
	bytes  []byte
}

// sort groups the moves by their ends, by counting.
func (s *sorter) sort(budget *memory.Budget, a *arrivals) (err error) {
	var ends [blockSize + 1]uint32
	for _, to := range a.unsorted() {
		ends[to+1]++
	}
	for to := range blockSize {
		ends[to+1] += ends[to]
	}
	s.starts = slices.Grow(s.starts[:0], int(ends[blockSize]))[:ends[blockSize]]
	for from, to := range a.unsorted() {
		s.starts[ends[to]] = from
		ends[to]++
	}
	memory.Drop(budget, &a.bytes)

	if a.offsets, err = memory.Make[uint32](budget, blockSize+1); err != nil {
		return err
	}
	s.bytes = s.bytes[:0]
	for to, i := 0, uint32(0); to < blockSize; to++ {
		for last := a.earliest; i < ends[to]; i++ {
			s.bytes, last = binary.AppendUvarint(s.bytes, uint64(s.starts[i]-last)), s.starts[i]
		}
		a.offsets[to+1] = uint32(len(s.bytes))
	}
	a.bytes, err = memory.Keep(budget, s.bytes)
	return err
}

// into yields where each of the sorted moves into a position starts.
func (a *arrivals) into(to uint32) iter.Seq[bfs.ID] {
	return func(yield func(bfs.ID) bool) {
		for rest, from := a.bytes[a.offsets[to]:a.offsets[to+1]], a.earliest; len(rest) > 0; {
			distance, n := binary.Uvarint(rest)
			if rest, from = rest[n:], from+bfs.ID(distance); !yield(from) {
				return
			}
		}
	}
}

func (a *arrivals) release(budget *memory.Budget) {
	memory.Drop(budget, &a.bytes)
	memory.Drop(budget, &a.offsets)
}

package retrograde

import (
	"encoding/binary"
	"iter"
	"slices"

	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
)

// predecessors is the moves that lead into one block of positions. Moves are found
// in the order of where they start, and are needed by where they end. Sorting a
// block at a time takes no more memory than keeping them: under three bytes each.
type predecessors struct {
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
func (p *predecessors) add(budget *memory.Budget, from bfs.ID, to uint32) error {
	if cap(p.bytes)-len(p.bytes) < binary.MaxVarintLen64 {
		if p.bytes == nil {
			p.earliest, p.last = from, from
		}
		if err := memory.Grow(budget, &p.bytes, blockSize); err != nil {
			return err
		}
	}
	p.bytes, p.last = binary.AppendUvarint(p.bytes, uint64(from-p.last)<<blockBits|uint64(to)), from
	return nil
}

// unsorted yields the start and end of each move.
func (p *predecessors) unsorted() iter.Seq2[bfs.ID, uint32] {
	return func(yield func(bfs.ID, uint32) bool) {
		for rest, from := p.bytes, p.earliest; len(rest) > 0; {
			code, n := binary.Uvarint(rest)
			rest, from = rest[n:], from+bfs.ID(code>>blockBits)
			if !yield(from, uint32(code%blockSize)) {
				return
			}
		}
	}
}

// sorter is room in which one thread sorts predecessors.
type sorter struct {
	starts []bfs.ID
	bytes  []byte
}

// sort groups the moves by their ends, by counting.
func (s *sorter) sort(budget *memory.Budget, p *predecessors) (err error) {
	var ends [blockSize + 1]uint32
	for _, to := range p.unsorted() {
		ends[to+1]++
	}
	for to := range blockSize {
		ends[to+1] += ends[to]
	}
	s.starts = slices.Grow(s.starts[:0], int(ends[blockSize]))[:ends[blockSize]]
	for from, to := range p.unsorted() {
		s.starts[ends[to]] = from
		ends[to]++
	}
	memory.Drop(budget, &p.bytes)

	if p.offsets, err = memory.Make[uint32](budget, blockSize+1); err != nil {
		return err
	}
	s.bytes = s.bytes[:0]
	for to, i := 0, uint32(0); to < blockSize; to++ {
		for last := p.earliest; i < ends[to]; i++ {
			s.bytes, last = binary.AppendUvarint(s.bytes, uint64(s.starts[i]-last)), s.starts[i]
		}
		p.offsets[to+1] = uint32(len(s.bytes))
	}
	p.bytes, err = memory.Make[byte](budget, len(s.bytes))
	copy(p.bytes, s.bytes)
	return err
}

// of yields where each of the sorted moves into a position starts.
func (p *predecessors) of(to uint32) iter.Seq[bfs.ID] {
	return func(yield func(bfs.ID) bool) {
		for rest, from := p.bytes[p.offsets[to]:p.offsets[to+1]], p.earliest; len(rest) > 0; {
			distance, n := binary.Uvarint(rest)
			rest, from = rest[n:], from+bfs.ID(distance)
			if !yield(from) {
				return
			}
		}
	}
}

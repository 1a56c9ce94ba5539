package kernel

import "slices"

// history is the hashes of the positions of a game, the present one last.
type history struct {
	hashes []uint64
	// buckets counts the hashes by their low bits, which nearly always shows
	// without a search that a position is new.
	buckets [4096]uint32
}

func (h *history) bucket(hash uint64) *uint32 { return &h.buckets[hash%uint64(len(h.buckets))] }

func (h *history) clone() history { return history{slices.Clone(h.hashes), h.buckets} }

// push adds a position, and returns a bound on how often it has occurred.
func (h *history) push(hash uint64) (atMost int) {
	h.hashes = append(h.hashes, hash)
	bucket := h.bucket(hash)
	*bucket++
	return int(*bucket)
}

// cut keeps the first n positions.
func (h *history) cut(n int) {
	for _, hash := range h.hashes[n:] {
		*h.bucket(hash)--
	}
	h.hashes = h.hashes[:n]
}

func (h *history) present() uint64 { return h.hashes[len(h.hashes)-1] }

// hasOccurred reports whether a position has occurred so often.
func (h *history) hasOccurred(hash uint64, times int) bool {
	return int(*h.bucket(hash)) >= times && h.occurrences(hash) >= times
}

func (h *history) occurrences(hash uint64) (n int) {
	if *h.bucket(hash) == 0 {
		return 0
	}
	for _, other := range h.hashes {
		if other == hash {
			n++
		}
	}
	return n
}

// sum is a hash of the positions, in any order.
func (h *history) sum() (sum uint64) {
	for _, hash := range h.hashes {
		sum += hash
	}
	return sum
}

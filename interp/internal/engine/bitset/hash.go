package bitset

import "math/bits"

// Hash returns a hash of a row of sets. Words are multiplied in pairs, each with keys of its own,
// and the results are added, so that no pair waits for another.
func Hash[R Rest](sets []Set[R]) (hash uint64) {
	key := uint64(0x2d358dccaa6c78a5)
	for len(sets) > 0 {
		a, b := &sets[0], &sets[0]
		sets = sets[1:]
		if len(sets) > 0 {
			b, sets = &sets[0], sets[1:]
		}
		hash, key = mix(hash, key, a.low, b.low)
		for i := range len(a.rest) {
			hash, key = mix(hash, key, a.rest[i], b.rest[i])
		}
	}
	return hash
}

func mix(hash, key, a, b uint64) (_, nextKey uint64) {
	const step = 0x9e3779b97f4a7c15
	hi, lo := bits.Mul64(a^key, b^key*step)
	return hash + (hi ^ lo), key * (step * step % (1 << 64))
}

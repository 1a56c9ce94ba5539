package bitset

import "math/bits"

// Hash returns a hash of a row of sets. Each word is mixed with a key of its own
// and the results are added, so that no word waits for another.
func Hash[R Rest](sets []Set[R]) (hash uint64) {
	key := uint64(0x2d358dccaa6c78a5)
	for i := range sets {
		hash, key = mix(hash, key, sets[i].low)
		for j := range len(sets[i].rest) {
			hash, key = mix(hash, key, sets[i].rest[j])
		}
	}
	return hash
}

func mix(hash, key, word uint64) (_, nextKey uint64) {
	hi, lo := bits.Mul64(word^key, bits.RotateLeft64(word, 32)^0x8bb84b93962eacc9)
	return hash + (hi ^ lo), key + 0x9e3779b97f4a7c15
}

package bitset

import (
	"math/bits"
	"unsafe"
)

// WordsOf returns the memory of a row of sets.
func WordsOf[R Rest](sets []Set[R]) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(sets))), len(sets)*Set[R]{}.Words())
}

// Hash folds the words of some sets into a hash, which must look random. As in wyhash, one
// multiplication takes in two words. An odd one out is taken with itself.
func Hash(hash uint64, words []uint64) uint64 {
	for i := 0; i < len(words); i += 2 {
		hi, lo := bits.Mul64(words[i]^0x8bb84b93962eacc9, words[min(i+1, len(words)-1)]^hash)
		hash = hi ^ lo
	}
	return hash
}

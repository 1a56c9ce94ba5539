package bitset

import (
	"math/bits"
	"unsafe"
)

// A wide set lives in memory, where to write it by words and then copy it stalls the
// processor. So the busiest operations have forms that work in place.

// Wide reports whether the set is too large for registers.
func (s Set[R]) Wide() bool { return len(s.rest) > 1 }

// WordOf returns the word that has a number's bit. It does not branch, since cells are
// often random.
func (s *Set[R]) WordOf(bit int) *uint64 {
	if len(s.rest) == 0 {
		return &s.low
	}
	return (*uint64)(unsafe.Add(unsafe.Pointer(s), uint(bit>>6+len(s.rest))%uint(len(s.rest)+1)*wordBytes))
}

// Holds is Has.
func (s *Set[R]) Holds(bit int) bool { return *s.WordOf(bit)>>(bit&63)&1 != 0 }

// Flip adds a number that the set lacks, or removes one that it has.
func (s *Set[R]) Flip(bit int) { *s.WordOf(bit) ^= 1 << (bit & 63) }

// Assign adds a number, or else removes it.
func (s *Set[R]) Assign(bit int, in bool) {
	var one uint64
	if in {
		one = 1
	}
	word := s.WordOf(bit)
	*word = *word&^(1<<(bit&63)) | one<<(bit&63)
}

// Meets reports whether s.Xor(*flip).And(*mask) is not empty.
func (s *Set[R]) Meets(flip, mask *Set[R]) bool {
	some := (s.low ^ flip.low) & mask.low
	for i := range len(s.rest) {
		some |= (s.rest[i] ^ flip.rest[i]) & mask.rest[i]
	}
	return some != 0
}

// Keep keeps the numbers of t.Xor(*flip).And(*mask).
func (s *Set[R]) Keep(t, flip, mask *Set[R]) {
	s.low &= (t.low ^ flip.low) & mask.low
	for i := range len(s.rest) {
		s.rest[i] &= (t.rest[i] ^ flip.rest[i]) & mask.rest[i]
	}
}

// CountOf is s.Xor(*flip).And(*mask).Count().
func (s *Set[R]) CountOf(flip, mask *Set[R]) int {
	n := bits.OnesCount64((s.low ^ flip.low) & mask.low)
	for i := range len(s.rest) {
		n += bits.OnesCount64((s.rest[i] ^ flip.rest[i]) & mask.rest[i])
	}
	return n
}

// Toggle is Xor in place.
func (s *Set[R]) Toggle(t *Set[R]) {
	s.low ^= t.low
	for i := range len(s.rest) {
		s.rest[i] ^= t.rest[i]
	}
}

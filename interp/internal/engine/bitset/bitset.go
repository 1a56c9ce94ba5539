// Package bitset is bitboards in a few fixed widths.
//
// Go keeps structs, and arrays of no more than one element, in registers. So a
// Set is one word and an array of the rest: with an empty array its methods
// compile to single instructions, and with one more word they still need no
// memory. Wider sets run the same code as loops.
//
// Go does not unroll even a loop of one round. The busiest loops here therefore
// break if the rest is one word, a test that is settled when they are compiled and
// leaves no loop behind. That saves up to a third of a two-word game's instructions.
//
// A [Fan] and [Patterns] work on four directions at once. They use AVX2 where the processor
// has it, and plain Go elsewhere.
package bitset

import "math/bits"

// Rest is the words of a set after its first.
type Rest interface {
	[0]uint64 | [1]uint64 | [3]uint64 | [5]uint64 | [15]uint64
}

// Set is a set of small numbers. It is a comparable value, and its zero is empty.
type Set[R Rest] struct {
	rest R // First, since Go pads a struct that ends in an empty array.
	low  uint64
}

// Of returns the set of one number.
func Of[R Rest](bit int) (s Set[R]) {
	if len(s.rest) == 0 {
		s.low = 1 << (bit & 63)
		return s
	}
	s.low = 1 << uint(bit)
	s.rest[max(bit>>6-1, 0)] = 1<<(bit&63) ^ s.low
	return s
}

// Word returns 64 of the set's bits.
func (s Set[R]) Word(i int) uint64 {
	if len(s.rest) == 0 || i == 0 {
		return s.low
	}
	return s.rest[i-1]
}

// Words is the number of words in the set.
func (s Set[R]) Words() int { return len(s.rest) + 1 }

// Has reports whether a number is in the set.
func (s Set[R]) Has(bit int) bool { return s.Word(bit>>6)>>(bit&63)&1 != 0 }

// And returns the intersection.
func (s Set[R]) And(t Set[R]) Set[R] {
	s.low &= t.low
	for i := range len(s.rest) {
		s.rest[i] &= t.rest[i]
		if len(s.rest) == 1 {
			break
		}
	}
	return s
}

// Or returns the union.
func (s Set[R]) Or(t Set[R]) Set[R] {
	s.low |= t.low
	for i := range len(s.rest) {
		s.rest[i] |= t.rest[i]
		if len(s.rest) == 1 {
			break
		}
	}
	return s
}

// Xor returns the numbers that are in exactly one of the sets.
func (s Set[R]) Xor(t Set[R]) Set[R] {
	s.low ^= t.low
	for i := range len(s.rest) {
		s.rest[i] ^= t.rest[i]
		if len(s.rest) == 1 {
			break
		}
	}
	return s
}

// Except returns the numbers of s that are not in t.
func (s Set[R]) Except(t Set[R]) Set[R] {
	s.low &^= t.low
	for i := range len(s.rest) {
		s.rest[i] &^= t.rest[i]
		if len(s.rest) == 1 {
			break
		}
	}
	return s
}

// If returns the set if keep is true, and otherwise the empty set.
func (s Set[R]) If(keep bool) Set[R] {
	var mask uint64
	if keep {
		mask = ^mask
	}
	s.low &= mask
	for i := range len(s.rest) {
		s.rest[i] &= mask
	}
	return s
}

// Empty reports whether the set has no numbers.
func (s Set[R]) Empty() bool {
	for i := range len(s.rest) {
		s.low |= s.rest[i]
		if len(s.rest) == 1 {
			break
		}
	}
	return s.low == 0
}

// Count returns how many numbers the set has.
func (s Set[R]) Count() int {
	n := bits.OnesCount64(s.low)
	for i := range len(s.rest) {
		n += bits.OnesCount64(s.rest[i])
		if len(s.rest) == 1 {
			break
		}
	}
	return n
}

// First returns the lowest number of a set that is not empty.
func (s Set[R]) First() int {
	for i := range len(s.rest) {
		if s.low == 0 && s.rest[i] != 0 {
			return i*64 + 64 + bits.TrailingZeros64(s.rest[i])
		}
	}
	return bits.TrailingZeros64(s.low)
}

// Last returns the highest number of a set that is not empty.
func (s Set[R]) Last() int {
	word, base := s.low, 0
	for i := range len(s.rest) {
		if s.rest[i] != 0 {
			word, base = s.rest[i], i*64+64
		}
	}
	return base + bits.Len64(word) - 1
}

// Others returns the set without its lowest number: it resets the least significant bit.
func (s Set[R]) Others() Set[R] {
	for i := range len(s.rest) {
		if s.low == 0 && s.rest[i] != 0 {
			s.rest[i] &= s.rest[i] - 1
			return s
		}
	}
	s.low &= s.low - 1
	return s
}

// Nth returns the number that has n lower ones in the set.
func (s Set[R]) Nth(n int) int { return s.Select(n) }

// Select is Nth, with no copy of a wide set. It does not branch, since n is random and a branch
// on it would be mispredicted.
func (s *Set[R]) Select(n int) int {
	word, base := s.low, 0
	for i := range len(s.rest) {
		count := bits.OnesCount64(word)
		past := (count - 1 - n) >> 63
		word, base, n = word^(word^s.rest[i])&uint64(past), base+64&past, n-count&past
		if len(s.rest) == 1 {
			break
		}
	}
	return base + NthBit(word, n)
}

package bitset

import "math/bits"

// Shift adds an offset to every number. Numbers that leave the set's range may
// come back at its other end, so the caller must mask the result.
func (s Set[R]) Shift(offset int) Set[R] {
	if len(s.rest) == 0 {
		return Set[R]{low: bits.RotateLeft64(s.low, offset)}
	}
	return shiftWords(s, offset)
}

// Rotate is Shift for a set that is not wide. Unlike Shift, it makes no call for two words.
func (s Set[R]) Rotate(offset int) Set[R] {
	s.low = bits.RotateLeft64(s.low, offset)
	if len(s.rest) == 1 {
		high := bits.RotateLeft64(s.rest[len(s.rest)-1], offset)
		swapped := (s.low ^ high) & (1<<(offset&63) - 1 ^ uint64(int64(offset)<<57>>63))
		s.low, s.rest[len(s.rest)-1] = s.low^swapped, high^swapped
	}
	return s
}

func shiftWords[R Rest](s Set[R], offset int) Set[R] {
	if !s.Wide() {
		return s.Rotate(offset)
	}
	for offset > 0 {
		up, carry := min(offset, 63)&63, s.low
		s.low <<= up
		for i := range len(s.rest) {
			s.rest[i], carry = s.rest[i]<<up|carry>>(-up&63), s.rest[i]
		}
		offset -= up
	}
	for offset < 0 {
		down, carry := min(-offset, 63)&63, uint64(0)
		for i := len(s.rest) - 1; i >= 0; i-- {
			s.rest[i], carry = s.rest[i]>>down|carry<<(-down&63), s.rest[i]
		}
		s.low = s.low>>down | carry<<(-down&63)
		offset += down
	}
	return s
}

// Fill returns the numbers of open that are reached from the set by adding an
// offset, not zero, one or more times without leaving open. No run within a word
// may be longer than 2 to the power of doublings.
//
// It is a Kogge-Stone occluded fill: within a word, each round doubles the distance
// covered, so nothing branches on the data. Words are done in order, each starting
// from what left the one before.
func (s Set[R]) Fill(open Set[R], offset, doublings int) Set[R] {
	switch {
	case offset >= 64 || offset <= -64:
		var all Set[R]
		for s = s.Shift(offset).And(open); !s.Empty(); s = s.Shift(offset).And(open) {
			all = all.Or(s)
		}
		return all
	case offset > 0:
		var left uint64
		s.low, left = fillUp(s.low, 0, open.low, offset, doublings)
		for i := range len(s.rest) {
			s.rest[i], left = fillUp(s.rest[i], left, open.rest[i], offset, doublings)
		}
	default:
		var left uint64
		for i := len(s.rest) - 1; i >= 0; i-- {
			s.rest[i], left = fillDown(s.rest[i], left, open.rest[i], -offset, doublings)
		}
		s.low, _ = fillDown(s.low, left, open.low, -offset, doublings)
	}
	return s
}

func fillUp(from, entering, open uint64, offset, doublings int) (runs, leaving uint64) {
	runs = (from<<(offset&63) | entering) & open
	for by := offset; doublings > 0; by, doublings = by*2, doublings-1 {
		runs |= runs << (by & 63) & open
		open &= open << (by & 63)
	}
	return runs, (from | runs) >> (-offset & 63)
}

func fillDown(from, entering, open uint64, offset, doublings int) (runs, leaving uint64) {
	runs = (from>>(offset&63) | entering) & open
	for by := offset; doublings > 0; by, doublings = by*2, doublings-1 {
		runs |= runs >> (by & 63) & open
		open &= open >> (by & 63)
	}
	return runs, (from | runs) << (-offset & 63)
}

// Doublings returns what Fill needs for runs of up to a length by an offset.
func Doublings(offset, length int) int {
	return bits.Len(uint(min(length-1, 63/max(offset, -offset))))
}

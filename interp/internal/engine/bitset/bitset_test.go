package bitset

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEveryWidthActsAsAListOfNumbers(t *testing.T) {
	t.Run("portable", func(t *testing.T) {
		defer func(has bool) { hasFastPDEP = has }(hasFastPDEP)
		hasFastPDEP = false
		actsAsList[[1]uint64](t)
	})
	t.Run("1", actsAsList[[0]uint64])
	t.Run("2", actsAsList[[1]uint64])
	t.Run("4", actsAsList[[3]uint64])
	t.Run("6", actsAsList[[5]uint64])
	t.Run("16", actsAsList[[15]uint64])
}

func actsAsList[R Rest](t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	size := Set[R]{}.Words() * 64
	where := func(keep func(bit int) bool) (s Set[R], list []int) {
		for bit := range size {
			if keep(bit) {
				s, list = s.Or(Of[R](bit)), append(list, bit)
			}
		}
		return s, list
	}
	for range 100 {
		density := 1 + rng.IntN(20)
		s, list := where(func(bit int) bool { return bit == density || rng.IntN(density) == 0 })
		require.Equal(t, len(list), s.Count())
		require.Equal(t, list[0], s.First())
		require.Equal(t, list[len(list)-1], s.Last())
		require.Equal(t, s.Except(Of[R](list[0])), s.Others())
		require.True(t, s.If(false).Empty())
		for n, bit := range list {
			require.Equal(t, bit, s.Nth(n))
			if bit < 64 {
				require.Equal(t, bit, broadwordNthBit(s.Word(0), n))
			}
			if n < Few && bit < 64 {
				require.Equal(t, bit, NthOfFew(s.Word(0), n))
			}
		}

		offset := (1 + rng.IntN(min(size-1, 90))) * (rng.IntN(2)*2 - 1)
		inRange, _ := where(func(bit int) bool { return bit-offset >= 0 && bit-offset < size })
		shifted, _ := where(func(bit int) bool { return slices.Contains(list, bit-offset) })
		require.Equal(t, shifted, s.Shift(offset).And(inRange))

		open, _ := where(func(bit int) bool { return inRange.Has(bit) && rng.IntN(30) > 0 })
		filled, _ := where(func(bit int) bool {
			for ; open.Has(bit); bit -= offset {
				if s.Has(bit - offset) {
					return true
				}
			}
			return false
		})
		require.Equal(t, filled, s.Fill(open, offset, Doublings(offset, size)), "offset %d", offset)

		operand := s.Xor(filled).And(open)
		require.Equal(t, operand.Count(), s.CountOf(&filled, &open))
		require.Equal(t, !operand.Empty(), s.Meets(&filled, &open))
		inPlace := shifted
		inPlace.Keep(&s, &filled, &open)
		require.Equal(t, shifted.And(operand), inPlace)
		inPlace.Toggle(&s)
		require.Equal(t, shifted.And(operand).Xor(s), inPlace)

		bit := rng.IntN(size)
		inPlace = s
		inPlace.Flip(bit)
		require.Equal(t, s.Xor(Of[R](bit)), inPlace)
		inPlace.Assign(bit, s.Holds(bit))
		require.Equal(t, s, inPlace)
	}
}

// Pieces of two and of three kinds, of which the last is hashed with itself.
func TestHashTellsSparsePositionsApart(t *testing.T) {
	type set = Set[[1]uint64]
	of := Of[[1]uint64]
	for _, position := range []func(pair, single set) []set{
		func(pair, single set) []set { return []set{pair, single} },
		func(pair, single set) []set { return []set{single, {}, pair} },
	} {
		var hashes []uint64
		for a := range 128 {
			for b := range a {
				for c := range 128 {
					// A million hashes in 48 bits collide once in 500 tries.
					hashes = append(hashes, Hash(0x2d358dccaa6c78a5, WordsOf(position(of(a).Or(of(b)), of(c))))<<16)
				}
			}
		}
		slices.Sort(hashes)
		require.Equal(t, len(hashes), len(slices.Compact(hashes)))
	}
}

package bitset

import "math/bits"

// Multiplying by everyByte turns eight counts, a byte each, into running totals.
const everyByte = 0x0101010101010101

// nthInByte[b][n] is the place of the nth one in the byte b.
var nthInByte = func() (table [256][8]uint8) {
	for b := range table {
		for n, ones := 0, uint8(b); ones != 0; n, ones = n+1, ones&(ones-1) {
			table[b][n] = uint8(bits.TrailingZeros8(ones))
		}
	}
	return table
}()

// broadwordNthBit is NthBit in plain Go, with no branch.
func broadwordNthBit(word uint64, n int) int {
	counts := word - word>>1&0x5555555555555555
	counts = counts&0x3333333333333333 + counts>>2&0x3333333333333333
	totals := (counts + counts>>4) & 0x0f0f0f0f0f0f0f0f * everyByte

	// A byte's top bit survives the subtraction where its total exceeds n.
	const tops = everyByte << 7
	base := bits.TrailingZeros64(((totals|tops)-uint64(n+1)*everyByte)&tops|1<<63) & 56
	return base + int(nthInByte[uint8(word>>base)][(n-int(totals<<8>>base))&7])
}

// Few bounds the n of NthOfFew.
const Few = 4

// NthOfFew is NthBit for a small n, in fewer steps.
func NthOfFew(word uint64, n int) int {
	pastTwo := word & (word - 1)
	pastTwo &= pastTwo - 1
	word ^= (word ^ pastTwo) & -uint64(n>>1)
	return bits.TrailingZeros64(word & (word - uint64(n&1)))
}

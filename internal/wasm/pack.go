package wasm

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// pack compresses as LZMA does, by LZ77 over the whole input and adaptive binary
// arithmetic coding. It gives 30% less than gzip, the best that every browser can
// expand by itself, since the kernels of different widths are alike but far apart.
// unpack.js reverses it, and has the same model.
//
// The output is the length in four bytes, and then the coded tokens.
func pack(data []byte) []byte {
	var (
		e = encoder{high: math.MaxUint32, out: binary.BigEndian.AppendUint32(nil, uint32(len(data)))}
		f = finder{data: data, head: make([]int32, 1<<hashBits), earlier: make([]int32, len(data))}
		m = new(model)
		// history holds the kinds of the last four tokens, and last the last byte.
		history, last byte
		distance      = 1
		found         match
	)
	for at := 0; at < len(data); {
		kind := literal
		if found.gain > 0 && f.find(at+1, distance).gain <= found.gain+1 {
			kind = newMatch
			if found.distance == distance {
				kind = repeatedMatch
			}
		}
		e.symbol(&m.kindByHistory[history], &m.kindByLast[last], kind, 2)
		history = history<<2 | byte(kind)
		if kind == literal {
			var expected byte
			if at > 0 {
				expected = data[at-distance]
			}
			e.symbol(&m.byteByLast[last], &m.byteByExpected[expected], int(data[at]), 8)
			at++
		} else {
			e.number(&m.numbers[kind], &m.lengthByHistory[history], found.length)
			if kind == newMatch {
				e.number(&m.numbers[0], &m.distanceByLength[min(found.length, 255)], found.distance)
			}
			at, distance = at+found.length, found.distance
		}
		last, found = data[at-1], f.find(at, distance)
	}
	return binary.BigEndian.AppendUint32(e.out, e.low)
}

// The kinds of token. A repeated match has the distance of the one before.
const (
	literal = iota
	repeatedMatch
	newMatch
)

// tree holds, for each prefix of a symbol, the probability that the next bit is 1,
// in 65536ths above one half.
type tree [256]int16

type model struct {
	kindByHistory, kindByLast, byteByLast, byteByExpected, lengthByHistory, distanceByLength [256]tree
	// numbers is for distances, and then for the lengths of each kind of match.
	numbers [3][256]tree
}

// encoder is a carryless range coder.
type encoder struct {
	low, high uint32
	out       []byte
}

// symbol codes the last n bits of a value by the mean of two trees, and updates them.
func (e *encoder) symbol(a, b *tree, value, n int) {
	for node := 1; n > 0; n-- {
		bit, target := value>>(n-1)&1, -32700
		middle := e.low + uint32(uint64(e.high-e.low)*uint64((int(a[node])+int(b[node])+1<<16)>>1)>>16)
		if bit == 1 {
			e.high, target = middle, -target
		} else {
			e.low = middle + 1
		}
		a[node] += int16((target - int(a[node])) >> 5)
		b[node] += int16((target - int(b[node])) >> 5)
		for (e.low^e.high)>>24 == 0 {
			e.out = append(e.out, byte(e.low>>24))
			e.low, e.high = e.low<<8, e.high<<8|0xff
		}
		node = node<<1 | bit
	}
}

// number codes a positive value as the count of bits after its first, and then
// those bits, six at a time.
func (e *encoder) number(trees *[256]tree, context *tree, value int) {
	size := bits.Len(uint(value)) - 1
	e.symbol(&trees[0], context, size, 5)
	for left, t := size, size; left > 0; t += 32 {
		n := min(left, 6)
		left -= n
		e.symbol(&trees[t], &trees[t], value>>left, n)
	}
}

const (
	hashBits      = 22
	hashedBytes   = 6
	maxCandidates = 32
)

// finder finds matches by hash chains.
type finder struct {
	data          []byte
	head, earlier []int32
	indexed       int
}

// match has an estimate of the bits that it saves.
type match struct{ length, distance, gain int }

func (f *finder) find(at, lastDistance int) (best match) {
	if at+8 > len(f.data) {
		return best
	}
	for ; f.indexed <= at; f.indexed++ {
		hash := binary.LittleEndian.Uint64(f.data[f.indexed:]) << (64 - 8*hashedBytes) * 0x9e3779b97f4a7c15 >> (64 - hashBits)
		f.earlier[f.indexed], f.head[hash] = f.head[hash], int32(f.indexed)
	}
	try := func(distance, cost int) {
		length := 0
		for at+length < len(f.data) && f.data[at+length] == f.data[at+length-distance] {
			length++
		}
		if gain := 3*length - cost; gain > best.gain {
			best = match{length, distance, gain}
		}
	}
	try(lastDistance, 6)
	for n, from := 0, int(f.earlier[at]); n < maxCandidates && from > 0; n, from = n+1, int(f.earlier[from]) {
		try(at-from, 8+bits.Len(uint(at-from)))
	}
	return best
}

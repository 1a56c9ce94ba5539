package engine

import (
	"math/bits"

	"github.com/roka-games/roka/internal/core"
)

// KeyByPlaying is AppendKeyAfter done by Play and Undo.
func KeyByPlaying(m Machine, dst []uint64, move Move) ([]uint64, error) {
	if err := m.Play(move); err != nil {
		return dst, err
	}
	defer m.Undo()
	return m.AppendKey(dst), nil
}

// KeyWriter packs bits into a key.
type KeyWriter struct {
	words []uint64
	// word holds the used bits that are not yet among the words.
	word uint64
	used int
}

// NewKeyWriter returns a writer that appends to a slice.
func NewKeyWriter(dst []uint64) KeyWriter { return KeyWriter{words: dst} }

// Bits writes a value that fits in n bits, up to 64.
func (w *KeyWriter) Bits(value uint64, n int) {
	w.word |= value << uint(w.used)
	w.used += n
	if w.used > 64 {
		w.used -= 64
		w.words, w.word = append(w.words, w.word), value>>uint(n-w.used)
	}
}

// Count writes a number that is not negative, in fewer bits the smaller it is.
func (w *KeyWriter) Count(n int) {
	length := bits.Len(uint(n+1)) - 1
	w.Bits(uint64(n+1)<<(length+1)&(1<<(2*length+1)-1)|1<<length, 2*length+1)
}

// Number writes the value of a hand, a counter or a clock.
func (w *KeyWriter) Number(n int) {
	switch {
	case n == core.Unlimited:
		w.Count(0)
	case n > 0:
		w.Count(2*n - 1)
	default:
		w.Count(2 - 2*n)
	}
}

// Key ends the key, and returns the slice that it was appended to.
func (w *KeyWriter) Key() []uint64 { return append(w.words, w.word) }

// KeyReader reads what a KeyWriter wrote, by the same calls in the same order.
type KeyReader struct {
	words []uint64
	at    int
}

// NewKeyReader returns a reader at the start of a key.
func NewKeyReader(key []uint64) KeyReader { return KeyReader{words: key} }

// Bits reads n bits, from 1 to 64.
func (r *KeyReader) Bits(n int) uint64 {
	index, offset := r.at>>6, r.at&63
	value := r.words[index] >> offset
	if offset+n > 64 {
		value |= r.words[index+1] << (64 - offset)
	}
	r.at += n
	return value & (1<<uint(n) - 1)
}

// Count reads what KeyWriter.Count wrote.
func (r *KeyReader) Count() int {
	length := 0
	for r.Bits(1) == 0 {
		length++
	}
	if length == 0 {
		return 0
	}
	return int(1<<length|r.Bits(length)) - 1
}

// Number reads what KeyWriter.Number wrote.
func (r *KeyReader) Number() int {
	switch code := r.Count(); {
	case code == 0:
		return core.Unlimited
	case code%2 == 1:
		return (code + 1) / 2
	default:
		return 1 - code/2
	}
}

// ClockCaps returns, for each clock, the value past which the rules cannot tell its
// values apart. A key holds no more, so that such a clock does not multiply the
// positions for ever.
func ClockCaps(prog *core.Program) []int {
	if len(prog.Clocks) == 0 {
		return nil
	}
	caps, otherUses := make([]int, len(prog.Clocks)), make([]int, len(prog.Clocks))
	for _, tree := range prog.Trees() {
		core.Each(tree, func(e core.ClockValue) { otherUses[e.Clock]++ })
		core.Each(tree, func(c core.Compare) {
			for _, pair := range [][2]core.Number{{c.A, c.B}, {c.B, c.A}} {
				clock, isClock := pair[0].(core.ClockValue)
				if limit, fixed := pair[1].(core.Literal); isClock && fixed {
					otherUses[clock.Clock]--
					caps[clock.Clock] = max(caps[clock.Clock], int(limit)+1)
				}
			}
		})
	}
	for clock, uses := range otherUses {
		if uses > 0 {
			caps[clock] = core.MaxNumber
		}
	}
	return caps
}

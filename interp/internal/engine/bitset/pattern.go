package bitset

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"unsafe"
)

// Probe is one of a row of sets, seen from an offset away: it is shifted, masked and then flipped.
type Probe[R Rest] struct {
	Index, Offset int
	Mask, Flip    Set[R]
}

// Pattern is the numbers at which several probes all hold, such as the cells of "a man with
// an enemy to its north, and an empty cell beyond". It has at least one.
type Pattern[R Rest] []Probe[R]

// And returns the intersection, with one probe for each set and offset.
func (p Pattern[R]) And(more ...Probe[R]) Pattern[R] {
	p = slices.Clone(p)
	for _, b := range more {
		i := slices.IndexFunc(p, func(a Probe[R]) bool { return a.Index == b.Index && a.Offset == b.Offset })
		if i < 0 {
			p = append(p, b)
			continue
		}
		ifAbsent, ifPresent := p[i].Flip.And(b.Flip), p[i].Mask.Xor(p[i].Flip).And(b.Mask.Xor(b.Flip))
		p[i].Mask, p[i].Flip = ifPresent.Xor(ifAbsent), ifAbsent
	}
	return p
}

// Shifted returns the pattern as seen from the end of a shift.
func (p Pattern[R]) Shifted(by Shift[R]) Pattern[R] {
	p = slices.Clone(p)
	for i := range p {
		p[i].Offset += by.Offset
		p[i].Mask, p[i].Flip = p[i].Mask.Shift(by.Offset).And(by.Ends), p[i].Flip.Shift(by.Offset).And(by.Ends)
	}
	return p
}

// Within returns those of some numbers at which the pattern holds.
func (p Pattern[R]) Within(sets []Set[R], s Set[R]) Set[R] {
	for i := range p {
		s = s.And(sets[p[i].Index].Shift(p[i].Offset).And(p[i].Mask).Xor(p[i].Flip))
	}
	return s
}

// Holds reports whether the pattern holds at a number.
func (p Pattern[R]) Holds(sets []Set[R], bit int) bool {
	for i := range p {
		probe, source := &p[i], bit-p[i].Offset
		seen := bits.RotateLeft64(*sets[probe.Index].WordOf(source), probe.Offset)
		if (seen&*probe.Mask.WordOf(bit)^*probe.Flip.WordOf(bit))>>(bit&63)&1 == 0 {
			return false
		}
	}
	return true
}

// Key is equal for patterns that probe the same sets in the same order.
func (p Pattern[R]) Key() string {
	var key []byte
	for _, probe := range p {
		key = binary.AppendUvarint(key, uint64(probe.Index))
	}
	return string(key)
}

// Patterns is up to [Lanes] patterns with one key.
type Patterns[R Rest] struct {
	// Either lanes has the patterns, or terms has their probes for each word in turn.
	lanes []Pattern[R]
	terms []term
	// probes is the length of each pattern, and lastIndex the highest index that they read.
	probes, lastIndex int
}

// term is one word of a probe in each lane. Each lane shifts either left or right, by up to a word.
type term struct {
	left, right, mask, flip vector
	// How many bytes into the row of sets the word is, and those that bits are shifted in from.
	word, below, above int
	_                  int // Keeps the vectors aligned.
}

// noShift shifts out all of a word, and shifts in nothing from the next.
const noShift = 128

// NewPatterns puts each of some patterns in a lane.
func NewPatterns[R Rest](lanes ...Pattern[R]) Patterns[R] {
	words := Set[R]{}.Words()
	tooFar := func(p Probe[R]) bool { return max(p.Offset, -p.Offset) > 64 }
	if !hasAVX2 || len(lanes)*words == 1 || slices.ContainsFunc(lanes, func(p Pattern[R]) bool { return slices.ContainsFunc(p, tooFar) }) {
		return Patterns[R]{lanes: lanes}
	}
	p := Patterns[R]{probes: len(lanes[0]), terms: make([]term, words*len(lanes[0]))}
	for i := range p.terms {
		t, word, nth := &p.terms[i], i/p.probes, i%p.probes
		p.lastIndex = max(p.lastIndex, lanes[0][nth].Index)
		// At the ends of a set any word will do, since the mask removes what is shifted in.
		set := lanes[0][nth].Index * words * wordBytes
		t.word, t.below, t.above = set+wordAt[R](word), set+wordAt[R](max(word-1, 0)), set+wordAt[R](word+1)
		for lane, pattern := range lanes {
			probe := &pattern[nth]
			t.mask[lane], t.flip[lane] = probe.Mask.Word(word), probe.Flip.Word(word)
			t.left[lane], t.right[lane] = uint64(probe.Offset), noShift
			if probe.Offset < 0 {
				t.left[lane], t.right[lane] = noShift, uint64(-probe.Offset)
			}
		}
	}
	return p
}

// Match finds where each pattern holds in a row of sets. A lane with no pattern becomes empty.
func (p *Patterns[R]) Match(sets []Set[R], found *Quad[R]) {
	if p.terms == nil {
		p.matchEach(sets, found)
		return
	}
	first := unsafe.Pointer(&sets[:p.lastIndex+1][0])
	if words := found[0].Words(); words == 1 {
		matchWordAVX2(&p.terms[0], p.probes, first, unsafe.Pointer(found))
	} else {
		matchAVX2(&p.terms[0], p.probes, words, first, unsafe.Pointer(found))
	}
}

func (p *Patterns[R]) matchEach(sets []Set[R], found *Quad[R]) {
	*found = Quad[R]{}
	for lane, pattern := range p.lanes {
		found[lane] = pattern.Within(sets, pattern[0].Mask.Or(pattern[0].Flip))
	}
}

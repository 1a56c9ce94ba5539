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
		if probe := &p[i]; s.Wide() {
			s = s.And(sets[probe.Index].Shift(probe.Offset).And(probe.Mask).Xor(probe.Flip))
		} else {
			s = s.And(sets[probe.Index].Rotate(probe.Offset).And(probe.Mask).Xor(probe.Flip))
		}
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
	// Either lanes has the patterns, or they are packed.
	lanes []Pattern[R]
	packedPatterns
}

// packedPatterns is Patterns for vector instructions.
type packedPatterns struct {
	// terms has the probes for each word in turn.
	terms []term
	// probes is the length of each pattern, and lastIndex the highest index that they read.
	words, probes, lastIndex int
}

// term is one word of a probe in each lane. Each lane shifts either left or right, by up to a word.
type term struct {
	left, right, mask, flip vector
	// How many bytes into the row of sets the word is, and those that bits are shifted in from.
	word, below, above int
	// shifts is zero if no lane does.
	shifts int
}

// noShift shifts out all of a word, and shifts in nothing from the next.
const noShift = 128

// NewPatterns puts each of some patterns in a lane.
func NewPatterns[R Rest](lanes ...Pattern[R]) Patterns[R] {
	words := Set[R]{}.Words()
	tooFar := func(p Probe[R]) bool { return words > 1 && max(p.Offset, -p.Offset) > 64 }
	if !hasAVX2 || len(lanes) == 1 && !(Set[R]{}).Wide() || slices.ContainsFunc(lanes, func(p Pattern[R]) bool { return slices.ContainsFunc(p, tooFar) }) {
		return Patterns[R]{lanes: lanes}
	}
	p := packedPatterns{words: words, probes: len(lanes[0]), terms: make([]term, words*len(lanes[0]))}
	for i := range p.terms {
		t, word, nth := &p.terms[i], i/p.probes, i%p.probes
		p.lastIndex = max(p.lastIndex, lanes[0][nth].Index)
		// At the ends of a set any word will do, since the mask removes what is shifted in.
		set := lanes[0][nth].Index * words * wordBytes
		t.word, t.below, t.above = set+wordAt[R](word), set+wordAt[R](max(word-1, 0)), set+wordAt[R](word+1)
		for lane, pattern := range lanes {
			probe := &pattern[nth]
			t.mask[lane], t.flip[lane] = probe.Mask.Word(word), probe.Flip.Word(word)
			t.left[lane], t.right[lane], t.shifts = uint64(probe.Offset), noShift, t.shifts|probe.Offset
			if probe.Offset < 0 {
				t.left[lane], t.right[lane] = noShift, uint64(-probe.Offset)
			}
		}
	}
	return Patterns[R]{packedPatterns: p}
}

// Match finds where each pattern holds in a row of sets. A lane with no pattern becomes empty.
func (p *Patterns[R]) Match(sets []Set[R], found *Quad[R]) {
	if p.terms == nil {
		*found = Quad[R]{}
		for lane, pattern := range p.lanes {
			found.set(lane, pattern.everywhere(sets))
		}
		return
	}
	_ = &sets[p.lastIndex]
	matchAVX2(&p.packedPatterns, unsafe.Pointer(unsafe.SliceData(sets)), unsafe.Pointer(found))
}

// AddTo adds to a set the numbers at which any of the patterns holds.
func (p *Patterns[R]) AddTo(sets []Set[R], s *Set[R]) {
	if p.terms == nil {
		for _, pattern := range p.lanes {
			*s = s.Or(pattern.everywhere(sets))
		}
		return
	}
	_ = &sets[p.lastIndex]
	matchAnyAVX2(&p.packedPatterns, unsafe.Pointer(unsafe.SliceData(sets)), unsafe.Pointer(s))
}

func (p Pattern[R]) everywhere(sets []Set[R]) Set[R] { return p.Within(sets, p[0].Mask.Or(p[0].Flip)) }

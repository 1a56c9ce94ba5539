package bitset

import (
	"slices"
	"unsafe"
)

// Direction is a shift that can be repeated.
type Direction[R Rest] struct {
	Shift[R]
	// Doublings is what Fill needs for the most numbers that a slide can cross.
	Doublings int
}

// Rises reports whether the direction leads to higher numbers.
func (d *Direction[R]) Rises() bool { return d.Offset > 0 }

// Fan is up to [Lanes] directions that all rise, or all fall.
type Fan[R Rest] struct {
	lanes []*Direction[R]
	// beyond leaves out the slides that cross nothing.
	beyond bool
	packed packedFan
}

// packedFan is a Fan for vector instructions, if it has words.
type packedFan struct {
	offsets vector
	// words are in the order of the slide.
	words []fanWord
	// starts is all ones, or zero if the fan is beyond.
	starts    uint64
	doublings int
	falls     bool
}

type fanWord struct {
	ends vector
	at   int
}

// NewFan puts each of some directions in a lane. If beyond, a slide must cross a number.
func NewFan[R Rest](beyond bool, lanes ...*Direction[R]) Fan[R] {
	f, words := Fan[R]{lanes: lanes, beyond: beyond}, Set[R]{}.Words()
	if !hasAVX2 || slices.ContainsFunc(lanes, func(d *Direction[R]) bool { return max(d.Offset, -d.Offset) >= 64 }) {
		return f
	}
	p := &f.packed
	p.words, p.falls = make([]fanWord, words), !lanes[0].Rises()
	if !beyond {
		p.starts = ^p.starts
	}
	for lane, d := range lanes {
		p.offsets[lane], p.doublings = uint64(max(d.Offset, -d.Offset)), max(p.doublings, d.Doublings)
		for i := range p.words {
			p.words[i].ends[lane], p.words[i].at = d.Ends.Word(i), wordAt[R](i)
		}
	}
	if p.falls {
		slices.Reverse(p.words)
	}
	return f
}

// Slide finds the numbers of to that each direction leads to from a set, across numbers of open
// only. A lane with no direction becomes empty.
func (f *Fan[R]) Slide(from, open, to *Set[R], found *Quad[R]) {
	if f.packed.words == nil {
		f.slideEach(from, open, to, found)
		return
	}
	slideAVX2(&f.packed, unsafe.Pointer(from), unsafe.Pointer(open), unsafe.Pointer(to), unsafe.Pointer(found))
}

func (f *Fan[R]) slideEach(from, open, to *Set[R], found *Quad[R]) {
	*found = Quad[R]{}
	starts := from.If(!f.beyond)
	for lane, d := range f.lanes {
		found.set(lane, from.Fill(open.And(d.Ends), d.Offset, d.Doublings).Or(starts).Shift(d.Offset).And(d.Ends).And(*to))
	}
}

package bfs

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/memory"
)

// ID is a position's number in a set. The first that was added is 0.
type ID = uint32

const (
	// pageBits sizes the pages that keys are kept in, which never move.
	pageBits = 12
	pageSize = 1 << pageBits
	// minSlots and maxSlots bound the index, which doubles when it is 80% full.
	minSlots, maxSlots = 1 << 8, 1 << 31
)

// Set is a set of keys. Goroutines may read it together while none adds to it.
type Set struct {
	budget *memory.Budget
	pages  []page
	size   int
	// slots is an index with linear probing. The low bits of a slot are an ID plus
	// one, and the rest come from the key's hash.
	slots []uint32
}

// page holds keys, all padded to the width of its widest.
type page struct {
	words []uint64
	width int
}

// NewSet returns an empty set that grows within a budget.
func NewSet(budget *memory.Budget) *Set { return &Set{budget: budget} }

// Len returns the number of keys.
func (s *Set) Len() int { return s.size }

// Key returns a key, which may be padded. It must not be changed.
func (s *Set) Key(id ID) []uint64 {
	p := &s.pages[id>>pageBits]
	return p.words[int(id%pageSize)*p.width:][:p.width]
}

// Find returns the number of a key.
func (s *Set) Find(key []uint64) (ID, bool) {
	if s.slots == nil {
		return 0, false
	}
	id, _, found := s.probe(key, hashKey(0, key))
	return id, found
}

// Has reports whether a key is in the set.
func (s *Set) Has(key []uint64) bool {
	_, found := s.Find(key)
	return found
}

// Add returns the number of a key, which it adds if it is new.
func (s *Set) Add(key []uint64) (ID, error) { return s.add(key, hashKey(0, key)) }

// Release empties the set, and gives its memory back.
func (s *Set) Release() {
	for i := range s.pages {
		memory.Drop(s.budget, &s.pages[i].words)
	}
	memory.Drop(s.budget, &s.slots)
	s.pages, s.size = nil, 0
}

// hashKey ignores padding.
func hashKey(seed uint64, key []uint64) uint64 {
	hash := seed
	for i, word := range key {
		if word != 0 {
			hash = core.Mix(core.Mix(hash, word), uint64(i))
		}
	}
	return hash
}

// probe finds a key, or else the free slot where it belongs.
func (s *Set) probe(key []uint64, hash uint64) (id ID, slot uint32, found bool) {
	mask := uint32(len(s.slots) - 1)
	for slot = uint32(hash) & mask; s.slots[slot] != 0; slot = (slot + 1) & mask {
		if entry := s.slots[slot] ^ uint32(hash>>32)&^mask; entry <= mask && sameKey(s.Key(entry-1), key) {
			return entry - 1, slot, true
		}
	}
	return 0, slot, false
}

// sameKey compares keys that may be padded. No key starts with another.
func sameKey(a, b []uint64) bool {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return false
		}
	}
	return true
}

func (s *Set) add(key []uint64, hash uint64) (ID, error) {
	if s.size >= len(s.slots)/5*4 {
		if err := s.reindex(); err != nil {
			return 0, err
		}
	}
	id, slot, found := s.probe(key, hash)
	if found {
		return id, nil
	}
	id = ID(s.size)
	if err := s.store(id, key); err != nil {
		return 0, err
	}
	s.fill(slot, id, hash)
	s.size++
	return id, nil
}

func (s *Set) fill(slot uint32, id ID, hash uint64) {
	s.slots[slot] = uint32(hash>>32)&^uint32(len(s.slots)-1) | (id + 1)
}

func (s *Set) store(id ID, key []uint64) error {
	if int(id>>pageBits) == len(s.pages) {
		s.pages = append(s.pages, page{})
	}
	if p := &s.pages[id>>pageBits]; p.width < len(key) {
		words, err := memory.Make[uint64](s.budget, pageSize*len(key))
		if err != nil {
			return err
		}
		for i := range int(id % pageSize) {
			copy(words[i*len(key):], p.words[i*p.width:][:p.width])
		}
		memory.Drop(s.budget, &p.words)
		*p = page{words, len(key)}
	}
	copy(s.Key(id), key)
	return nil
}

// reindex doubles the index. The old one goes first, so that the two are never
// held together.
func (s *Set) reindex() (err error) {
	size := max(2*uint64(len(s.slots)), minSlots)
	if size > maxSlots || 2*size > s.budget.Free() {
		return memory.ErrExhausted
	}
	memory.Drop(s.budget, &s.slots)
	if s.slots, err = memory.Make[uint32](s.budget, int(size)); err != nil {
		return err
	}
	mask := uint32(size - 1)
	for id := range ID(s.size) {
		hash := hashKey(0, s.Key(id))
		slot := uint32(hash) & mask
		for s.slots[slot] != 0 {
			slot = (slot + 1) & mask
		}
		s.fill(slot, id, hash)
	}
	return nil
}

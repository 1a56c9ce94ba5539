// Package transposition is a transposition table that goroutines share without locks.
//
// An entry is one word, whose meaning is the search's own. A slot holds it beside its
// exclusive or with the position's hash, so that a slot which two goroutines have
// written at once matches no hash.
package transposition

import "sync/atomic"

// Table has a power of two of slots, and at least two. A position may be in either
// slot of one pair.
type Table []Slot

// Slot is room for one entry.
type Slot struct{ check, entry atomic.Uint64 }

// SlotBytes is the size of a Slot.
const SlotBytes = 16

func (t Table) pair(hash uint64) *[2]Slot { return (*[2]Slot)(t[hash&uint64(len(t)-2):]) }

// Probe returns the entry of a position, or zero if there is none.
func (t Table) Probe(hash uint64) uint64 {
	pair := t.pair(hash)
	for i := range pair {
		if entry := pair[i].entry.Load(); pair[i].check.Load()^entry == hash {
			return entry
		}
	}
	return 0
}

// Store puts an entry, which must not be zero, over that of the same position, or else
// over the one of lower priority. The priority of an empty slot is that of zero.
func (t Table) Store(hash, entry uint64, priority func(entry uint64) int) {
	pair := t.pair(hash)
	victim, first, second := &pair[0], pair[0].entry.Load(), pair[1].entry.Load()
	if pair[0].check.Load()^first != hash && (pair[1].check.Load()^second == hash || priority(second) < priority(first)) {
		victim = &pair[1]
	}
	victim.check.Store(hash ^ entry)
	victim.entry.Store(entry)
}

package search

import (
	"math/bits"
	"time"

	"github.com/roka-games/roka/interp/internal/search/transposition"
)

const (
	// The table takes from 64 KiB to 64 MiB.
	minSlots, maxSlots = 1 << 12, 1 << 22
	// timePerSlot is about how often a fast search fills a slot.
	timePerSlot = time.Microsecond
)

// table is alpha-beta's transposition table.
type table struct {
	slots transposition.Table
	// age tells this search's entries from those of earlier ones. Their scores belong
	// to another history, so they may serve as estimates but prove nothing.
	age uint8
}

// entry is what is known of a position.
type entry struct {
	score Score
	// move is an index into the legal moves, or noMove.
	move  int
	depth int
	bound bound
	// selective says that the search may have reduced some moves.
	selective bool
	age       uint8
}

const (
	noMove = -1
	// solvedDepth is the depth of an entry whose search met no horizon.
	solvedDepth = 255
)

// bound says how an entry's score stands to the true one.
type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

// prepare starts a search, in a table no larger than it can fill.
func (t *table) prepare(lim limits, depth, threads int) {
	wanted := uint64(maxSlots)
	if lim.time > 0 {
		wanted = min(wanted, uint64(lim.time/timePerSlot)*uint64(threads))
	}
	if lim.nodes > 0 {
		wanted = min(wanted, lim.nodes/2)
	}
	if depth > 0 {
		wanted = min(wanted, minSlots<<min(depth, 10))
	}
	if size := 1 << (bits.Len64(max(wanted, minSlots)) - 1); size > len(t.slots) {
		t.slots = make(transposition.Table, size)
	}
	t.age++
	if t.age == 0 {
		clear(t.slots)
	}
}

// probe returns the entry of a position. If there is none, it has no bound and no move.
func (t *table) probe(hash uint64) entry {
	e := unpack(t.slots.Probe(hash))
	if e.age != t.age && (!e.selective || e.score.decisive()) {
		e.bound = 0
	}
	return e
}

// refine returns an evaluation, or the entry's score if that is nearer the truth.
func (e entry) refine(eval Score) Score {
	if e.bound&lowerBound != 0 && e.score > eval || e.bound&upperBound != 0 && e.score < eval {
		return within(e.score, nearlyWon)
	}
	return eval
}

// store keeps an entry in preference to an older or shallower one. If it has no move,
// the position keeps the move that it had.
func (t *table) store(hash uint64, e entry) {
	if e.move == noMove {
		e.move = t.probe(hash).move
	}
	e.age = t.age
	t.slots.Store(hash, e.pack(), func(word uint64) int {
		if old := unpack(word); old.age == t.age {
			return old.depth
		}
		return -1
	})
}

func (e entry) pack() uint64 {
	word := uint64(uint16(e.score)) | uint64(e.depth)<<16 | uint64(e.age)<<24 | uint64(e.bound)<<32 | uint64(e.move+1)<<40
	if e.selective {
		word |= 1 << 34
	}
	return word
}

func unpack(word uint64) entry {
	return entry{
		score: Score(int16(word)), depth: int(uint8(word >> 16)), age: uint8(word >> 24),
		bound: bound(word>>32) & exact, selective: word>>34&1 != 0, move: int(word>>40) - 1,
	}
}

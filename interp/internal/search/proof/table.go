package proof

import (
	"math/bits"

	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/transposition"
)

// entry is what the transposition table holds of whether a side can win a position.
type entry struct {
	// The side cannot win in fewer plies than lower, and can in upper. Either is
	// infinite if there is no such number.
	lower, upper uint16
	// move is one more than the index of the move that last caused a cutoff.
	move uint32
}

const infinite = 1<<16 - 1

// pack inverts the upper bound, so that zero is the entry of which nothing is known.
func (e entry) pack() uint64 { return uint64(e.lower) | uint64(^e.upper)<<16 | uint64(e.move)<<32 }

func unpack(word uint64) entry { return entry{uint16(word), ^uint16(word >> 16), uint32(word >> 32)} }

// depthSaved is about how deep a search a packed entry saves.
func depthSaved(word uint64) int {
	e := unpack(word)
	if e.upper != infinite {
		return int(e.upper)
	}
	return int(e.lower)
}

// maxTableBytes is enough for some minutes of search.
const maxTableBytes = 256 << 20

func newTable(budget *memory.Budget, bytes uint64) (transposition.Table, error) {
	slots := min(bytes, maxTableBytes, budget.Free()/2) / transposition.SlotBytes
	return memory.Make[transposition.Slot](budget, 2<<bits.Len64(slots/4))
}

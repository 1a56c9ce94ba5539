package tablebase

import (
	"sync/atomic"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// table holds the values of one layer.
type table struct {
	*layout
	// outcomes has two words for each word of lanes: those that the player to
	// move wins, and those that the player loses. A draw has neither bit.
	outcomes []uint64
	// plies has an element for each lane of each entry, or is nil.
	plies []uint16
}

func newTable(l *layout, plies bool) *table {
	t := &table{layout: l, outcomes: allocate[uint64](2 * l.words())}
	if plies {
		t.plies = allocate[uint16](l.entries() * l.laneCount)
	}
	return t
}

// tableBytes returns the memory that a finished table takes.
func (l *layout) tableBytes(plies bool) uint64 {
	bytes := 16*l.words() + 16*l.pages() + 2048*uint64((l.cells.Count()+7)/8*(l.size+1))
	if plies {
		bytes += 2 * l.entries() * l.laneCount
	}
	return bytes
}

// slot is where in a word an entry's lanes are.
type slot struct {
	word, offset uint64
	mask         pattern.Cells
}

func (l *layout) slot(entry uint64) slot {
	bit := entry << (l.shift & 63)
	return slot{word: bit / 64, offset: bit % 64, mask: 1<<l.laneCount - 1}
}

func (s slot) read(word *uint64) pattern.Cells {
	return pattern.Cells(atomic.LoadUint64(word)>>(s.offset%64)) & s.mask
}

// toggle flips some lanes of a word that no one else is writing.
func (s slot) toggle(word *uint64, lanes pattern.Cells) {
	if lanes != 0 {
		atomic.StoreUint64(word, atomic.LoadUint64(word)^uint64(lanes)<<(s.offset%64))
	}
}

// outcome returns an entry's two bits for each lane.
func (t *table) outcome(entry uint64) (won, lost pattern.Cells) {
	s := t.slot(entry)
	return s.read(&t.outcomes[2*s.word]), s.read(&t.outcomes[2*s.word+1])
}

// pliesOf returns the plies of an entry's lanes, or nil if none are kept.
func (t *table) pliesOf(entry uint64) []uint16 {
	if t.plies == nil {
		return nil
	}
	return t.plies[entry*t.laneCount:][:t.laneCount]
}

// score returns the value of a position, once the table is finished.
func (t *table) score(phase *pattern.Phase, b pattern.Board) score {
	entry, lane := t.locate(phase, b)
	won, lost := t.outcome(entry)
	plies := 0
	if t.plies != nil && (won|lost)&lane != 0 {
		plies = int(t.pliesOf(entry)[lane.First()])
	}
	switch {
	case won&lane != 0:
		return winIn(plies)
	case lost&lane != 0:
		return -winIn(plies)
	}
	return drawn
}

package tablebase

import (
	"math"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// work is what solving a layer needs besides its table.
type work struct {
	// pending is the third bit of each lane's status.
	pending []uint64
	// fresh marks the entries with a lane that was decided since their last visit.
	// suspect marks those with a lane that may have lost its last hope.
	fresh, suspect bitmap
	// due is, for each entry, the plies of the next lane that waits for its round,
	// or zero. It is nil if no plies are kept.
	due     []uint16
	leaders []pattern.Cells
}

// workload is the size of a work.
type workload struct{ words, entries, due, classes uint64 }

func (l *layout) workload(plies bool) workload {
	load := workload{words: l.words(), entries: l.entries(), classes: l.count}
	if plies {
		load.due = load.entries
	}
	return load
}

func (w workload) max(v workload) workload {
	return workload{max(w.words, v.words), max(w.entries, v.entries), max(w.due, v.due), max(w.classes, v.classes)}
}

func (w workload) bytes() uint64 { return 8*w.words + w.entries/4 + 2*w.due + 8*w.classes }

func newWork(load workload) work {
	return work{
		pending: allocate[uint64](load.words), due: allocate[uint16](load.due), leaders: allocate[pattern.Cells](load.classes),
		fresh: allocate[uint64](load.entries / 64), suspect: allocate[uint64](load.entries / 64),
	}
}

// cut returns the first part of a work. It is blank but for the leaders, since a
// finished layer leaves nothing in it.
func (w work) cut(load workload) work {
	return work{
		pending: w.pending[:load.words], due: w.due[:load.due], leaders: w.leaders[:load.classes],
		fresh: w.fresh[:load.entries/64], suspect: w.suspect[:load.entries/64],
	}
}

// bitmap is a set of entries that goroutines share.
type bitmap []uint64

func (b bitmap) add(entry uint64) {
	if word, bit := &b[entry/64], uint64(1)<<(entry%64); atomic.LoadUint64(word)&bit == 0 {
		atomic.OrUint64(word, bit)
	}
}

func (b bitmap) count() (n uint64) {
	for _, word := range b {
		n += uint64(bits.OnesCount64(word))
	}
	return n
}

func (b bitmap) fill() {
	for i := range b {
		b[i] = math.MaxUint64
	}
}

// take removes and returns the 64 entries from a multiple of 64.
func (b bitmap) take(first uint64) uint64 {
	if atomic.LoadUint64(&b[first/64]) == 0 {
		return 0
	}
	return atomic.SwapUint64(&b[first/64], 0)
}

// status is how the lanes of an entry stand while its layer is solved.
//
//	won lost pending
//	 0   0     1     open: it has quiet moves, and is not decided
//	 1   1     0     open, but an exit makes sure of a draw
//	 1   1     1     a win by an exit, which a quiet move may yet shorten
//	 1   0     1     any other win that has not been taken back
//	 0   1     1     a loss that has not been taken back
//	 1   0     0     a win
//	 0   1     0     a loss
//	 0   0     0     a draw, or no position
type status struct{ won, lost, pending pattern.Cells }

func (s status) losable() pattern.Cells { return s.pending &^ (s.won | s.lost) }
func (s status) open() pattern.Cells    { return s.losable() | s.won&s.lost&^s.pending }

// winnable returns the lanes to which a quiet winning move may be news.
func (s status) winnable() pattern.Cells { return s.losable() | s.won&s.lost }

// news returns the decided lanes that have not been taken back.
func (s status) news() pattern.Cells { return s.pending & (s.won | s.lost) }

func (s status) winning(lanes pattern.Cells) status {
	return status{s.won | lanes, s.lost &^ lanes, s.pending | lanes}
}

func (s status) losing(lanes pattern.Cells) status { return status{s.won, s.lost | lanes, s.pending} }

// takenBack returns the status in which some decided lanes are no longer new.
func (s status) takenBack(lanes pattern.Cells) status {
	return status{s.won, s.lost &^ (lanes & s.won), s.pending &^ lanes}
}

func (s *solver) status(entry uint64) status {
	at := s.slot(entry)
	return status{at.read(&s.outcomes[2*at.word]), at.read(&s.outcomes[2*at.word+1]), at.read(&s.pending[at.word])}
}

// update replaces an entry's status. The caller holds its lock, or else is the
// only one to write its word.
func (s *solver) update(entry uint64, was, now status) {
	at := s.slot(entry)
	at.toggle(&s.outcomes[2*at.word], was.won^now.won)
	at.toggle(&s.outcomes[2*at.word+1], was.lost^now.lost)
	at.toggle(&s.pending[at.word], was.pending^now.pending)
}

// locks guard the entries, each lock a share of them.
type locks [1 << 12]struct {
	sync.Mutex
	_ [56]byte // A cache line to itself.
}

// of returns the lock of an entry, which is that of all the entries in its word.
func (l *locks) of(entry uint64) *sync.Mutex { return &l[entry/64%uint64(len(l))].Mutex }

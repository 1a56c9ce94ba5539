package tablebase

import (
	"sync"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// status is how the lanes of an entry stand while its layer is solved.
//
//	won lost pending
//	 0   0     1     open: it has quiet moves, and is not decided
//	 1   1     0     open, but a conversion makes sure of a draw
//	 1   1     1     a win by a conversion, which a quiet move may yet shorten
//	 1   0     1     any other win that has not been propagated
//	 0   1     1     a loss that has not been propagated
//	 1   0     0     a win
//	 0   1     0     a loss
//	 0   0     0     a draw, or no position
type status struct{ won, lost, pending pattern.Cells }

func (s status) losable() pattern.Cells { return s.pending &^ (s.won | s.lost) }
func (s status) open() pattern.Cells    { return s.losable() | s.won&s.lost&^s.pending }

// winnable returns the lanes whose value a quiet winning move may improve.
func (s status) winnable() pattern.Cells { return s.losable() | s.won&s.lost }

// unpropagated returns the decided lanes that have not been propagated.
func (s status) unpropagated() pattern.Cells { return s.pending & (s.won | s.lost) }

func (s status) withWins(lanes pattern.Cells) status {
	return status{s.won | lanes, s.lost &^ lanes, s.pending | lanes}
}

func (s status) withLosses(lanes pattern.Cells) status {
	return status{s.won, s.lost | lanes, s.pending}
}

// propagated returns the status in which some decided lanes have been propagated.
func (s status) propagated(lanes pattern.Cells) status {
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

// locks guard the entries, by lock striping.
type locks [1 << 12]struct {
	sync.Mutex
	_ [56]byte // A cache line to itself.
}

// of returns the lock of an entry, which is that of all the entries in its word.
func (l *locks) of(entry uint64) *sync.Mutex { return &l[entry/64%uint64(len(l))].Mutex }

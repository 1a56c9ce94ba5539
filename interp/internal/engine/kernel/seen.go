package kernel

// seen is a set of hashes that can be emptied at no cost.
type seen struct {
	slots []seenSlot
	// A slot is in use if it has the present epoch.
	epoch uint64
	used  int
}

type seenSlot struct{ hash, epoch uint64 }

const minSeenSlots = 256

func (s *seen) reset() { s.epoch, s.used = s.epoch+1, 0 }

// add adds a hash, and reports whether it was new. There must have been a reset.
func (s *seen) add(hash uint64) bool {
	if 2*s.used >= len(s.slots) {
		s.grow()
	}
	mask := uint64(len(s.slots) - 1)
	for i := hash & mask; ; i = (i + 1) & mask {
		switch slot := &s.slots[i]; {
		case slot.epoch != s.epoch:
			*slot = seenSlot{hash, s.epoch}
			s.used++
			return true
		case slot.hash == hash:
			return false
		}
	}
}

func (s *seen) grow() {
	old := s.slots
	s.slots, s.used = make([]seenSlot, max(2*len(old), minSeenSlots)), 0
	for _, slot := range old {
		if slot.epoch == s.epoch {
			s.add(slot.hash)
		}
	}
}

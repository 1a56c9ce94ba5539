package kernel

// hashSet is a set of hashes that can be emptied at no cost.
type hashSet struct {
	slots []hashSlot
	// A slot is in use if it has the present epoch.
	epoch uint64
	used  int
}

type hashSlot struct{ hash, epoch uint64 }

const minHashSlots = 256

func (s *hashSet) reset() { s.epoch, s.used = s.epoch+1, 0 }

// add adds a hash, and reports whether it was new. There must have been a reset.
func (s *hashSet) add(hash uint64) bool {
	if 2*s.used >= len(s.slots) {
		s.grow()
	}
	mask := uint64(len(s.slots) - 1)
	for i := hash & mask; ; i = (i + 1) & mask {
		switch slot := &s.slots[i]; {
		case slot.epoch != s.epoch:
			*slot = hashSlot{hash, s.epoch}
			s.used++
			return true
		case slot.hash == hash:
			return false
		}
	}
}

func (s *hashSet) grow() {
	old := s.slots
	s.slots, s.used = make([]hashSlot, max(2*len(old), minHashSlots)), 0
	for _, slot := range old {
		if slot.epoch == s.epoch {
			s.add(slot.hash)
		}
	}
}

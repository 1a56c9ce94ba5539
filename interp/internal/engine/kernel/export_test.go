package kernel

import "github.com/roka-games/roka/interp/internal/engine"

// PlayOn makes a machine play the first move of a playout, and stay there.
// Its history is then no longer of use.
func PlayOn(m engine.Machine, seed uint64) error {
	return m.(interface{ stayOn(uint64) error }).stayOn(seed)
}

func (m *machine[R]) stayOn(seed uint64) error {
	m.rng, m.sampling, m.generated = wyrand(seed), true, false
	m.playOn(1)
	return m.err
}

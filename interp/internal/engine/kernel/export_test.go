package kernel

import "github.com/roka-games/roka/interp/internal/engine"

// PlayOn makes a machine play the first move of a playout, and stay there.
// Its history is then no longer of use.
func PlayOn(m engine.Machine, seed uint64) error {
	return m.(interface{ stayOn(uint64) error }).stayOn(seed)
}

func (m *machine[R]) stayOn(seed uint64) error {
	m.beginPlayout(seed)
	m.playOn(1)
	return m.err
}

// Odds returns how often a playout would pick each legal move, the pass aside, if each candidate
// were drawn once.
func Odds(m engine.Machine) (map[engine.Signature]float64, error) {
	return m.(interface {
		odds() (map[engine.Signature]float64, error)
	}).odds()
}

func (m *machine[R]) odds() (map[engine.Signature]float64, error) {
	odds, levels := map[engine.Signature]float64{}, m.sides[m.turn].levels
	m.sampling, m.mover = true, m.turn
	for i := 0; i < len(levels) && len(odds) == 0; i++ {
		m.generateLevel(&levels[i], true)
		for n := range m.total {
			move, ok := m.nthMove(n)
			if !ok {
				continue
			}
			depth := m.trail.depth
			m.save(&m.trail)
			copies := 1
			if m.classes[move.Generator].kind > drawnClass {
				m.makeMove(move)
			} else {
				copies = m.attempt(&move)
			}
			if copies > 0 {
				odds[engine.Sign(m.routeOf(int32(move.Generator)), m.Position())] += 1 / float64(copies)
			}
			m.restoreTo(&m.trail, depth)
		}
	}
	return odds, m.err
}

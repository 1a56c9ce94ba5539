package kernel

import "github.com/roka-games/roka/interp/internal/engine"

// A line with a weight is never set-wise, so chance picks among explicit moves.

func (m *machine[R]) Chance() bool {
	if !m.hasChance || m.result.Over {
		return false
	}
	m.regenerate()
	return m.byChance()
}

func (m *machine[R]) Weight(move engine.Move) int { return m.classes[move.Generator].weight }

// byChance reports whether chance picks among the moves that have been generated.
func (m *machine[R]) byChance() bool { return len(m.explicit) > 0 && m.Weight(m.explicit[0]) > 0 }

// roll returns a random move of those that chance picks among, by their weights.
func (m *machine[R]) roll() engine.Move {
	total := 0
	for _, move := range m.explicit {
		total += m.Weight(move)
	}
	i := 0
	for n := m.rng.below(total); n >= m.Weight(m.explicit[i]); i++ {
		n -= m.Weight(m.explicit[i])
	}
	return m.explicit[i]
}

package walker

import (
	"github.com/roka-games/roka/interp/internal/engine"
)

// AppendKey implements engine.Machine.
func (m *machine) AppendKey(dst []uint64) []uint64 {
	w, pos := engine.NewKeyWriter(dst), m.Position()
	for clock, most := range m.clockCaps {
		pos.Clocks[clock] = min(pos.Clocks[clock], most)
	}
	pos.Transcribe(func(n int) int {
		w.Number(n)
		return n
	})
	return w.Key()
}

// AppendKeyAfter implements engine.Machine.
func (m *machine) AppendKeyAfter(dst []uint64, move engine.Move) ([]uint64, error) {
	defer func(moves []Move) { m.moves = moves }(m.legal())
	return engine.KeyByPlaying(m, dst, move)
}

// LoadKey implements engine.Machine.
func (m *machine) LoadKey(key []uint64) error {
	r, pos := engine.NewKeyReader(key), m.prog.NewPosition(0)
	pos.Transcribe(func(int) int { return r.Number() })
	return m.Load(pos)
}

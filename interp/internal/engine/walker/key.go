package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// AppendKey implements engine.Keyed.
func (g *game) AppendKey(dst []uint64) []uint64 {
	w, pos := engine.NewKeyWriter(dst), g.Position()
	for clock, most := range g.clockCaps {
		pos.Clocks[clock] = min(pos.Clocks[clock], most)
	}
	transcribe(pos, func(n int) int {
		w.Number(n)
		return n
	})
	return w.Key()
}

// AppendKeyAfter implements engine.Keyed.
func (g *game) AppendKeyAfter(dst []uint64, move engine.Move) ([]uint64, error) {
	defer func(moves []Move) { g.moves = moves }(g.legal())
	return engine.KeyByPlaying(g, dst, move)
}

// LoadKey implements engine.Keyed.
func (g *game) LoadKey(key []uint64) error {
	r, pos := engine.NewKeyReader(key), g.prog.NewPosition(0)
	transcribe(pos, func(int) int { return r.Number() })
	return g.Load(pos)
}

// transcribe passes each number of a position through a function.
func transcribe(pos *core.Position, pass func(int) int) {
	pos.Turn, pos.Last = core.PlayerID(pass(int(pos.Turn))), core.PlayerID(pass(int(pos.Last)))
	pos.Out = core.PlayerSet(pass(int(pos.Out)))
	for cell, piece := range pos.Cells {
		pos.Cells[cell] = core.PieceID(pass(int(piece)+2) - 2) // An empty cell is written as 1, which is short.
		for id := range pos.Marks {
			marked := 0
			if pos.Marks[id].Has(core.Cell(cell)) {
				marked = 1
			}
			if pass(marked) == 1 {
				pos.Marks[id].Add(core.Cell(cell))
			}
		}
	}
	for _, numbers := range append([][]int{pos.Hands, pos.Clocks}, pos.Counters...) {
		for i, n := range numbers {
			numbers[i] = pass(n)
		}
	}
}

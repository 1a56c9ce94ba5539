package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// dropNeedlessMarks returns a position without the IfNeeded markers that make no
// difference to its legal moves. No move leaves such a mark as it found it, so the same
// moves have the same signatures.
func dropNeedlessMarks(prog *core.Program, pos *core.Position, history engine.History) (*core.Position, error) {
	for id, marker := range prog.Markers {
		if !marker.IfNeeded || pos.Marks[id].Empty() {
			continue
		}
		without := pos.Clone()
		without.Marks[id] = core.CellSet{}
		var sums [2]engine.Signature
		for i, p := range []*core.Position{pos, without} {
			w := newWalker(prog, engine.MaxEffort)
			w.past.history = history
			for _, move := range w.legal(p, p.Turn) {
				sums[i] += move.Signature
			}
			if w.err != nil {
				return nil, w.err
			}
		}
		if sums[0] == sums[1] {
			pos = without
		}
	}
	return pos, nil
}

package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// CellsOf returns the cells of a set in a position, between moves.
func CellsOf(prog *core.Program, pos *core.Position, set core.Set) (core.CellSet, error) {
	w := newWalker(prog, engine.MaxEffort)
	s := w.begin(pos, core.NoCell)
	cells := w.all(set, &s)
	return cells, w.err
}

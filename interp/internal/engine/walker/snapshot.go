package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Snapshot is a moment of a move, at which sets and conditions can be evaluated.
// It cannot answer the conditions that only goals may ask.
type Snapshot struct {
	prog *core.Program
	s    state
	past past
}

func (snap Snapshot) walker() *walker {
	w := newWalker(snap.prog, engine.MaxEffort)
	w.past = snap.past
	return w
}

// After returns the snapshot of a move that is made in a position with a history, so
// that it can answer a ban on repetition.
func (snap Snapshot) After(pos *core.Position, history engine.History) Snapshot {
	snap.past = past{pos, history}
	return snap
}

// Position returns the position, which the caller must not change.
func (snap Snapshot) Position() *core.Position { return snap.s.pos }

// Here returns the moving piece's cell, or core.NoCell.
func (snap Snapshot) Here() core.Cell { return snap.s.here }

// Cursor returns the cursor's cell, or core.NoCell.
func (snap Snapshot) Cursor() core.Cell { return snap.s.cursor }

// Heading returns the direction being tried, or core.NoDir.
func (snap Snapshot) Heading() core.Dir { return snap.s.heading }

// Cells returns the cells of a set.
func (snap Snapshot) Cells(set core.Set) core.CellSet { return snap.walker().all(set, &snap.s) }

// Has reports whether a cell is in a set.
func (snap Snapshot) Has(set core.Set, cell core.Cell) bool {
	return snap.walker().among(set, core.SetOf(cell), &snap.s).Has(cell)
}

// Holds reports whether a condition is true.
func (snap Snapshot) Holds(cond core.Cond) bool { return snap.walker().holds(cond, &snap.s) }

// Number returns a number's value, if it has one.
func (snap Snapshot) Number(n core.Number) (int, bool) { return snap.walker().number(n, &snap.s) }

// Attacker returns the cell of a piece that makes a cell Attacked, or core.NoCell
// if no one piece on the board does.
func (snap Snapshot) Attacker(set core.Attacked, cell core.Cell) core.Cell {
	from, _ := snap.walker().attacker(cell, set, snap.s.pos)
	return from
}

// HasIfEmpty reports whether a cell would be in a set if nothing stood on it.
func (snap Snapshot) HasIfEmpty(set core.Set, cell core.Cell) bool {
	snap.s.pos = snap.s.pos.Clone()
	snap.s.pos.SetStack(cell, nil)
	return snap.Has(set, cell)
}

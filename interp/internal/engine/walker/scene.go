package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Scene is a moment of a move, at which sets and conditions can be looked into.
// It cannot answer the conditions that only goals may ask.
type Scene struct {
	prog *core.Program
	s    state
}

func (sc Scene) walker() *walker { return newWalker(sc.prog, engine.MaxEffort) }

// Position returns the position, which the caller must not change.
func (sc Scene) Position() *core.Position { return sc.s.pos }

// Here returns the moving piece's cell, or core.NoCell.
func (sc Scene) Here() core.Cell { return sc.s.here }

// Cursor returns the cursor's cell, or core.NoCell.
func (sc Scene) Cursor() core.Cell { return sc.s.cursor }

// Heading returns the direction being tried, or core.NoDir.
func (sc Scene) Heading() core.Dir { return sc.s.heading }

// Cells returns the cells of a set.
func (sc Scene) Cells(set core.Set) core.CellSet { return sc.walker().all(set, &sc.s) }

// Has reports whether a cell is in a set.
func (sc Scene) Has(set core.Set, cell core.Cell) bool {
	return sc.walker().among(set, core.SetOf(cell), &sc.s).Has(cell)
}

// Holds reports whether a condition is true.
func (sc Scene) Holds(cond core.Cond) bool { return sc.walker().holds(cond, &sc.s) }

// Number returns a number's value, if it has one.
func (sc Scene) Number(n core.Number) (int, bool) { return sc.walker().number(n, &sc.s) }

// Attacker returns the cell of a piece that makes a cell Attacked, or core.NoCell
// if no one piece on the board does.
func (sc Scene) Attacker(set core.Attacked, cell core.Cell) core.Cell {
	from, _ := sc.walker().attacker(cell, set, sc.s.pos)
	return from
}

// WouldHaveEmpty reports whether a cell would be in a set if nothing stood on it.
func (sc Scene) WouldHaveEmpty(set core.Set, cell core.Cell) bool {
	sc.s.pos = sc.s.pos.Clone()
	sc.s.pos.Cells[cell] = core.NoPiece
	return sc.Has(set, cell)
}

// MayHold reports whether a goal's condition holds in a position, if that has
// occurred as often as the condition asks.
func MayHold(prog *core.Program, pos *core.Position, cond core.Cond) bool {
	j := &judge{walker: newWalker(prog, engine.MaxEffort), pos: pos, repetitions: core.Unlimited}
	j.walker.judge = j
	return j.holds(cond)
}

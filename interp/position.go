package interp

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/notation"
)

// Position is what stands on the board and beside it at one moment. It stays as it
// is when the game moves on, and is safe for concurrent use.
type Position struct {
	prog *core.Program
	pos  *core.Position
}

// Position returns the position as it is now.
func (s *State) Position() Position {
	return Position{s.inner().Game().Program(), s.inner().Position()}
}

// At returns the top piece on a cell, or [NoPiece]. That is also the answer for [NoCell].
func (p Position) At(cell CellID) PieceID {
	if cell < 0 || int(cell) >= len(p.pos.Cells) {
		return NoPiece
	}
	return PieceID(p.pos.Cells[cell])
}

// Stack returns the pieces on a cell, from the bottom up.
func (p Position) Stack(cell CellID) []PieceID {
	if p.At(cell) == NoPiece {
		return nil
	}
	return xslices.Map(p.pos.Stack(core.Cell(cell)), func(id core.PieceID) PieceID { return PieceID(id) })
}

// Shape returns all the cells that the piece on a cell covers.
func (p Position) Shape(cell CellID) (cells []CellID) {
	if p.At(cell) == NoPiece {
		return nil
	}
	for covered := range notation.Covered(p.prog, p.pos, core.Cell(cell)).Cells() {
		cells = append(cells, CellID(covered))
	}
	return cells
}

// Dice returns, by name, what the dice show that have yet to be used, the highest first.
func (p Position) Dice() map[string][]int {
	dice := make(map[string][]int, len(p.prog.Dice))
	for _, d := range p.prog.Dice {
		dice[d.Name] = d.Showing(p.pos)
	}
	return dice
}

// Unlimited is the size of a hand that never runs out.
const Unlimited int = core.Unlimited

// InHand returns how many of a piece its owner has yet to place, or [Unlimited].
func (p Position) InHand(piece PieceID) int {
	if piece < 0 || int(piece) >= len(p.pos.Hands) {
		return 0
	}
	return p.pos.Hands[piece]
}

// Out reports whether a player has lost a game that goes on without them.
func (p Position) Out(player int) bool { return player >= 0 && p.pos.Out.Has(core.PlayerID(player)) }

// Marks returns the marked cells, by the name of the marker.
func (p Position) Marks() map[string][]CellID {
	marks := make(map[string][]CellID, len(p.prog.Markers))
	for id, marker := range p.prog.Markers {
		if marker.Display == core.Internal {
			continue
		}
		marks[marker.Name] = nil
		for cell := range p.pos.Marks[id].Cells() {
			marks[marker.Name] = append(marks[marker.Name], CellID(cell))
		}
	}
	return marks
}

// Scope says what a counter is kept for.
type Scope int

// The scopes, with what indexes a counter's values.
const (
	PerGame   = Scope(core.PerGame)   // There is one value.
	PerPlayer = Scope(core.PerPlayer) // An index into [Game.Players].
	PerCell   = Scope(core.PerCell)   // A [CellID].
)

// Counter is some numbers that moves change, such as scores.
type Counter struct {
	Scope  Scope
	Values []int
}

// Counters returns the counters by name.
func (p Position) Counters() map[string]Counter {
	counters := make(map[string]Counter, len(p.prog.Counters))
	for id, counter := range p.prog.Counters {
		if counter.Display == core.Internal {
			continue
		}
		values := p.pos.Counters[id]
		if counter.Scope == core.PerPlayer {
			values = values[:p.prog.Seats()]
		}
		counters[counter.Name] = Counter{Scope(counter.Scope), slices.Clone(values)}
	}
	return counters
}

// Clocks returns, by name, how many moves each clock has counted.
func (p Position) Clocks() map[string]int {
	clocks := make(map[string]int, len(p.prog.Clocks))
	for id, clock := range p.prog.Clocks {
		clocks[clock.Name] = p.pos.Clocks[id]
	}
	return clocks
}

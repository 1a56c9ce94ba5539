package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// path is a plan.Path.
type path[R rest] struct{ from, across bitboard[R] }

func (c *compiler[R]) paths(byCell [][]plan.Path) [][]path[R] {
	if byCell == nil {
		return nil
	}
	table := make([][]path[R], len(c.layout.Cell))
	for cell, bit := range c.layout.Bit {
		for _, p := range byCell[cell] {
			table[bit] = append(table[bit], path[R]{c.bitboard(p.From), c.bitboard(p.Across)})
		}
	}
	return table
}

// pinMask returns the cells that a move must leave or land on if it is to start or end a
// check: those of the royal pieces, of the pieces placed to attack them, and of the paths
// between. It is every cell if the player has no royal pieces.
func (m *machine[R]) pinMask(s *side[R]) (cells bitboard[R], inCheck bool) {
	if s.royals == nil {
		return m.board, false
	}
	for _, royal := range s.royals {
		for left := m.regs[m.pieces[royal].own]; !left.Empty(); left = left.Others() {
			bit := left.First()
			paths := m.pathsTo(bit, royal)
			inCheck = inCheck || !paths.Empty() && m.attacked(bit, royal, "")
			cells = cells.Or(singleton[R](bit)).Or(paths)
		}
	}
	return cells, inCheck
}

// pathsTo returns the pieces that are placed to attack a cell, and their paths.
func (m *machine[R]) pathsTo(bit int, royal core.PieceID) (cells bitboard[R]) {
	for player := range m.sides {
		attackers := m.sides[player].attackers
		for i := 0; i < len(attackers) && core.PlayerID(player) != m.mover; i++ {
			a := &attackers[i]
			if !a.victims[royal] {
				continue
			}
			for j, near := 0, m.placed(a, bit); j < len(a.paths[bit]) && !near.Empty(); j++ {
				if p := &a.paths[bit][j]; !p.from.And(near).Empty() {
					cells = cells.Or(p.across).Or(p.from.And(near))
				}
			}
		}
	}
	return cells
}

// avoids reports whether a move only takes a piece from one cell to another,
// neither of them in a pin mask.
func (class *moveClass[R]) avoids(from, to int, pinMask bitboard[R]) bool {
	return class.onlyLands(to) && !pinMask.Has(to) && !pinMask.Has(from)
}

// onlyLands reports whether a move does no more to the pieces than take one to a cell, and
// capture there.
func (class *moveClass[R]) onlyLands(to int) bool {
	return class.kind < drawnClass && !class.sideEffects.Has(to)
}

// sideEffects returns the landings after which a line's moves may do more to the pieces
// than move one, and capture where it lands.
func (c *compiler[R]) sideEffects(p *plan.Line, tail plan.Tail) bitboard[R] {
	if p.OffBoard() || slices.ContainsFunc(p.Legs, plan.Leg.Jumps) {
		return c.board
	}
	return c.bitboard(tail.Active).If(core.EffectsOf(core.Sequence{Steps: tail.Steps}).Has(core.WritesPieces | core.WritesTaken))
}

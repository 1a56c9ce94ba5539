package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// pinMask returns the cells that a move must neither leave nor land on if it is to
// be legal with no test of the bans: those of the royal pieces and of the paths to
// them. It is every cell if the player has no royal pieces, or is in check.
func (m *machine[R]) pinMask(s *side[R]) (cells bitboard[R]) {
	if s.royals == nil {
		return m.board
	}
	for _, royal := range s.royals {
		for left := m.regs[m.pieces[royal].own]; !left.Empty(); left = left.Others() {
			bit := left.First()
			if m.attacked(bit, royal, "") {
				return m.board
			}
			cells = cells.Or(singleton[R](bit)).Or(m.pathsTo(bit, royal))
		}
	}
	return cells
}

// pathsTo returns the paths to a cell of the lines that have a piece placed to use
// one.
func (m *machine[R]) pathsTo(bit int, royal core.PieceID) (cells bitboard[R]) {
	for player := range m.sides {
		if core.PlayerID(player) == m.mover {
			continue
		}
		attackers := m.sides[player].attackers
		for i := range attackers {
			if a := &attackers[i]; a.victims[royal] && !a.origins[bit].And(m.regs[m.pieces[a.line.piece].own]).Empty() {
				cells = cells.Or(a.paths[bit])
			}
		}
	}
	return cells
}

// avoids reports whether a move only takes a piece from one cell to another,
// neither of them in a pin mask.
func (class *moveClass[R]) avoids(from, to int, pinMask bitboard[R]) bool {
	return !class.sideEffects.Has(to) && !pinMask.Has(to) && !pinMask.Has(from)
}

// sideEffects returns the landings after which a line's moves may do more to the pieces
// than move one, and capture where it lands.
func (c *compiler[R]) sideEffects(p *plan.Line) bitboard[R] {
	if p.Line.FromHand || slices.ContainsFunc(p.Legs, plan.Leg.Jumps) {
		return c.board
	}
	return c.bitboard(p.Tail.Active)
}

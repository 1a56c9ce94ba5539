package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// priceless is what a royal piece is worth in an exchange.
const priceless = 1 << 20

// ExchangeLoss is static exchange evaluation: what the next player gains after a legal move,
// if the players take turns to capture where it lands, each with their least valuable
// piece and for as long as it pays. The signs of the values are ignored. It sees only
// captures by landing, and none unless some rule asks what is attacked.
func (m *machine[R]) ExchangeLoss(move engine.Move, values []int) int {
	class, to := &m.classes[move.Generator], int(move.To)
	if !class.onlyLands(to) || len(m.sides[m.next[m.turn]].attackers) == 0 {
		return 0
	}
	m.save(&m.undoStack)
	m.mover, m.effort = m.turn, 0
	m.movePieces(class, int(move.From), to)
	m.target = singleton[R](to)
	loss := m.recapture(m.worth(class.line.piece, values), values)
	m.target = bitboard[R]{}
	m.restore(&m.undoStack)
	return loss
}

// recapture returns what the player after the mover gains on the target, where a piece of
// some worth stands.
func (m *machine[R]) recapture(worth int, values []int) int {
	m.mover = m.next[m.mover]
	bit, attackers := m.target.First(), m.sides[m.mover].attackers
	var capture engine.Move
	least := priceless + 1
	for i := range attackers {
		a := &attackers[i]
		if !a.byLanding || m.placed(a, bit).Empty() {
			continue
		}
		if own := m.worth(a.line.piece, values); own < least {
			if move, ok := m.moveToTarget(a.line); ok {
				capture, least = move, own
			}
		}
	}
	switch {
	case least > priceless:
		return 0
	case worth == priceless:
		return worth
	}
	m.movePieces(&m.classes[capture.Generator], int(capture.From), bit)
	return max(0, worth-m.recapture(least, values))
}

func (m *machine[R]) worth(piece core.PieceID, values []int) int {
	if slices.Contains(m.sides[m.mover].royals, piece) {
		return priceless
	}
	return max(values[piece], -values[piece])
}

package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// attacker is a line that can capture, as an attack test sees it.
type attacker[R rest] struct {
	line  *line[R]
	group string
	// victims says which pieces it can capture.
	victims []bool
	// origins is, for each cell, where a piece that captures there may stand.
	origins []bitboard[R]
	// paths is, for each cell, how the line gets there, or nil if unknown. It is known of
	// every line that can capture a royal piece.
	paths [][]path[R]
	// byLanding says that the line captures just what its generators land on.
	byLanding bool
}

func (c *compiler[R]) attacker(l *line[R], p *plan.Line) attacker[R] {
	a := attacker[R]{
		line: l, group: p.Line.Group, victims: p.Attacks.Victims, byLanding: p.Attacks.ByLanding,
		origins: c.byBit(p.Attacks.Origins), paths: c.paths(p.Attacks.Paths),
	}
	if a.origins == nil {
		a.origins = slices.Repeat([]bitboard[R]{c.board}, len(c.layout.Cell))
	}
	return a
}

// attackedWithin returns those of some cells where a piece could be captured.
func (m *machine[R]) attackedWithin(cells bitboard[R], e core.Attacked) (attacked bitboard[R]) {
	if !m.target.Empty() {
		return attacked
	}
	for ; !cells.Empty(); cells = cells.Others() {
		if bit := cells.First(); m.attacked(bit, e.As, e.By) {
			attacked = attacked.Or(singleton[R](bit))
		}
	}
	return attacked
}

// attacked reports whether another player than the owner of a piece could capture on a
// cell. It may be asked in the middle of a move, all of which it puts aside.
func (m *machine[R]) attacked(bit int, as core.PieceID, by string) (attacked bool) {
	if !m.mayBeAttacked(bit, m.prog.Pieces[as].Owner) {
		return false
	}
	depth, mover, purpose, rule, nesting := len(m.trail.frames), m.mover, m.purpose, m.rule, m.depth
	m.save(&m.trail)
	m.clearScratch()
	m.target, m.purpose = singleton[R](bit), toAttack

	owner, victim := m.prog.Pieces[as].Owner, m.pieceOn(bit)
	if victim == core.NoPiece || m.prog.Pieces[victim].Owner != owner {
		if victim != core.NoPiece {
			m.toggle(m.pieces[victim], m.target)
			m.dropCovered(m.target, false)
		}
		victim = as
		m.toggle(m.pieces[victim], m.target)
	}
	if owner != mover {
		// The line that asks may be among those tried, and must keep its locals.
		m.outerLocal = append(m.outerLocal[:0], m.local...)
	}
	for player := 0; player < len(m.sides) && !attacked; player++ {
		m.mover = core.PlayerID(player)
		if m.mover != owner && !m.out.Has(m.mover) {
			attacked = m.attacksTarget(m.sides[player].attackers, bit, victim, by)
		}
	}

	if owner != mover {
		copy(m.local, m.outerLocal)
	}
	m.restoreTo(&m.trail, depth)
	m.target, m.mover, m.purpose, m.rule, m.depth = bitboard[R]{}, mover, purpose, rule, nesting
	return attacked
}

// mayBeAttacked reports whether another player than one has a piece placed to capture on a cell.
func (m *machine[R]) mayBeAttacked(bit int, owner core.PlayerID) bool {
	for player := range m.sides {
		attackers := m.sides[player].attackers
		for i := 0; i < len(attackers) && core.PlayerID(player) != owner; i++ {
			if a := &attackers[i]; a.line.offBoard || !m.placed(a, bit).Empty() {
				return true
			}
		}
	}
	return false
}

// placed returns the pieces of an attacker that stand where they may capture on a cell.
func (m *machine[R]) placed(a *attacker[R], bit int) bitboard[R] {
	return a.origins[bit].And(m.regs[m.firstPiece+int(a.line.piece)])
}

func (m *machine[R]) attacksTarget(attackers []attacker[R], bit int, victim core.PieceID, by string) bool {
	for i := range attackers {
		a := &attackers[i]
		near := m.placed(a, bit)
		if !a.victims[victim] || near.Empty() && !a.line.offBoard || by != "" && by != a.group {
			continue
		}
		if a.byLanding {
			if _, lands := m.moveToTarget(a.line); lands {
				return true
			}
		} else if m.capturesTarget(a.line, near) {
			return true
		}
	}
	return false
}

// moveToTarget returns a move of a set-wise line that lands on the target.
func (m *machine[R]) moveToTarget(l *line[R]) (move engine.Move, ok bool) {
	start := len(m.batches)
	m.gatherLine(l)
	for i := start; i < len(m.batches) && !ok; i++ {
		if b := &m.batches[i]; !b.cells.And(m.target).Empty() {
			move, ok = m.moveOf(b, m.target.First(), 0)
		}
	}
	m.batches = m.batches[:start]
	return move, ok
}

func (m *machine[R]) capturesTarget(l *line[R], pieces bitboard[R]) bool {
	if !m.mayStart(l) {
		return false
	}
	m.rule = l.source
	if l.offBoard {
		m.begin(absent)
		return l.search(m)
	}
	for left := pieces.And(l.movers(m)); !left.Empty(); left = left.Others() {
		m.begin(left.First())
		if l.search(m) {
			return true
		}
	}
	m.clearScratch()
	return false
}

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
	// pieces is the register of the line's pieces. A line that needsNoPiece is tried whatever that
	// holds: it starts off the board, or its piece may be the victim that is imagined.
	pieces       int
	needsNoPiece bool
	// victims says which pieces it can capture.
	victims []bool
	// origins is, for each cell, where a piece that captures there may stand.
	origins []bitboard[R]
	// paths is, for each cell, how the line gets there, or nil if unknown. It is known of
	// every line that can capture a royal piece.
	paths [][]path[R]
	// byLanding says that the line captures just what its generators land on.
	byLanding bool
	// readsScratch says that it reads a register of the move being made.
	readsScratch bool
}

func (c *compiler[R]) attacker(l *line[R], p *plan.Line, player core.PlayerID) attacker[R] {
	a := attacker[R]{
		line: l, group: p.Line.Group, pieces: c.firstPiece + int(l.piece), victims: p.Attacks.Victims, byLanding: p.Attacks.ByLanding,
		origins: c.byBit(p.Attacks.Origins), paths: c.paths(p.Attacks.Paths),
		readsScratch: core.EffectsOf(p.Line.Action).Has(core.ReadsTaken | core.ReadsSlots | core.ReadsVisited),
	}
	if a.origins == nil {
		a.origins = slices.Repeat([]bitboard[R]{c.board}, len(c.layout.Cell))
	}
	a.needsNoPiece = l.offBoard
	if !l.offBoard && c.prog.Pieces[l.piece].Owner != player {
		for bit := range a.origins {
			a.needsNoPiece = a.needsNoPiece || a.origins[bit].Has(bit)
		}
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
func (m *machine[R]) attacked(bit int, as core.PieceID, by string) bool {
	owner, victim := m.prog.Pieces[as].Owner, as
	if !m.regs[m.pieces[as].own].Holds(bit) {
		if present := m.pieceOn(bit); present != core.NoPiece && m.prog.Pieces[present].Owner == owner {
			victim = present
		}
	}
	for player := range core.PlayerID(len(m.sides)) {
		if player == owner || m.out.Has(player) {
			continue
		}
		attackers := m.sides[player].attackers
		for i := m.nextPlaced(attackers, 0, bit); i < len(attackers); i = m.nextPlaced(attackers, i+1, bit) {
			if a := &attackers[i]; a.victims[victim] && (by == "" || by == a.group) && m.attacks(a, player, bit, victim) {
				return true
			}
		}
	}
	return false
}

// nextPlaced returns the first attacker from the ith on that is placed to capture on a cell, or
// their number. As a function with no calls, it keeps its values in registers.
//
//go:noinline
func (m *machine[R]) nextPlaced(attackers []attacker[R], i, bit int) int {
	for regs := m.regs; uint(i) < uint(len(attackers)); i++ {
		if a := &attackers[i]; a.needsNoPiece || !a.origins[bit].And(regs[a.pieces]).Empty() {
			break
		}
	}
	return i
}

// attacks reports whether a player's line could capture a victim, if that stood on a cell.
func (m *machine[R]) attacks(a *attacker[R], player core.PlayerID, bit int, victim core.PieceID) (captures bool) {
	mover, isThere := m.mover, m.regs[m.pieces[victim].own].Holds(bit)
	m.mover, m.target = player, singleton[R](bit)
	if a.byLanding && !a.readsScratch && isThere {
		_, captures = m.moveToTarget(a.line)
	} else {
		captures = m.triesToCapture(a, victim, m.prog.Pieces[victim].Owner != mover)
	}
	m.mover, m.target = mover, bitboard[R]{}
	return captures
}

// triesToCapture puts a victim on the target, runs a line, and takes it all back. The line that
// asks may be the one tried, and must then keep its locals.
func (m *machine[R]) triesToCapture(a *attacker[R], victim core.PieceID, keepLocals bool) (captures bool) {
	depth, purpose, rule, nesting, bit := m.trail.depth, m.purpose, m.rule, m.depth, m.target.First()
	m.save(&m.trail)
	m.clearScratch()
	m.purpose = toAttack
	if present := m.pieceOn(bit); present != victim {
		if present != core.NoPiece {
			m.toggle(m.pieces[present], m.target)
			m.dropCovered(m.target, false)
		}
		m.toggle(m.pieces[victim], m.target)
	}
	if keepLocals {
		m.outerLocal = append(m.outerLocal[:0], m.local...)
	}
	if a.byLanding {
		_, captures = m.moveToTarget(a.line)
	} else {
		captures = m.capturesTarget(a.line, m.placed(a, bit))
	}
	if keepLocals {
		copy(m.local, m.outerLocal)
	}
	m.restoreTo(&m.trail, depth)
	m.purpose, m.rule, m.depth = purpose, rule, nesting
	return captures
}

// placed returns the pieces of an attacker that stand where they may capture on a cell.
func (m *machine[R]) placed(a *attacker[R], bit int) bitboard[R] {
	return a.origins[bit].And(m.regs[a.pieces])
}

// moveToTarget returns a move of a set-wise line that lands on the target.
func (m *machine[R]) moveToTarget(l *line[R]) (move engine.Move, ok bool) {
	start, total := len(m.batches), m.total
	if m.mayStart(l) {
		l.generate(m)
	}
	for i := start; i < len(m.batches) && !ok; i++ {
		if b := &m.batches[i]; !b.cells.And(m.target).Empty() {
			move, ok = m.moveOf(b, m.target.First(), 0)
		}
	}
	m.batches, m.total = m.batches[:start], total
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

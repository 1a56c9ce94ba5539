package kernel

import "github.com/roka-games/roka/interp/internal/engine"

// trialAllowance is how far past the limit on effort all of a position's candidates
// may seem to go, judged by one. Most cost less than the costliest.
const trialAllowance = 4

// isLegal tries a candidate move against some bans, and takes it back. Listing the moves cannot fail,
// so a position whose candidates cost too much is refused while it is confirmed.
func (m *machine[R]) isLegal(move engine.Move, bans []condFunc[R]) bool {
	depth := m.trail.depth
	m.save(&m.trail)
	m.rule, m.effort = m.classes[move.Generator].line.source, 0
	legal := m.err != nil || m.makeMove(move) && !m.banned(bans)
	m.restoreTo(&m.trail, depth)
	if m.confirming && m.effort*m.total > trialAllowance*engine.MaxEffort {
		m.refuseEffort()
	}
	return legal
}

// appendLegal appends the legal moves of an exact move set, up to a limit.
func (m *machine[R]) appendLegal(moves []engine.Move, limit int) []engine.Move {
	limit += len(moves)
	bans := m.sides[m.mover].bans
	pinMask, inCheck := m.pinMask(&m.sides[m.mover])
	moves = append(moves, m.explicit...)
	for i := 0; i < len(m.batches) && len(moves) < limit; i++ {
		b := m.batches[i]
		for left := b.cells; !left.Empty() && len(moves) < limit; left = left.Others() {
			for nth := range int(b.ways) {
				move, ok := m.moveOf(&b, left.First(), nth)
				tests := bans
				if ok && len(bans) > 0 && m.classes[move.Generator].avoids(int(move.From), int(move.To), pinMask) {
					ok, tests = !inCheck, bans[1:]
				}
				if ok && (len(tests) == 0 || m.isLegal(move, tests)) {
					moves = append(moves, move)
				}
			}
		}
	}
	return moves
}

// confirm reports whether a pseudo-legal move set has a legal move.
func (m *machine[R]) confirm(lv *level[R]) bool {
	if m.sampling {
		return m.hasSample(lv)
	}
	m.confirming = true
	m.moveBuf = m.appendLegal(m.moveBuf[:0], 1)
	m.confirming = false
	return len(m.moveBuf) > 0
}

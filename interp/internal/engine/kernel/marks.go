package kernel

// dropNeedlessMarks clears the IfNeeded markers that make no difference to the legal
// moves. It is part of arriving in a position, and leaves the move set stale.
func (m *machine[R]) dropNeedlessMarks() {
	for _, reg := range m.ifNeeded {
		if !m.regs[reg].Empty() && !m.needs(reg) {
			m.regs[reg] = bitboard[R]{}
		}
	}
}

// needs reports whether the legal moves differ without a marker. Their number nearly
// always shows it.
func (m *machine[R]) needs(reg int) bool {
	marks, sampling := m.regs[reg], m.sampling
	m.sampling = false
	differs := func(measure func(*machine[R]) uint64) bool {
		m.regs[reg] = bitboard[R]{}
		without := measure(m)
		m.regs[reg] = marks
		return measure(m) != without
	}
	needed := differs((*machine[R]).countAfresh) || differs((*machine[R]).hashMoves)
	m.sampling, m.generated = sampling, false
	return needed
}

// countAfresh lists the legal moves, the pass aside, in moveBuf.
func (m *machine[R]) countAfresh() uint64 {
	m.generate(m.turn)
	m.moveBuf = m.appendLegal(m.moveBuf[:0], m.total)
	return uint64(len(m.moveBuf))
}

// hashMoves returns a hash of the legal moves' routes and results, in any order.
func (m *machine[R]) hashMoves() (sum uint64) {
	m.countAfresh()
	for i := 0; i < len(m.moveBuf) && m.err == nil; i++ {
		move := m.moveBuf[i]
		m.save(&m.undoStack)
		m.makeMove(move)
		sum += m.routeOf(int32(move.Generator)).Hash(m.hashResult())
		m.restore(&m.undoStack)
	}
	return sum
}

package kernel

import "github.com/roka-games/roka/interp/internal/engine"

func (m *machine[R]) Signature(move engine.Move) engine.Signature { return m.signOne(move).Signature }

func (m *machine[R]) Route(move engine.Move) engine.Route {
	m.save(&m.undoStack)
	defer m.restore(&m.undoStack)
	m.mover = m.turn
	m.makeMove(move)
	return m.route
}

// SignAll implements engine.Machine. Making a searched move again passes over
// all the ways before it, so those of one piece and line are signed in one search.
func (m *machine[R]) SignAll() []engine.Signed {
	moves := m.AppendMoves(nil)
	signed := make([]engine.Signed, len(moves))
	for i := 0; i < len(moves); {
		first := moves[i]
		if m.classes[first.Generator].kind != searchClass {
			signed[i] = m.signOne(first)
			i++
			continue
		}
		for ; i < len(moves) && moves[i].Generator == first.Generator && moves[i].From == first.From; i++ {
			signed[i].Move = moves[i]
			m.unsigned = append(m.unsigned, &signed[i])
		}
		m.signSearched(first)
	}
	return signed
}

func (m *machine[R]) signOne(move engine.Move) engine.Signed {
	m.save(&m.undoStack)
	defer m.restore(&m.undoStack)
	m.mover = m.turn
	m.makeMove(move)
	route := m.routeOf(int32(move.Generator))
	return engine.Signed{Move: move, Route: route, Signature: engine.Sign(route, m.Position())}
}

// signSearched signs the unsigned moves, which have the line and the piece of one.
func (m *machine[R]) signSearched(one engine.Move) {
	m.save(&m.undoStack)
	defer m.restore(&m.undoStack)
	depth, line := m.trail.depth, m.classes[one.Generator].line
	m.mover, m.nth, m.effort = m.turn, 0, 0
	m.startSearch(line, int(one.From), toSign)
	line.search(m)
	m.trail.depth = depth
	m.unsigned = nil
}

// sign ends each way of a line whose moves are being signed.
func (m *machine[R]) sign() (done bool) {
	if next := m.unsigned[0]; int(next.Move.Nth) == m.nth {
		m.save(&m.trail)
		m.captureTaken()
		m.endTurn(m.classes[next.Move.Generator].line)
		next.Route = m.routeOf(int32(next.Move.Generator))
		next.Signature = engine.Sign(next.Route, m.Position())
		m.restore(&m.trail)
		m.unsigned = m.unsigned[1:]
	}
	m.nth++
	return len(m.unsigned) == 0
}

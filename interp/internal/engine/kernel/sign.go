package kernel

import "github.com/roka-games/roka/interp/internal/engine"

// SignAll implements engine.Machine. Making a searched move again passes over
// all the ways before it, so those of one piece and line are signed in one search.
func (g *game[R]) SignAll() []engine.Signed {
	moves := g.AppendMoves(nil)
	signed := make([]engine.Signed, len(moves))
	for i := 0; i < len(moves); {
		first := moves[i]
		if g.ways[first.Generator].kind != searching {
			signed[i] = g.signOne(first)
			i++
			continue
		}
		for ; i < len(moves) && moves[i].Generator == first.Generator && moves[i].From == first.From; i++ {
			signed[i].Move = moves[i]
			g.unsigned = append(g.unsigned, &signed[i])
		}
		g.signSearched(first)
	}
	return signed
}

func (g *game[R]) signOne(move engine.Move) engine.Signed {
	g.save(&g.past)
	defer g.restore(&g.past)
	g.mover = g.turn
	g.attempt(move)
	return engine.Signed{Move: move, Route: g.route, Signature: engine.Sign(g.route, g.Position())}
}

// signSearched signs the unsigned moves, which have the line and the piece of one.
func (g *game[R]) signSearched(one engine.Move) {
	g.save(&g.past)
	defer g.restore(&g.past)
	depth, line := len(g.trail.frames), g.ways[one.Generator].line
	g.mover, g.nth, g.effort = g.turn, 0, 0
	g.startSearch(line, int(one.From), toSign)
	line.search(g)
	g.drop(&g.trail, depth)
	g.unsigned = nil
}

// sign ends each way of a line whose moves are being signed.
func (g *game[R]) sign() (done bool) {
	if next := g.unsigned[0]; int(next.Move.Nth) == g.nth {
		g.save(&g.trail)
		g.captureTaken()
		g.endTurn(g.ways[next.Move.Generator].line.piece)
		next.Route, next.Signature = g.route, engine.Sign(g.route, g.Position())
		g.restore(&g.trail)
		g.unsigned = g.unsigned[1:]
	}
	g.nth++
	return len(g.unsigned) == 0
}

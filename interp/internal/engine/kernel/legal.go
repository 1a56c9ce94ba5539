package kernel

import "github.com/roka-games/roka/interp/internal/engine"

// candidate returns the nth move of a batch, if its leg can be made.
func (g *game[R]) candidate(b *batch[R], n int) (engine.Move, bool) {
	nth := 0
	if b.ways > 1 {
		n, nth = int(uint32(n)/uint32(b.ways)), int(uint32(n)%uint32(b.ways))
	}
	return g.moveOf(b, b.cells.Nth(n), nth)
}

// trialAllowance is how far past the limit on effort all of a position's candidates
// may seem to go, judged by one. Most cost less than the costliest.
const trialAllowance = 4

// isLegal tries a candidate move and takes it back. Listing the moves cannot fail,
// so a position whose candidates cost too much is refused while it is confirmed.
func (g *game[R]) isLegal(move engine.Move) bool {
	depth := len(g.trail.frames)
	g.save(&g.trail)
	g.rule, g.effort = g.ways[move.Generator].line.source, 0
	legal := g.err != nil || g.attempt(move) && !g.banned()
	g.restoreTo(&g.trail, depth)
	if g.confirming && g.err == nil && g.effort*g.total > trialAllowance*engine.MaxEffort {
		g.refuseEffort()
	}
	return legal
}

// appendLegal appends the legal moves of an exact tally, up to a limit.
func (g *game[R]) appendLegal(moves []engine.Move, limit int) []engine.Move {
	limit += len(moves)
	// Finding what is exposed costs about one test, so it pays only for many moves.
	hasBans, exposed := len(g.sides[g.mover].bans) > 0, g.board
	if hasBans && limit > len(moves)+1 {
		exposed = g.exposed(&g.sides[g.mover])
	}
	moves = append(moves, g.items...)
	for i := 0; i < len(g.batches) && len(moves) < limit; i++ {
		b := g.batches[i]
		for left := b.cells; !left.Empty() && len(moves) < limit; left = left.Others() {
			for nth := range int(b.ways) {
				move, ok := g.moveOf(&b, left.First(), nth)
				if ok && (!hasBans || g.ways[move.Generator].sheltered(int(move.From), int(move.To), exposed) || g.isLegal(move)) {
					moves = append(moves, move)
				}
			}
		}
	}
	return moves
}

// confirm reports whether a doubtful tally has a legal move.
func (g *game[R]) confirm(lv *level[R]) bool {
	g.confirming = true
	legal := g.hasLegal(lv)
	g.confirming = false
	return legal
}

func (g *game[R]) hasLegal(lv *level[R]) bool {
	if g.sampling && !g.sides[g.mover].passesFreely {
		return g.sample(lv)
	}
	g.listed = g.appendLegal(g.listed[:0], 1)
	return len(g.listed) > 0
}

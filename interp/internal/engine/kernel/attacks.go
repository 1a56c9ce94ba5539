package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// threat is a line as a danger to other players' pieces.
type threat[R rest] struct {
	line  *line[R]
	group string
	// victims says which pieces it can capture.
	victims []bool
	// origins is, for each cell, where a piece that captures there may stand.
	origins []set[R]
	// paths is, for each cell, what the line crosses to get there, if known.
	paths []set[R]
	// byLanding says that the line captures just what its lanes land on.
	byLanding bool
}

func (c *compiler[R]) threat(l *line[R], p *plan.Line) threat[R] {
	t := threat[R]{
		line: l, group: p.Line.Group, victims: p.Attacks.Victims, byLanding: p.Attacks.ByLanding,
		origins: make([]set[R], len(c.layout.Cell)), paths: make([]set[R], len(c.layout.Cell)),
	}
	for cell, bit := range c.layout.Bit {
		t.origins[bit] = c.board
		if p.Attacks.Origins != nil {
			t.origins[bit] = c.bits(p.Attacks.Origins[cell])
		}
		if p.Attacks.Paths != nil {
			t.paths[bit] = c.bits(p.Attacks.Paths[cell])
		}
	}
	return t
}

// attackedAmong returns those of some cells where a piece could be captured.
func (g *game[R]) attackedAmong(cells set[R], e core.Attacked) (attacked set[R]) {
	if !g.prey.Empty() {
		return attacked
	}
	for ; !cells.Empty(); cells = cells.Others() {
		if bit := cells.First(); g.attacked(bit, e.As, e.By) {
			attacked = attacked.Or(one[R](bit))
		}
	}
	return attacked
}

// attacked may be asked in the middle of a move, all of which it puts aside.
func (g *game[R]) attacked(bit int, as core.PieceID, by string) (caught bool) {
	depth, mover, purpose, rule, nesting := len(g.trail.frames), g.mover, g.purpose, g.rule, g.depth
	g.save(&g.trail)
	g.forgetMove()
	g.prey, g.purpose = one[R](bit), toCatch

	owner, victim := g.prog.Pieces[as].Owner, g.pieceOn(bit)
	if victim == core.NoPiece || g.prog.Pieces[victim].Owner != owner {
		if victim != core.NoPiece {
			g.toggle(g.pieces[victim], g.prey)
		}
		victim = as
		g.toggle(g.pieces[victim], g.prey)
	}
	if owner != mover {
		// The line that asks may be among those tried, and must keep its locals.
		g.outerLocal = append(g.outerLocal[:0], g.local...)
	}
	for player := 0; player < len(g.sides) && !caught; player++ {
		if g.mover = core.PlayerID(player); g.mover != owner && !g.out.Has(g.mover) {
			caught = g.threatens(g.sides[player].threats, bit, victim, by)
		}
	}

	if owner != mover {
		copy(g.local, g.outerLocal)
	}
	g.restoreTo(&g.trail, depth)
	g.prey, g.mover, g.purpose, g.rule, g.depth = set[R]{}, mover, purpose, rule, nesting
	return caught
}

func (g *game[R]) threatens(threats []threat[R], bit int, victim core.PieceID, by string) bool {
	for i := range threats {
		t := &threats[i]
		near := t.origins[bit].And(g.regs[g.firstPiece+int(t.line.piece)])
		switch {
		case !t.victims[victim] || near.Empty() && !t.line.fromHand || by != "" && by != t.group:
		case t.byLanding:
			if g.landsOnPrey(t.line) {
				return true
			}
		case g.catchesPrey(t.line, near):
			return true
		}
	}
	return false
}

func (g *game[R]) landsOnPrey(l *line[R]) bool {
	var landings set[R]
	start := len(g.batches)
	g.gatherLine(l)
	for i := start; i < len(g.batches); i++ {
		landings = landings.Or(g.batches[i].cells)
	}
	g.batches = g.batches[:start]
	return !landings.And(g.prey).Empty()
}

func (g *game[R]) catchesPrey(l *line[R], pieces set[R]) bool {
	if !g.mayStart(l) {
		return false
	}
	g.rule = l.source
	if l.fromHand {
		g.begin(absent)
		return l.search(g)
	}
	for left := pieces.And(l.movers(g)); !left.Empty(); left = left.Others() {
		if g.begin(left.First()); l.search(g) {
			return true
		}
	}
	g.forgetMove()
	return false
}

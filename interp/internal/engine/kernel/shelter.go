package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// exposed returns the cells that a move must neither leave nor land on if it is to
// be legal with no test of the bans. That is every cell, unless the player has
// wards and they are safe now.
func (g *game[R]) exposed(s *side[R]) (cells set[R]) {
	if s.wards == nil {
		return g.board
	}
	for _, ward := range s.wards {
		for left := g.regs[g.pieces[ward].own]; !left.Empty(); left = left.Others() {
			bit := left.First()
			if g.attacked(bit, ward, "") {
				return g.board
			}
			cells = cells.Or(one[R](bit)).Or(g.pathsTo(bit, ward))
		}
	}
	return cells
}

// pathsTo returns the paths to a cell of the lines that have a piece placed to use
// one.
func (g *game[R]) pathsTo(bit int, ward core.PieceID) (cells set[R]) {
	for player := range g.sides {
		if core.PlayerID(player) == g.mover {
			continue
		}
		threats := g.sides[player].threats
		for i := range threats {
			if t := &threats[i]; t.victims[ward] && !t.origins[bit].And(g.regs[g.pieces[t.line.piece].own]).Empty() {
				cells = cells.Or(t.paths[bit])
			}
		}
	}
	return cells
}

// sheltered reports whether a move only takes a piece from one cell to another,
// neither of them exposed.
func (w *way[R]) sheltered(from, to int, exposed set[R]) bool {
	return !w.stirs.Has(to) && !exposed.Has(to) && !exposed.Has(from)
}

// stirs returns the landings after which a line's moves may do more to the pieces
// than move one, and capture where it lands.
func (c *compiler[R]) stirs(p *plan.Line) set[R] {
	if p.Line.FromHand || slices.ContainsFunc(p.Legs, plan.Leg.Jumps) {
		return c.board
	}
	return c.bits(p.Tail.Active)
}

package plan

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// maxCompared bounds the lines or goals that are compared in pairs. A level with
// more lines has them all searched.
const maxCompared = 128

// geometry is where some legs can go, whatever stands on the board.
type geometry struct {
	// ends is, for each cell, where a leg from it can end.
	ends []core.CellSet
	// overlaps says that two routes from one cell can end on one cell.
	overlaps bool
}

func (p *planner) geometry(legs []Leg) geometry {
	g := geometry{ends: make([]core.CellSet, len(p.prog.Board.Points))}
	for _, leg := range legs {
		if leg.Anywhere != nil {
			cells := p.bound(leg.Anywhere).Anywhere()
			for from := range g.ends {
				g.overlaps = g.overlaps || !g.ends[from].And(cells).Empty()
				g.ends[from] = g.ends[from].Or(cells)
			}
			continue
		}
		var cells, next []core.Cell
		for from := range g.ends {
			cells = append(cells[:0], core.Cell(from))
			for _, hop := range leg.Hops {
				next = g.follow(next[:0], cells, p.prog.Board.Directions[hop.Dir].Links, hop.Loop)
				cells, next = next, cells
			}
			for _, to := range cells {
				g.overlaps = g.overlaps || g.ends[from].Has(to)
				g.ends[from].Add(to)
			}
		}
	}
	return g
}

// repeated returns where any number of legs can go. Its routes do not overlap,
// since those with the same ends are one move.
func (g geometry) repeated() geometry {
	for via := range g.ends {
		for from := range g.ends {
			if g.ends[from].Has(core.Cell(via)) {
				g.ends[from] = g.ends[from].Or(g.ends[via])
			}
		}
	}
	return geometry{ends: g.ends}
}

// follow appends the cells that one hop, or any number, leads to from others.
func (g *geometry) follow(to, from []core.Cell, links [][]core.Cell, loop bool) []core.Cell {
	var seen core.CellSet
	add := func(cells []core.Cell) {
		for _, cell := range cells {
			if seen.Has(cell) {
				g.overlaps = true
				continue
			}
			seen.Add(cell)
			to = append(to, cell)
		}
	}
	if !loop {
		for _, cell := range from {
			add(links[cell])
		}
		return to
	}
	add(from)
	for next := 0; next != len(to); next++ {
		add(links[to[next]])
	}
	return to
}

// findOverlaps finds which lines of a level may give the same move. A line that
// may give one twice by itself is not set-wise.
func (p *planner) findOverlaps(lines []*Line) {
	geometries := map[*Line]geometry{}
	for _, line := range lines {
		line.Setwise = line.Setwise && len(lines) <= maxCompared
		if line.Setwise {
			g := p.geometry(line.Legs)
			if line.Floods {
				g = g.repeated()
			}
			geometries[line], line.Setwise = g, !g.overlaps
		}
	}
	for _, line := range lines {
		for _, other := range lines {
			if line.Setwise && other != line && p.mayCoincide(line, other, geometries) {
				line.Overlaps = append(line.Overlaps, other)
			}
		}
	}
}

// mayCoincide reports whether a set-wise line and another may give the same move.
func (p *planner) mayCoincide(line, other *Line, geometries map[*Line]geometry) bool {
	switch {
	case line.labels.differ(other.labels), other.instead == line && (line.OffBoard() || !mayMoveAnotherFirst(other)):
		return false
	case exclusive(line.Guard, other.Guard):
		return false
	case len(other.Legs) == 0:
		quiet := len(line.Tail.Steps) == 0 && p.neverCaptures(line)
		return mayBeginAlike(line, other) && (!quiet || !p.beginsByCapture(other))
	case line.OffBoard() != other.OffBoard():
		return line.Legs[0].OnlyChooses() || other.Legs[0].OnlyChooses()
	case line.OffBoard():
		return !other.Setwise || p.dropsMayCoincide(line, other)
	case line.Piece != other.Piece, p.neverCaptures(line) && p.alwaysCaptures(other):
		return false
	case !other.Setwise:
		return true
	case p.neverCaptures(other) && p.alwaysCaptures(line):
		return false
	}
	a, b := geometries[line].ends, geometries[other].ends
	for from := range p.bound(core.Intersect(line.Sources, other.Sources)).Anywhere().Cells() {
		if !a[from].And(b[from]).Empty() {
			return true
		}
	}
	return false
}

// exclusive reports whether one of two conditions plainly needs the opposite of what the other does.
func exclusive(a, b core.Cond) bool {
	others := core.Conjuncts(b)
	return slices.ContainsFunc(core.Conjuncts(a), func(cond core.Cond) bool {
		opposite := core.Negate(cond)
		return slices.ContainsFunc(others, func(other core.Cond) bool { return reflect.DeepEqual(other, opposite) })
	})
}

// mayBeginAlike reports whether a line with unknown legs may have the first cell of a
// set-wise line's route: none for a drop, and otherwise that of its piece.
func mayBeginAlike(line, other *Line) bool {
	if line.OffBoard() {
		return line.Legs[0].OnlyChooses() || other.mayPut
	}
	return other.effects.Has(core.MovesPieces) && (other.Piece == line.Piece || mayMoveAnotherFirst(other))
}

// beginsByCapture reports whether a line steers the cursor to another kind of piece, and lands on it.
func (p *planner) beginsByCapture(line *Line) bool {
	steps := core.Flatten(line.Line.Action)
	i := slices.IndexFunc(steps, func(a core.Action) bool { return !OnlySteers(a) })
	if i < 1 || !core.Is[core.Land](steps[i]) {
		return false
	}
	last, ok := steps[i-1].(core.Go)
	return ok && !p.bound(last.To).May(core.NoPiece) && !p.bound(last.To).May(line.Piece)
}

// mayMoveAnotherFirst reports whether a line may take up another piece before its own has landed.
func mayMoveAnotherFirst(line *Line) bool {
	return has(core.BeforeLanding(line.Line.Action), core.WritesHere)
}

// dropsMayCoincide reports whether two set-wise lines may leave the same piece on the same cell.
func (p *planner) dropsMayCoincide(a, b *Line) bool {
	tails := core.EffectsOf(core.Sequence{Steps: slices.Concat(a.Tail.Steps, b.Tail.Steps)})
	return tails.Has(core.MovesPieces) || slices.ContainsFunc(a.Legs, func(x Leg) bool {
		return slices.ContainsFunc(b.Legs, func(y Leg) bool {
			return x.OnlyChooses() || y.OnlyChooses() || (x.Put.Piece == y.Put.Piece || tails.Has(core.WritesPieces)) &&
				!p.bound(x.Anywhere).Anywhere().And(p.bound(y.Anywhere).Anywhere()).Empty()
		})
	})
}

// neverCaptures reports whether a line's first landing is never a capturing one.
func (p *planner) neverCaptures(line *Line) bool {
	return !slices.ContainsFunc(line.Legs, func(leg Leg) bool {
		return leg.Put == nil && (leg.Jumps() || p.bound(leg.Target()).Occupied())
	})
}

// alwaysCaptures reports whether a line's first landing is always a capturing one.
func (p *planner) alwaysCaptures(line *Line) bool {
	for _, leg := range line.Legs {
		target := p.bound(leg.Target())
		hits := !target.May(core.NoPiece) && !target.May(line.Piece)
		jumps := slices.ContainsFunc(leg.Hops, func(h Hop) bool { return h.Capture && !p.bound(h.To).May(core.NoPiece) })
		if !hits && !jumps {
			return false
		}
	}
	return true
}

package plan

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// recurs reports whether a position may occur twice. It cannot if the players
// move in turn, and each move of one of them is progress that nothing undoes.
func (p *planner) recurs(sides []Side) bool {
	var lines []*Line
	for i := range sides {
		lines = append(lines, sides[i].Lines()...)
	}
	if len(sides) > 2 || p.prog.Order != nil || anyLineHas[core.Again](lines) || anyLineHas[core.Fill](lines) {
		return true
	}
	fillsUp := !slices.ContainsFunc(lines, p.removes)
	onlyMoves := !anyLineHas[core.Put](lines) && !anyLineHas[core.Grab](lines) && !anyLineHas[core.Change](lines)
	for player := range sides {
		own := sides[player].Lines()
		if p.prog.Players[player].Pass == nil && (fillsUp && allPlace(own) || onlyMoves && p.allAdvance(own)) {
			return false
		}
	}
	return true
}

func anyLineHas[T core.Action](lines []*Line) bool {
	return slices.ContainsFunc(lines, func(l *Line) bool { return core.Contains[T](l.Line.Action) })
}

// allPlace reports whether every move of some lines adds a piece to the board.
func allPlace(lines []*Line) bool {
	return !slices.ContainsFunc(lines, func(l *Line) bool {
		return !slices.ContainsFunc(flatten(l.Line.Action), func(a core.Action) bool {
			_, puts := a.(core.Put)
			return puts
		})
	})
}

// allAdvance reports whether every move of some lines takes a piece the same way
// along the board: up it or down it, rank by rank or file by file.
func (p *planner) allAdvance(lines []*Line) bool {
	dirs := map[core.Dir]bool{}
	for _, line := range lines {
		if !line.Setwise || slices.ContainsFunc(line.Legs, func(leg Leg) bool { return leg.Anywhere != nil }) {
			return false
		}
		for _, leg := range line.Legs {
			for _, hop := range leg.Hops {
				dirs[hop.Dir] = true
			}
		}
	}
	return p.oneWay(dirs, func(a, b core.Point) int { return cmp.Or(a.Rank-b.Rank, a.File-b.File) }) ||
		p.oneWay(dirs, func(a, b core.Point) int { return cmp.Or(a.File-b.File, a.Rank-b.Rank) })
}

// oneWay reports whether all the links of some directions rise in an order of the
// cells, or all fall.
func (p *planner) oneWay(dirs map[core.Dir]bool, compare func(a, b core.Point) int) bool {
	var up, down bool
	points := p.prog.Board.Points
	for dir := range dirs {
		for from, links := range p.prog.Board.Directions[dir].Links {
			for _, to := range links {
				order := compare(points[to], points[from])
				up, down = up || order >= 0, down || order <= 0
			}
		}
	}
	return !up || !down
}

package plan

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// mayRepeat reports whether a position may occur twice. It cannot if at most two
// players move in turn, and every move of one of them is irreversible: it adds a
// piece in a game that removes none, or advances one that nothing can bring back.
func (p *planner) mayRepeat(sides []Side) bool {
	if p.prog.Features().Has(^(core.Solitaire | core.EngineFeatures)) {
		return true
	}
	lines := xslices.FlatMap(sides, func(s Side) []*Line { return s.Lines() })
	neverRemoves := !slices.ContainsFunc(lines, p.removes)
	onlyLands := all(lines, func(l *Line) bool { return !effectsBesides(l.Line.Action, core.Is[core.Land]).Has(rearranges) })
	places := func(l *Line) bool { return hasStep[core.Put](l.Line.Action) }
	for player := range sides {
		own := sides[player].Lines()
		if p.prog.Players[player].Pass == nil && (neverRemoves && all(own, places) || onlyLands && p.allAdvance(own)) {
			return false
		}
	}
	return true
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

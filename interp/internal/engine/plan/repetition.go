package plan

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Repetition is how a position may come to occur twice.
type Repetition uint8

// Each allows what those before it do.
const (
	NeverRepeats Repetition = iota
	RepeatsByPassing
	MayRepeat
)

// repetition finds how a position may occur twice. It cannot if at most two players move in turn,
// and one of them never passes and has only irreversible moves: all add a piece in a game that
// removes none, remove one in a game that adds none, or advance one that nothing can bring back.
func (p *planner) repetition(sides []Side) Repetition {
	if p.prog.Features().Has(^(core.Solitaire | core.EngineFeatures)) {
		return MayRepeat
	}
	lines := xslices.FlatMap(sides, func(s Side) []*Line { return s.Lines() })
	neverRemoves := !slices.ContainsFunc(lines, p.removes)
	neverAdds := all(lines, func(l *Line) bool { return !l.effects.Has(core.AddsPieces) })
	onlyLands := all(lines, func(l *Line) bool { return !effectsBesides(l.Line.Action, core.Is[core.Land]).Has(rearranges) })
	places := func(l *Line) bool { return hasStep[core.Put](l.Line.Action) }
	repetition := RepeatsByPassing
	for player := range sides {
		own := sides[player].Lines()
		irreversible := neverRemoves && all(own, places) || neverAdds && all(own, p.alwaysRemoves) || onlyLands && p.allAdvance(own)
		if !irreversible {
			repetition = MayRepeat
		} else if p.prog.Players[player].Pass == nil {
			return NeverRepeats
		}
	}
	return repetition
}

// alwaysRemoves reports whether every move of a line takes a piece off the board.
func (p *planner) alwaysRemoves(line *Line) bool {
	if line.Setwise {
		return p.alwaysCaptures(line)
	}
	if len(line.body) == 0 || line.OffBoard() {
		return false
	}
	first, ok := line.body[0].(core.Capture)
	return ok && core.Is[core.Here](first.Cells)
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

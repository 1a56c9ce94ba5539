package plan

import (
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
	if len(sides) > 2 || anyLineHas[core.Again](lines) {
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

// allAdvance reports whether every move of some lines takes a piece to a higher
// bit, or every one to a lower bit.
func (p *planner) allAdvance(lines []*Line) bool {
	var up, down bool
	for _, line := range lines {
		if !line.Direct {
			return false
		}
		for _, leg := range line.Legs {
			if leg.Anywhere != nil {
				return false
			}
			for _, hop := range leg.Hops {
				for _, offset := range p.layout.Offsets[hop.Dir] {
					up, down = up || offset >= 0, down || offset <= 0
				}
			}
		}
	}
	return !up || !down
}

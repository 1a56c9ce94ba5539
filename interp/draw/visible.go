package draw

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// visibleParts returns a program and a position without what the rules keep for their
// own use: hidden cells, and the marks that say what moved last or that travel with a
// piece. Every cell that is left keeps its number.
func visibleParts(program *core.Program, pos *core.Position) (*core.Program, *core.Position) {
	shown, position := *program, *pos
	shown.Board = visibleBoard(program.Board)
	cells := shown.Board.All()
	shown.Zones = slices.Clone(program.Zones)
	for i := range shown.Zones {
		shown.Zones[i].Cells = shown.Zones[i].Cells.And(cells)
	}
	position.Cells, position.Marks = pos.Cells[:len(shown.Board.Points)], slices.Clone(pos.Marks)
	for m, marker := range program.Markers {
		position.Marks[m] = pos.Marks[m].And(cells)
		if marker.Incidental || marker.Lifetime == core.Carried {
			position.Marks[m] = core.CellSet{}
		}
	}
	return &shown, &position
}

func visibleBoard(board *core.Board) *core.Board {
	count := slices.IndexFunc(board.Points, func(p core.Point) bool { return p.Hidden })
	if count < 0 {
		return board
	}
	visible := &core.Board{Look: board.Look, Points: board.Points[:count]}
	for _, direction := range board.Directions {
		direction.Links = slices.Clone(direction.Links[:count])
		for c, links := range direction.Links {
			direction.Links[c] = slices.DeleteFunc(slices.Clone(links), func(to core.Cell) bool { return int(to) >= count })
		}
		visible.Directions = append(visible.Directions, direction)
	}
	return visible
}

// piecesOf lists a player's pieces for a legend. Of the kinds that players
// share, it leaves out those that this one neither has nor can ever get.
func (s *scene) piecesOf(player core.PlayerID) []core.PieceID {
	return slices.DeleteFunc(s.program.PiecesOf(player), func(id core.PieceID) bool {
		shared := slices.ContainsFunc(s.program.Pieces, func(p core.Piece) bool {
			return p.Owner != player && p.Name == s.program.Pieces[id].Name
		})
		return shared && !s.inPlay[id] && s.pos.Hands[id] == 0 && s.count(id) == 0
	})
}

// isInternalCounter reports whether a counter only follows the turn order, or waits
// for the capture that ends the game.
func (s *scene) isInternalCounter(id core.CounterID) bool {
	order := s.program.Order
	return order != nil && order.Counter == id || s.program.Counters[id].Victims != nil
}

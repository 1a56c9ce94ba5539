package draw

import (
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// visibleProgram returns a program without its hidden cells, and with zones of tiles alone. Every
// cell that is left keeps its number.
func visibleProgram(program *core.Program) *core.Program {
	shown := *program
	shown.Board, shown.Zones = visibleBoard(program.Board), slices.Clone(program.Zones)
	tiles := shown.Board.Sites(core.Tile)
	for i := range shown.Zones {
		shown.Zones[i].Cells = shown.Zones[i].Cells.And(tiles)
	}
	return &shown
}

// visiblePosition returns a position of a visibleProgram without what the rules keep for their own
// use: hidden cells and markers, and the marks that say what moved last or that travel with a piece.
func visiblePosition(shown *core.Program, pos *core.Position) *core.Position {
	position, cells := *pos, shown.Board.All()
	position.Cells, position.Marks = pos.Cells[:len(shown.Board.Points)], slices.Clone(pos.Marks)
	for m, marker := range shown.Markers {
		position.Marks[m] = pos.Marks[m].And(cells)
		if isHidden(marker.Display) || marker.Incidental || marker.Lifetime == core.Carried {
			position.Marks[m] = core.CellSet{}
		}
	}
	return &position
}

// pictureScene is the scene for all but plain text. It shades the changing zones that have a
// colour, and hides the bookkeeping of rules such as castling, en passant and the fifty moves.
func pictureScene(program *core.Program, pos *core.Position, over bool) *scene {
	shown := *program
	shown.Markers, shown.Clocks, shown.Zones = slices.Clone(program.Markers), slices.Clone(program.Clocks), slices.Clone(program.Zones)
	for m, marker := range program.Markers {
		if marker.Lifetime == core.UntilMoved || marker.IfNeeded {
			shown.Markers[m].Display = core.Hidden
		}
	}
	for id, clock := range program.Clocks {
		shown.Clocks[id].Hidden = clock.Hidden || !canDecide(program, core.ClockID(id))
	}
	for _, name := range slices.Sorted(maps.Keys(program.Palette.Zones)) {
		if !slices.ContainsFunc(program.Zones, func(z core.Zone) bool { return z.Name == name }) {
			parts, _ := termParts(program, pos, name) // A zone that has no cells between moves is not shaded.
			shown.Zones = append(shown.Zones, merged(parts, program.Seats())...)
		}
	}
	return newScene(&shown, pos, over)
}

// canDecide reports whether a clock has a part in who wins.
func canDecide(program *core.Program, clock core.ClockID) bool {
	goals := xslices.FlatMap(program.Players, func(p core.Player) []core.Goal { return p.Goals })
	return slices.ContainsFunc(goals, func(goal core.Goal) bool {
		return goal.Verdict != core.Draws && core.Any(goal.When, func(n core.Node) bool { return n == core.ClockValue{Clock: clock} })
	})
}

func isHidden(d core.Display) bool { return d == core.Hidden || d == core.Internal }

func visibleBoard(board *core.Board) *core.Board {
	count := slices.IndexFunc(board.Points, func(p core.Point) bool { return p.Hidden })
	if count < 0 {
		return board
	}
	visible := *board
	visible.Points, visible.Directions = board.Points[:count], nil
	for _, direction := range board.Directions {
		direction.Links = slices.Clone(direction.Links[:count])
		for c, links := range direction.Links {
			direction.Links[c] = slices.DeleteFunc(slices.Clone(links), func(to core.Cell) bool { return int(to) >= count })
		}
		visible.Directions = append(visible.Directions, direction)
	}
	return &visible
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

// onlyKind reports whether a piece's owner has no other kind.
func (s *scene) onlyKind(id core.PieceID) bool {
	return len(s.program.PiecesOf(s.program.Pieces[id].Owner)) == 1
}

// isInternalCounter reports whether a counter is hidden, only follows the turn order, or waits
// for the capture that ends the game.
func (s *scene) isInternalCounter(id core.CounterID) bool {
	order := s.program.Order
	return isHidden(s.program.Counters[id].Display) || order != nil && order.Counter == id || s.program.Counters[id].Victims != nil
}

package session

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
)

// A move's text names its cells in one way. This file adds the other ways in which a person would click it.

// naturalPaths returns the legal moves, once for each series of stops that makes them.
func (s *Session) naturalPaths() (paths []view.Move) {
	for _, move := range s.view.Moves() {
		for _, stops := range append([][]view.Stop{move.Stops}, move.OtherPaths...) {
			paths = append(paths, view.Move{Text: move.Text, Stops: withEveryCoveredCell(stops)})
		}
	}
	added := xslices.Filter(append(s.fromNeighbours(paths), s.fromOtherEnds(paths)...), func(added view.Move) bool {
		return !slices.ContainsFunc(paths, func(m view.Move) bool { return samePicks(m.Stops, added.Stops) })
	})
	return append(paths, added...)
}

// fromNeighbours lets a piece be taken to a cell beside it where another of its kind is to be
// dropped, if the kind also moves and is dropped only beside its own.
func (s *Session) fromNeighbours(moves []view.Move) (added []view.Move) {
	board, cells := s.program.Board, s.view.Position().Cells
	for id, piece := range s.program.Pieces {
		if !slices.ContainsFunc(piece.Lines, func(line core.Line) bool { return !line.FromHand }) {
			continue
		}
		kind := core.PieceID(id)
		beside := func(c core.Cell) []core.Cell {
			return xslices.Filter(slices.Collect(board.Beside(core.SetOf(c), board.Lines()...).Cells()), func(c core.Cell) bool { return cells[c] == kind })
		}
		drops := xslices.Filter(moves, func(m view.Move) bool {
			return m.Stops != nil && m.Stops[0].Act == view.Drop && m.Stops[0].Piece == kind
		})
		if slices.ContainsFunc(drops, func(m view.Move) bool { return len(beside(m.Stops[0].Cell)) == 0 }) {
			continue
		}
		for _, move := range drops {
			for _, from := range beside(move.Stops[0].Cell) {
				land := move.Stops[0]
				land.Act, land.Shifts = view.Land, view.Along(from, land.Cell)
				added = append(added, view.Move{Text: move.Text, Stops: slices.Concat([]view.Stop{{Cell: from, Piece: core.NoPiece}, land}, move.Stops[1:])})
			}
		}
	}
	return added
}

// fromOtherEnds lets a move of one piece, which then picks its like to go along, begin with that one.
func (s *Session) fromOtherEnds(moves []view.Move) (added []view.Move) {
	pos := s.view.Position()
	for _, move := range moves {
		if !slices.EqualFunc(move.Stops, []view.Act{view.Lift, view.Land, view.Point}, func(stop view.Stop, act view.Act) bool { return stop.Act == act }) {
			continue
		}
		lift, land, other := move.Stops[0], move.Stops[1], move.Stops[2]
		shifts := slices.Concat(slices.Concat(land.Shifts, other.Shifts)...)
		i := slices.IndexFunc(shifts, func(shift view.Shift) bool { return shift.From == other.Cell })
		if i < 0 || pos.Cells[other.Cell] != pos.Cells[lift.Cell] || pos.Cells[shifts[i].To] != core.NoPiece {
			continue
		}
		lift.Cell, land.Cell, other.Cell = other.Cell, shifts[i].To, lift.Cell
		land.Position, land.Shifts = moved(pos, lift.Cell, land.Cell), view.Along(lift.Cell, land.Cell)
		other.Shifts = [][]view.Shift{slices.Delete(shifts, i, i+1)}
		added = append(added, view.Move{Text: move.Text, Stops: []view.Stop{lift, land, other}})
	}
	return added
}

// moved returns a position with what stands on one cell put on another.
func moved(pos *core.Position, from, to core.Cell) *core.Position {
	after := pos.Clone()
	after.SetStack(from, nil)
	after.SetStack(to, pos.Stack(from))
	return after
}

// withEveryCoveredCell gives a stop to each cell of a shaped piece that can lie in several
// ways, in place of the few that tell those apart.
func withEveryCoveredCell(stops []view.Stop) []view.Stop {
	at := slices.IndexFunc(stops, func(stop view.Stop) bool { return stop.Covers != nil && stop.Act != view.Lift })
	if at < 0 {
		return stops
	}
	first := stops[at]
	turns := func(stop view.Stop) bool { return stop.Act == view.Point && slices.Contains(first.Covers, stop.Cell) }
	turning := xslices.Filter(stops[at:], turns)
	if len(turning) == 0 {
		return stops
	}
	all := slices.Clone(stops[:at+1])
	all[at].Position = nil
	for _, cell := range first.Covers {
		if cell != first.Cell {
			all = append(all, view.Stop{Cell: cell, Act: view.Point, Piece: core.NoPiece, Covers: first.Covers})
		}
	}
	all[len(all)-1].Position = turning[len(turning)-1].Position
	return append(all, slices.DeleteFunc(slices.Clone(stops[at+1:]), turns)...)
}

// isFurtherCell reports whether a stop only names another cell of a shaped piece.
func isFurtherCell(stop view.Stop) bool { return stop.Act == view.Point && stop.Covers != nil }

// detours returns a move's stops with each other cell that can be picked at one of them: another
// that its shaped piece will cover, or the next hop on a way to its landing.
func detours(stops []view.Stop, at int) (all [][]view.Stop) {
	stop := stops[at]
	for i := at + 1; i < len(stops) && isFurtherCell(stops[i]); i++ {
		swapped := slices.Clone(stops)
		swapped[at].Cell, swapped[i].Cell = stops[i].Cell, stop.Cell
		all = append(all, swapped)
	}
	if stop.Hops == nil {
		return all
	}
	been := xslices.Map(stops[:at], func(stop view.Stop) core.Cell { return stop.Cell })
	for _, via := range stop.Hops[been[at-1]] {
		if path := stop.Hops.Path(via, stop.Cell, core.SetOf(been...)); len(path) > 1 {
			hop, rest := stop, stop
			hop.Cell, hop.Position, hop.Shifts = via, moved(stop.Position, stop.Cell, via), view.Along(been[at-1], via)
			rest.Shifts = view.Along(path...)
			all = append(all, slices.Concat(stops[:at], []view.Stop{hop, rest}, stops[at+1:]))
		}
	}
	return all
}

// meant returns the pick that a click stands for: itself if it is on offer, or else the first
// cell of a shaped piece that covers it, or the cell to which a piece would fall in its column.
func (s *Session) meant(c *candidates, click pick) pick {
	if click.cell == core.NoCell || c.byCell()[click.cell] != nil {
		return click
	}
	for _, stop := range c.nextCells() {
		if slices.Contains(stop.Covers, click.cell) || stop.Act == view.Drop && s.column(stop.Cell).Has(click.cell) {
			return pick{cell: stop.Cell}
		}
	}
	return click
}

// column returns the cells above and below one, or that alone where pieces do not fall.
func (s *Session) column(c core.Cell) core.CellSet {
	board := s.program.Board
	if up := s.up(); up != core.NoDir {
		return board.Flood(core.SetOf(c), board.All(), up, board.Directions[up].Opposite)
	}
	return core.SetOf(c)
}

// upwards returns the direction against which dropped pieces fall, or core.NoDir. It makes the first
// drop of a game: they fall if none can be dropped over an empty cell, and that drop opens the cell above it.
func upwards(state *interp.State, board *core.Board) core.Dir {
	drops := func() (cells core.CellSet, first string) {
		for _, move := range opaque.Unwrap(draw.ViewOf(state)).Moves() {
			if stop, ok := firstCell(move); ok && stop.Act == view.Drop {
				cells.Add(stop.Cell)
				first = cmp.Or(first, move.Text)
			}
		}
		return cells, first
	}
	vacant := func() core.CellSet {
		return core.SetOf(xslices.Indices[core.Cell](opaque.Unwrap(state).Position().Cells, func(p core.PieceID) bool { return p == core.NoPiece })...)
	}
	empty := vacant()
	before, move := drops()
	if _, err := state.PlayMoves(move); err != nil {
		return core.NoDir
	}
	after, _ := drops()
	for _, up := range board.Lines() {
		opened := board.Beside(empty.Except(vacant()), up).And(after)
		if !opened.Empty() && board.Beside(empty, up).And(before).Empty() {
			return up
		}
	}
	return core.NoDir
}

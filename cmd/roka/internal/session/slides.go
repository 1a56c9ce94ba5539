package session

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// Slides returns what an animation shows of the last move, or of the last pick if the move was
// clicked. Each piece that moved has a list of cells: where it was at first, and after each beat.
func (s *Session) Slides() [][]string {
	var tracks [][]core.Cell
	for i, beat := range xslices.FlatMap(s.arrived, s.beats) {
		for _, shift := range beat {
			t := slices.IndexFunc(tracks, func(track []core.Cell) bool { return len(track) == i+1 && track[i] == shift.From })
			if t < 0 {
				t, tracks = len(tracks), append(tracks, slices.Repeat([]core.Cell{shift.From}, i+1))
			}
			tracks[t] = append(tracks[t], shift.To)
		}
		for t, track := range tracks {
			if len(track) == i+1 {
				tracks[t] = append(track, track[i])
			}
		}
	}
	return xslices.Map(tracks, s.names)
}

// beats returns a stop's shifts, or else the fall of the piece that it drops.
func (s *Session) beats(stop view.Stop) [][]view.Shift {
	if stop.Act != view.Drop || stop.Shifts != nil || s.up() == core.NoDir {
		return stop.Shifts
	}
	board := s.program.Board
	column := s.column(stop.Cell)
	top := column.Except(board.Beside(column, board.Directions[s.up()].Opposite)).First()
	if top == core.NoCell {
		return nil
	}
	return view.Along(top, stop.Cell)
}

// unshown returns the stops of a legal move that the board does not yet show as made.
func (s *Session) unshown(ply Ply) []view.Stop {
	if len(s.partial.path) > 0 {
		c := s.candidates(s.partial)
		if i := slices.IndexFunc(c.moves, func(m view.Move) bool { return m.Text == ply.Text }); i >= 0 {
			return c.moves[i].Stops[c.done:]
		}
	}
	return ply.stops
}

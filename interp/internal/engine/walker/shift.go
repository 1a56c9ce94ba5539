package walker

import "github.com/roka-games/roka/internal/core"

func (w *walker) shift(a core.Shift, s *state) bool {
	if s.heading == core.NoDir {
		return false
	}
	links, before, here := w.prog.Board.Directions[s.heading].Links, s.pos, s.here
	moving := filter(w.all(a.Cells, s), func(c core.Cell) bool { return before.Cells[c] != core.NoPiece })
	staying := filter(moving, func(c core.Cell) bool { return len(links[c]) > 0 })
	var landings core.CellSet
	for from := range staying.Cells() {
		to := links[from][0]
		if landings.Has(to) || before.Cells[to] != core.NoPiece && !moving.Has(to) {
			return false
		}
		landings.Add(to)
	}

	s.pos = before.Clone()
	for cell := range moving.Except(staying).Cells() {
		s.record(a, Step{Kind: Captured, To: cell, Piece: before.Cells[cell]})
		w.remove(cell, s)
	}
	for from := range staying.Cells() {
		w.lift(from, s)
	}
	for from := range staying.Cells() {
		to := links[from][0]
		s.pos.SetStack(to, before.Stack(from))
		for id, marker := range w.prog.Markers {
			if marker.Lifetime == core.Carried && before.Marks[id].Has(from) {
				s.pos.Marks[id].Add(to)
			}
		}
		if from != here {
			s.record(a, Step{Kind: Shifted, From: from, To: to, Piece: before.Cells[from]})
		}
	}
	if here != core.NoCell && staying.Has(here) {
		s.arrive(a, Step{From: here, To: links[here][0], Piece: core.NoPiece})
	}
	return true
}

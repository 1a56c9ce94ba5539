package walker

import "github.com/roka-games/roka/internal/core"

func (w *walker) grown(e core.Grown, s *state) core.CellSet {
	cells := w.all(e.From, s)
	for {
		w.soFar = cells
		if cells = cells.Or(w.all(e.Step, s)); cells == w.soFar {
			return cells
		}
	}
}

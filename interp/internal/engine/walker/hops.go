package walker

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Hops returns where one round of a loop takes a move's piece without capturing, from its origin
// and from each cell that it comes to. Steps show only the first way found to a cell, not every way.
func Hops(prog *core.Program, move *Move) map[core.Cell][]core.Cell {
	w, hops := newWalker(prog, engine.MaxEffort), map[core.Cell][]core.Cell{}
	w.line, w.mover = move.Line, move.Before.Turn
	core.Each(move.Line.Action, func(loop core.Repeat) {
		seen := core.SetOf(move.Origin)
		for queue := []state{w.begin(move.Before, move.Origin)}; len(queue) > 0; queue = queue[1:] {
			from := queue[0].here
			w.do(loop.Body, queue[0], func(s state) {
				if s.here == from || s.here == core.NoCell || s.route.Captures > 0 || slices.Contains(hops[from], s.here) {
					return
				}
				hops[from] = append(hops[from], s.here)
				if !seen.Has(s.here) {
					seen.Add(s.here)
					queue = append(queue, s)
				}
			})
		}
	})
	return hops
}

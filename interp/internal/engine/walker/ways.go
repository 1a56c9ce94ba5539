package walker

import (
	"iter"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// WaysFrom yields the ways of doing each line of the mover's piece on a cell, in the order
// in which moves are listed: those whose route has some end, unless that is core.NoCell.
// It tests no bans or priorities and keeps ways that are one move, so it is for a caller
// who knows the signatures of the legal moves. It stops at a line that passes a limit.
func WaysFrom(prog *core.Program, pos *core.Position, cell, end core.Cell) iter.Seq[[]Move] {
	return func(yield func([]Move) bool) {
		w, room := newWalker(prog, engine.MaxEffort), engine.MaxMemory/16/pos.Size()
		w.mover = pos.Turn
		for _, level := range prog.Levels(pos.Turn) {
			for _, l := range level {
				if l.Piece != pos.Cells[cell] || l.Line.FromHand || !prog.Offers(l.Line, pos) {
					continue
				}
				var ways []Move
				w.line = l.Line
				w.do(l.Line.Action, w.begin(pos, cell), func(s state) {
					if end != core.NoCell && s.route.To != end {
						return
					}
					if move, null := w.finish(pos, l, &s); !null {
						ways, room = append(ways, move), room-1
					}
					if room < 0 {
						w.err = engine.TooLarge(l.Line.Source)
					}
				})
				if w.err != nil || !yield(ways) {
					return
				}
			}
		}
	}
}

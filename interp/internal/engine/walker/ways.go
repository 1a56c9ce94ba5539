package walker

import (
	"iter"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// WaysFrom yields the ways of doing each line of the mover's piece on a cell, or from the hand
// for core.NoCell, in the order in which moves are listed: those whose route has some end,
// unless that is core.NoCell. It yields none for a player's own lines.
// It tests no bans or priorities and keeps ways that are one move, so it is for a caller
// who knows the signatures of the legal moves. It stops at a line that passes a limit.
func WaysFrom(prog *core.Program, pos *core.Position, cell, end core.Cell) iter.Seq[[]Move] {
	return func(yield func([]Move) bool) {
		w, room := newWalker(prog, engine.MaxEffort), engine.MaxMemory/16/pos.Size()
		w.mover = pos.Turn
		for _, level := range prog.Levels(pos.Turn) {
			for _, l := range level {
				if !startsOn(l, pos, cell) || !prog.Offers(l.Line, pos) {
					continue
				}
				var ways []Move
				w.line = l.Line
				w.doTo(l.Line.Action, w.begin(pos, cell), end, func(s state) {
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

func startsOn(l core.PieceLine, pos *core.Position, cell core.Cell) bool {
	if cell == core.NoCell {
		return l.Line.FromHand && pos.Hands[l.Piece] > 0
	}
	return !l.OffBoard() && l.Piece == pos.Cells[cell]
}

// doTo is do for the ways whose route has an end, unless that is core.NoCell. It drops the
// others as soon as no later step can change where they end.
func (w *walker) doTo(action core.Action, s state, end core.Cell, then func(state)) {
	steps := core.Flatten(action)
	n := len(steps)
	for n > 0 && !core.EffectsOf(steps[n-1]).Has(core.MovesPieces) && !core.Contains[core.Put](steps[n-1]) {
		n--
	}
	w.sequence(steps[:n], s, func(s state) {
		if end == core.NoCell || s.route.To == end {
			w.sequence(steps[n:], s, then)
		}
	})
}

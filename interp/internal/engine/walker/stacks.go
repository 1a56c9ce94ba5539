package walker

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

func (w *walker) stack(a core.Stack, s *state) bool {
	from, to := s.here, s.cursor
	n, ok := w.number(a.Count, s)
	if !ok || from == core.NoCell || to == core.NoCell || from == to || n < 1 || n > len(s.pos.Stack(from)) {
		return false
	}
	s.pos = s.pos.Clone()
	w.carryMarks(from, to, s)
	stack := w.lift(from, s)
	w.restack(from, s, stack[:len(stack)-n])
	w.restack(to, s, s.pos.Stack(to), stack[len(stack)-n:])
	s.arrive(a, Step{From: from, To: to, Piece: core.NoPiece, Count: n})
	return true
}

func (w *walker) unstack(a core.Unstack, s *state) bool {
	cell := s.cursor
	if cell == core.NoCell || s.pos.Cells[cell] == core.NoPiece || a.Buries && (s.here == core.NoCell || s.here == cell) {
		return false
	}
	s.pos = s.pos.Clone()
	stack := s.pos.Stack(cell)
	piece, rest := stack[len(stack)-1], stack[:len(stack)-1]
	if a.Bottom {
		piece, rest = stack[0], stack[1:]
	}
	kind := s.captureKind(core.Capture{}, cell)
	if cell == s.here && len(rest) > 0 {
		kind = Captured
	}
	s.record(a, Step{Kind: kind, To: cell, Piece: piece})
	if len(rest) == 0 {
		w.lift(cell, s)
		if s.here == cell {
			s.here = core.NoCell
		}
	}
	w.restack(cell, s, rest)
	if a.Buries {
		w.restack(s.here, s, []core.PieceID{piece}, s.pos.Stack(s.here))
	} else {
		w.credit(piece, s)
	}
	w.countCapture(cell, s)
	return true
}

// restack makes a cell hold some stacks, the lowest first, in a position that is not shared.
func (w *walker) restack(cell core.Cell, s *state, stacks ...[]core.PieceID) {
	stack := slices.Concat(stacks...)
	if len(stack) > core.MaxStack && w.err == nil {
		w.err = engine.TooHigh(w.currentRule())
	}
	s.pos.SetStack(cell, stack)
}

package walker

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/roka-games/roka/internal/core"
)

// apply does an action that has at most one way, and reports whether it could.
func (w *walker) apply(action core.Action, s *state) bool {
	switch a := action.(type) {
	case core.Check:
		return w.holds(a.Cond, s)
	case core.Grab:
		return s.grab(a)
	case core.Land:
		return w.land(a, s)
	case core.Stack:
		return w.stack(a, s)
	case core.Unstack:
		return w.unstack(a, s)
	case core.Shift:
		return w.shift(a, s)
	case core.Put:
		return w.put(a, s)
	case core.Adjust:
		return w.adjust(a, s)
	case core.Remember:
		cells := w.all(a.Cells, s)
		s.slots = slices.Clone(s.slots)
		s.slots[a.Slot] = cells
	case core.Capture:
		w.capture(a, s)
	case core.Change:
		w.change(a, s)
	case core.Fill:
		w.fill(a, s)
	case core.Supply:
		n := w.all(a.Per, s).Count()
		s.pos = s.pos.Clone()
		addToHand(s.pos, a.Piece, n)
	case core.Withdraw:
		n := w.all(a.Per, s).Count()
		if n > s.pos.Hands[a.Piece] {
			return false
		}
		s.pos = s.pos.Clone()
		addToHand(s.pos, a.Piece, -n)
	case core.Lengthen:
		s.route.Extra += int32(w.all(a.Per, s).Count())
	case core.Mark:
		w.mark(a, s)
	case core.Again:
		s.again = true
	case core.Label:
		return w.label(a, s)
	default:
		panic(fmt.Sprintf("walker: unknown action %T", action))
	}
	return true
}

// stepList is the steps of a move, the last first. States share their older steps.
type stepList struct {
	Step
	before *stepList
}

func (s *state) record(by core.Action, step Step) {
	step.Source, step.Position = by.Source(), s.pos
	s.steps = &stepList{step, s.steps}
}

func (w *walker) label(a core.Label, s *state) bool {
	if a.Number == nil {
		s.route.Label(a.Name)
		s.record(a, Step{Kind: Labelled, Label: a.Name})
		return true
	}
	n, ok := w.number(a.Number, s)
	s.route.LabelNumber(n)
	s.record(a, Step{Kind: Labelled, Label: strconv.Itoa(n), Of: a.Name})
	return ok
}

func (s *state) grab(a core.Grab) bool {
	if s.cursor == core.NoCell || s.pos.Cells[s.cursor] == core.NoPiece {
		return false
	}
	if s.here != s.cursor {
		s.here = s.cursor
		s.record(a, Step{Kind: Grabbed, To: s.cursor})
	}
	return true
}

func (w *walker) land(a core.Land, s *state) bool {
	from, to := s.here, s.cursor
	if from == core.NoCell || to == core.NoCell {
		return false
	}
	victim := core.NoPiece
	if from != to {
		s.pos, victim = s.pos.Clone(), s.pos.Cells[to]
		if victim != core.NoPiece {
			w.remove(to, s)
		}
		w.carryMarks(from, to, s)
		s.pos.SetStack(to, w.lift(from, s))
	}
	s.arrive(a, Step{From: from, To: to, Piece: victim})
	return true
}

// arrive notes that the moving piece has landed.
func (s *state) arrive(by core.Action, landing Step) {
	visited := s.visited.Or(core.SetOf(landing.To))
	s.route.Land(landing.From, landing.To, s.jumped)
	s.here, s.cursor, s.visited, s.picked, s.jumped = landing.To, landing.To, &visited, false, false
	landing.Kind = Landed
	s.record(by, landing)
}

// carryMarks copies the Carried marks of a cell, in a position that is not shared.
func (w *walker) carryMarks(from, to core.Cell, s *state) {
	for id, marker := range w.prog.Markers {
		if marks := &s.pos.Marks[id]; marker.Lifetime == core.Carried && marks.Has(from) {
			marks.Add(to)
		}
	}
}

func (w *walker) put(a core.Put, s *state) bool {
	if s.cursor == core.NoCell || !a.Stacks && s.pos.Cells[s.cursor] != core.NoPiece {
		return false
	}
	if a.FromHand && s.pos.Hands[a.Piece] == 0 {
		return false
	}
	s.pos = s.pos.Clone()
	if a.FromHand {
		addToHand(s.pos, a.Piece, -1)
	}
	w.restack(s.cursor, s, s.pos.Stack(s.cursor), []core.PieceID{a.Piece})
	s.route.Put(s.cursor)
	s.here, s.picked = s.cursor, false
	s.record(a, Step{Kind: Placed, To: s.cursor, Piece: a.Piece, FromHand: a.FromHand})
	return true
}

func (w *walker) capture(a core.Capture, s *state) {
	cells := w.all(a.Cells, s)
	cells = cells.Except(w.among(core.Vacant{}, cells, s))
	if a.Later {
		cells = cells.Except(*s.taken)
	}
	if cells.Empty() {
		return
	}
	if a.Later {
		taken := s.taken.Or(cells)
		s.taken, s.jumped = &taken, true
	} else {
		s.pos = s.pos.Clone()
	}
	for cell := range cells.Cells() {
		s.record(a, Step{Kind: s.captureKind(a, cell), To: cell, Piece: s.pos.Cells[cell]})
		if !a.Later {
			w.remove(cell, s)
		}
	}
}

// captureKind returns how the piece on a cell is being captured.
func (s *state) captureKind(a core.Capture, cell core.Cell) StepKind {
	switch {
	case a.Jumps, cell == s.cursor && !s.picked:
		return Jumped
	case cell == s.cursor:
		return Removed
	}
	return Captured
}

// remove captures all that stands on a cell of a position that is not shared.
func (w *walker) remove(cell core.Cell, s *state) {
	for _, piece := range w.lift(cell, s) {
		w.credit(piece, s)
		w.countCapture(cell, s)
	}
	if s.here == cell {
		s.here = core.NoCell
	}
}

// credit adds a captured piece to any hand or counter that it goes to.
func (w *walker) credit(piece core.PieceID, s *state) {
	if joins := w.prog.Pieces[piece].Captive; joins != nil && joins[w.mover] != core.NoPiece {
		addToHand(s.pos, joins[w.mover], 1)
	}
	for id, counter := range w.prog.Counters {
		if slices.Contains(counter.Victims, piece) {
			s.pos.Counters[id][0] = core.Clamp(s.pos.Counters[id][0] + 1)
		}
	}
}

func (w *walker) countCapture(cell core.Cell, s *state) {
	s.route.Captures++
	s.jumped = true
	s.hitTarget = s.hitTarget || cell == w.target
}

// addToHand adds to a hand that is not unlimited, in a position that is not shared.
func addToHand(pos *core.Position, piece core.PieceID, n int) {
	if pos.Hands[piece] != core.Unlimited {
		pos.Hands[piece] = core.Clamp(pos.Hands[piece] + n)
	}
}

// lift takes the stack off a cell of a position that is not shared.
func (w *walker) lift(cell core.Cell, s *state) []core.PieceID {
	for id, marker := range w.prog.Markers {
		if marker.Lifetime == core.UntilMoved || marker.Lifetime == core.Carried {
			s.pos.Marks[id].Remove(cell)
		}
	}
	stack := s.pos.Stack(cell)
	s.pos.SetStack(cell, nil)
	return stack
}

func (w *walker) change(a core.Change, s *state) {
	cells := w.all(a.Cells, s)
	s.pos = s.pos.Clone()
	for cell := range cells.Cells() {
		if piece := s.pos.Cells[cell]; piece != core.NoPiece {
			s.pos.Cells[cell] = a.Into[piece]
		}
	}
}

func (w *walker) fill(a core.Fill, s *state) {
	cells := w.all(a.Cells, s)
	if cells.Empty() {
		return
	}
	s.pos = s.pos.Clone()
	for cell := range cells.Cells() {
		w.lift(cell, s)
		s.pos.Cells[cell] = a.Piece
		if cell == s.here && a.Piece == core.NoPiece {
			s.here = core.NoCell
		}
	}
}

func (w *walker) mark(a core.Mark, s *state) {
	cells, combine := w.all(a.Cells, s), core.CellSet.Or
	if a.Off {
		combine = core.CellSet.Except
	}
	s.pos = s.pos.Clone()
	s.pos.Marks[a.Marker] = combine(s.pos.Marks[a.Marker], cells)
	if w.prog.Markers[a.Marker].Lifetime == core.OneMove {
		s.fresh = slices.Clone(s.fresh)
		s.fresh[a.Marker] = combine(s.fresh[a.Marker], cells)
	}
}

func (w *walker) adjust(a core.Adjust, s *state) bool {
	amount, ok := w.number(a.Amount, s)
	if !ok {
		return false
	}
	indexes := w.counterIndexes(a.Counter, s)
	s.pos = s.pos.Clone()
	values := s.pos.Counters[a.Counter.Counter]
	for _, i := range indexes {
		if a.Replace {
			values[i] = 0
		}
		values[i] = core.Clamp(values[i] + amount)
	}
	return true
}

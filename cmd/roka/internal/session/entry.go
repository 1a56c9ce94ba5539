package session

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// buttonPrefix tells the name of a button from that of a cell.
const buttonPrefix = "="

// partialMove is the part of a move that has been clicked.
type partialMove struct {
	path []pick
	// held is the kind that was taken from the hand, if any.
	held string
}

func (p partialMove) with(next pick) partialMove {
	return partialMove{append(slices.Clip(p.path), next), p.held}
}

func (p partialMove) endsWith(last pick) bool {
	return len(p.path) > 0 && p.path[len(p.path)-1] == last
}

func (s *Session) candidates(p partialMove) *candidates {
	if !s.HumanToMove() {
		return new(candidates)
	}
	if s.unpicked[p.held] == nil {
		s.unpicked[p.held] = s.holding(p.held).skipShared()
	}
	c := s.unpicked[p.held]
	for _, next := range p.path {
		c = c.after(next)
	}
	return c
}

// holding returns the moves that begin by placing a kind, or all of them for "".
func (s *Session) holding(kind string) *candidates {
	c := new(candidates)
	for _, move := range s.naturalPaths() {
		if slices.ContainsFunc(move.Stops, func(stop view.Stop) bool { return isCell(stop) && s.isHidden(stop.Cell) }) {
			move.Stops = nil // It cannot be clicked, so it is a choice, as a pass is.
		}
		if kind == "" || s.drops(move, kind) {
			c.moves = append(c.moves, move)
		}
	}
	return c
}

// drops reports whether a move begins by placing a kind.
func (s *Session) drops(move view.Move, kind string) bool {
	stop, ok := firstCell(move)
	return ok && stop.Act == view.Drop && s.program.Pieces[stop.Piece].Name == kind
}

// Click adds a cell or a button to the move being entered, and plays the move once it
// is the only one left and has no further cell. A click on another piece starts again
// there. A second click on a piece puts it down, and one on a landing ends the
// move there if it may end. The error says why a click did nothing.
func (s *Session) Click(name string) error {
	next, err := s.pickNamed(name)
	if err := cmp.Or(s.checkTurn(), err); err != nil {
		return err
	}
	c, fresh := s.candidates(s.partial), partialMove{path: []pick{s.meant(s.candidates(partialMove{}), next)}}
	if !s.partial.endsWith(next) {
		next = s.meant(c, next)
	}
	again, ended := s.partial.endsWith(next), c.ended()
	switch {
	case len(c.after(next).moves) > 0:
		return s.enter(s.partial.with(next))
	case next.cell == core.NoCell:
		return fmt.Errorf("%.20q cannot be chosen now", next.label)
	case again && len(ended) == 1 && c.entered()[c.done-1].Act != view.Lift:
		return s.Play(ended[0].Text)
	case again:
		s.Back()
		return nil
	case s.beginsWithLift(fresh):
		s.partial = fresh
		return nil
	case len(s.partial.path) == 1 && s.owns(next.cell) && c.nextButtons() == nil:
		return s.refusal(view.Stop{Cell: next.cell}) // It was meant as another piece to pick up.
	}
	return s.refuseNext(next.cell)
}

// Drag takes the piece on one cell to another. It is two clicks, except that it
// never picks up the piece that it ends on.
func (s *Session) Drag(from, to string) error {
	start, startErr := s.cell(from)
	end, endErr := s.cell(to)
	if err := cmp.Or(s.checkTurn(), startErr, endErr); err != nil {
		return err
	}
	if !s.partial.endsWith(pick{cell: start}) {
		fresh := partialMove{path: []pick{{cell: start}}}
		if !s.beginsWithLift(fresh) {
			return s.refusal(view.Stop{Cell: start}, view.Stop{Cell: end, Act: view.Land})
		}
		s.partial = fresh
	}
	if longer := s.partial.with(pick{cell: end}); len(s.candidates(longer).moves) > 0 {
		return s.enter(longer)
	}
	return s.refuseNext(end)
}

func (s *Session) enter(p partialMove) error {
	c := s.candidates(p)
	if move, ok := c.whole(); ok {
		return s.Play(move)
	}
	s.partial, s.arrived = p, c.entered()[s.candidates(s.partial).done:]
	return nil
}

// beginsWithLift reports whether a partial move begins by picking up a piece.
func (s *Session) beginsWithLift(p partialMove) bool {
	return slices.ContainsFunc(s.candidates(p).moves, func(m view.Move) bool {
		stop, _ := firstCell(m)
		return stop.Act == view.Lift
	})
}

// Hold takes a kind of piece from the hand, or puts it back if it is held. It
// is never needed: a click on a cell that several kinds fit offers a choice.
func (s *Session) Hold(kind string) error {
	if err := s.checkTurn(); err != nil {
		return err
	}
	switch {
	case kind == s.partial.held:
		s.ClearEntry()
	case len(s.candidates(partialMove{held: kind}).moves) == 0:
		return fmt.Errorf("no %s can be placed now", kind)
	default:
		s.partial = partialMove{held: kind}
	}
	return nil
}

// Held returns the kind that [Session.Hold] took, if any.
func (s *Session) Held() string { return s.partial.held }

// Droppable returns the pieces that a person can take from a hand now.
func (s *Session) Droppable() (pieces []core.PieceID) {
	for _, move := range s.candidates(partialMove{}).moves {
		if stop, ok := firstCell(move); ok && stop.Act == view.Drop {
			pieces = append(pieces, stop.Piece)
		}
	}
	return xslices.Unique(pieces)
}

// Back takes back the last click, and reports whether there was one.
func (s *Session) Back() bool {
	if n := len(s.partial.path); n > 0 {
		s.partial.path = s.partial.path[:n-1]
		return true
	}
	held := s.partial.held != ""
	s.ClearEntry()
	return held
}

// ClearEntry takes back every click of the move being entered.
func (s *Session) ClearEntry() { s.partial = partialMove{} }

// Path returns the cells and buttons clicked so far, as [Session.Click] takes them.
func (s *Session) Path() []string {
	if len(s.partial.path) == 0 {
		return nil
	}
	return xslices.Map(s.partial.path, s.pickName)
}

// SetEntry repeats the clicks of an unfinished move, up to one that does not fit. It plays nothing.
func (s *Session) SetEntry(held string, path []string) {
	last, _ := s.Last()
	s.partial, s.arrived = partialMove{}, last.stops
	if err := s.Hold(held); err != nil {
		return
	}
	for _, name := range path {
		next, err := s.pickNamed(name)
		if err != nil || len(s.candidates(s.partial.with(next)).moves) == 0 {
			return
		}
		s.partial = s.partial.with(next)
	}
}

// Next returns the cells that would take the move being entered a click further.
func (s *Session) Next() []string {
	return s.names(slices.Sorted(maps.Keys(s.candidates(s.partial).byCell())))
}

func (s *Session) pickName(p pick) string {
	if p.cell == core.NoCell {
		return buttonPrefix + p.label
	}
	return s.name(p.cell)
}

func (s *Session) pickNamed(name string) (pick, error) {
	if label, ok := strings.CutPrefix(name, buttonPrefix); ok && !slices.Contains(s.Cells(), name) {
		return pick{core.NoCell, label}, nil
	}
	cell, err := s.cell(name)
	return pick{cell: cell}, err
}

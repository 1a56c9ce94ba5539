package session

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// partialMove is the part of a move that has been clicked.
type partialMove struct {
	path []core.Cell
	// held is the kind that was taken from the hand, if any.
	held string
}

func (p partialMove) with(cell core.Cell) partialMove {
	return partialMove{append(slices.Clip(p.path), cell), p.held}
}

// Choice is a move that no further click can pick out: one of several labels,
// the end of a chain that could go on, or a pass. [Session.Play] takes its Move.
type Choice struct {
	Move string `json:"move"`
	// Label is for a button: "queen", "stop here", "pass".
	Label string `json:"label"`
}

// candidates returns the legal moves that begin as a partial move does, once for each
// of their paths that does.
func (s *Session) candidates(p partialMove) (moves []view.Move) {
	if !s.HumanToMove() {
		return nil
	}
	at := func(stop view.Stop, c core.Cell) bool { return stop.Cell == c }
	for _, move := range s.view.Moves() {
		for _, stops := range append([][]view.Stop{move.Stops}, move.OtherPaths...) {
			if slices.ContainsFunc(stops, func(stop view.Stop) bool { return s.isHidden(stop.Cell) }) {
				stops = nil // It cannot be clicked, so it is a choice, as a pass is.
			}
			move.Stops = stops
			if len(stops) >= len(p.path) && slices.EqualFunc(stops[:len(p.path)], p.path, at) && (p.held == "" || s.dropped(move) == p.held) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// dropped returns the kind that a move begins by placing, or "".
func (s *Session) dropped(move view.Move) string {
	if len(move.Stops) == 0 || move.Stops[0].Act != view.Drop {
		return ""
	}
	return s.program.Pieces[move.Stops[0].Piece].Name
}

// Click adds a cell to the move being entered, and plays the move once it is
// the only one left and is complete. A click on another piece starts again
// there. A second click on a piece puts it down, and one on a landing ends the
// move there if it may end. The error says why a click did nothing.
func (s *Session) Click(name string) error {
	cell, err := s.cell(name)
	if err := cmp.Or(s.checkTurn(), err); err != nil {
		return err
	}
	path := s.partial.path
	if longer := s.partial.with(cell); s.candidates(longer) != nil {
		return s.enter(longer)
	}
	again := len(path) > 0 && cell == path[len(path)-1]
	switch choices, fresh := s.Choices(), (partialMove{path: []core.Cell{cell}}); {
	case again && len(choices) == 1 && s.entered()[len(path)-1].Act != view.Lift:
		return s.Play(choices[0].Move)
	case again:
		s.Back()
		return nil
	case s.beginsWithLift(fresh):
		s.partial = fresh
		return nil
	}
	if len(path) == 1 && s.owns(cell) {
		return s.refusal(view.Stop{Cell: cell}) // It was meant as another piece to pick up.
	}
	return s.refuseNext(cell)
}

// Drag takes the piece on one cell to another. It is two clicks, except that it
// never picks up the piece that it ends on.
func (s *Session) Drag(from, to string) error {
	start, startErr := s.cell(from)
	end, endErr := s.cell(to)
	if err := cmp.Or(s.checkTurn(), startErr, endErr); err != nil {
		return err
	}
	if path := s.partial.path; len(path) == 0 || path[len(path)-1] != start {
		fresh := partialMove{path: []core.Cell{start}}
		if !s.beginsWithLift(fresh) {
			return s.refusal(view.Stop{Cell: start}, view.Stop{Cell: end, Act: view.Land})
		}
		s.partial = fresh
	}
	if longer := s.partial.with(end); s.candidates(longer) != nil {
		return s.enter(longer)
	}
	return s.refuseNext(end)
}

func (s *Session) enter(p partialMove) error {
	if moves := s.candidates(p); len(moves) == 1 && len(moves[0].Stops) == len(p.path) {
		return s.Play(moves[0].Text)
	}
	s.partial = p
	return nil
}

// beginsWithLift reports whether a partial move begins by picking up a piece.
func (s *Session) beginsWithLift(p partialMove) bool {
	return slices.ContainsFunc(s.candidates(p), func(m view.Move) bool { return m.Stops[0].Act == view.Lift })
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
	case s.candidates(partialMove{held: kind}) == nil:
		return fmt.Errorf("no %s can be placed now", kind)
	default:
		s.partial = partialMove{held: kind}
	}
	return nil
}

// Held returns the kind that [Session.Hold] took, if any.
func (s *Session) Held() string { return s.partial.held }

// Droppable returns the kinds that a person can take from the hand now.
func (s *Session) Droppable() (kinds []string) {
	for _, move := range s.candidates(partialMove{}) {
		if kind := s.dropped(move); kind != "" && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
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

// Path returns the cells clicked so far.
func (s *Session) Path() []string { return s.names(s.partial.path) }

// entered returns the stops clicked so far.
func (s *Session) entered() []view.Stop {
	if len(s.partial.path) == 0 {
		return nil
	}
	return s.candidates(s.partial)[0].Stops[:len(s.partial.path)]
}

// nextStops returns a stop for each move that another click leads on to.
func (s *Session) nextStops() (stops []view.Stop) {
	for _, move := range s.candidates(s.partial) {
		if n := len(s.partial.path); len(move.Stops) > n {
			stops = append(stops, move.Stops[n])
		}
	}
	return stops
}

// Next returns the cells that would take the move being entered a click further.
func (s *Session) Next() []string {
	var cells core.CellSet
	for _, stop := range s.nextStops() {
		cells.Add(stop.Cell)
	}
	return s.names(slices.Collect(cells.Cells()))
}

// Choices returns the moves that the clicks so far spell in full.
func (s *Session) Choices() (choices []Choice) {
	labels := map[string]bool{}
	for _, move := range s.candidates(s.partial) {
		if len(move.Stops) == len(s.partial.path) {
			label := s.label(move)
			choices = append(choices, Choice{move.Text, label})
			labels[label] = true
		}
	}
	if len(labels) < len(choices) { // The labels do not tell the moves apart.
		for i := range choices {
			choices[i].Label = choices[i].Move
		}
	}
	return choices
}

func (s *Session) label(move view.Move) string {
	if _, label, ok := strings.Cut(move.Text, "="); ok {
		return label
	}
	if len(move.Stops) > 1 && s.nextStops() != nil {
		return "stop here"
	}
	return move.Text
}

// Prompt says what a person can do next, or nothing if it is not their turn.
func (s *Session) Prompt() string {
	options := xslices.Unique(xslices.Map(s.nextStops(), s.instruction))
	switch choices := s.Choices(); {
	case len(choices) == 1:
		options = append(options, choices[0].Label)
	case len(choices) > 1:
		options = append(options, "choose one")
	}
	text := strings.Join(options, ", or ")
	if text == "" {
		return ""
	}
	first, rest := []rune(text)[0], []rune(text)[1:]
	return strings.ToUpper(string(first)) + string(rest)
}

func (s *Session) instruction(stop view.Stop) string {
	switch {
	case stop.Act == view.Lift:
		return "pick a piece"
	case stop.Act == view.Drop:
		return "place a piece"
	case stop.Act == view.Land && len(s.partial.path) > 1:
		return "pick the next landing"
	case stop.Act == view.Land:
		return "pick where it goes"
	case stop.Captures != nil:
		return "pick a piece to remove"
	}
	return "pick a cell"
}

package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
)

// refusal says why no move has some stops. It writes them out as a move
// and asks the rules, so that clicking is answered as typing is.
func (s *Session) refusal(stops ...view.Stop) error {
	why, err := s.state.Why(s.spell(stops))
	switch {
	case err != nil:
		return err
	case why.Allowed:
		return fmt.Errorf("%s cannot be picked now", s.name(stops[len(stops)-1].Cell))
	case len(stops) == 1:
		return errors.New(why.Reason) // One cell is not yet a move.
	}
	return errors.New(why.Text)
}

// refuseNext says why the move being entered cannot go on to a cell. The click
// is taken to mean what one on a right cell would have done.
func (s *Session) refuseNext(cell core.Cell) error {
	stop := view.Stop{Cell: cell, Act: view.Land}
	next := s.nextStops()
	lands := slices.ContainsFunc(next, func(stop view.Stop) bool { return stop.Act == view.Land })
	switch {
	case len(s.partial.path) == 0 && s.partial.held == "":
		stop.Act = view.Lift
	case next != nil && !lands:
		stop.Act = next[0].Act
	}
	return s.refusal(append(slices.Clip(s.entered()), stop)...)
}

// spell writes some stops in the notation of moves.
func (s *Session) spell(stops []view.Stop) string {
	var text strings.Builder
	for i, stop := range stops {
		switch {
		case stop.Act == view.Drop:
			text.WriteByte('@')
		case stop.Act == view.Point, stop.Captures != nil:
			text.WriteByte('x')
		case i > 0:
			text.WriteByte('-')
		}
		text.WriteString(s.name(stop.Cell))
	}
	if len(stops) == 1 && s.partial.held != "" {
		text.WriteString("=" + s.partial.held)
	}
	return text.String()
}

// owns reports whether a piece of the side to move stands on a cell.
func (s *Session) owns(cell core.Cell) bool {
	piece := s.view.Position().Cells[cell]
	return piece != core.NoPiece && int(s.program.Pieces[piece].Owner) == s.Turn()
}

// Why answers a line such as "why d4-d5", and reports whether it is one.
func (s *Session) Why(line string) (answer string, asked bool) {
	word, move, _ := strings.Cut(strings.TrimSpace(line), " ")
	if !strings.EqualFold(word, "why") {
		return "", false
	}
	if move == "" {
		return "Type why and a move, to be told which rule allows or forbids it.", true
	}
	why, err := s.state.Why(move)
	if err != nil {
		return err.Error(), true
	}
	return why.Text, true
}

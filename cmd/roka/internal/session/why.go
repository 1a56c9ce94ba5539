package session

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// refusal says why no move has some stops. It writes them out as a move
// and asks the rules, so that clicking is answered as typing is.
func (s *Session) refusal(stops ...view.Stop) error {
	why, err := s.state.Why(s.spell(stops))
	switch {
	case err != nil:
		return err
	case why.Allowed && len(stops) == 1 && s.view.Position().Cells[stops[0].Cell] == core.NoPiece:
		return fmt.Errorf("first pick the piece that is to go to %s", s.name(stops[0].Cell))
	case why.Allowed:
		return fmt.Errorf("%s cannot be picked now", s.name(stops[len(stops)-1].Cell))
	case why.Kind == "ambiguous":
		return errors.New(why.Text)
	}
	return errors.New(Plain(why.Reason, why.Instead...)) // The board shows the moves on offer.
}

var (
	citation = regexp.MustCompile(` \(lines? \d([^()]|\([^()]*\))*\)`)
	code     = regexp.MustCompile("`[^`]*`")
	clause   = regexp.MustCompile(`(^|[:;] )([^:;]|[:;]\S)*`)
)

// Plain leaves out of a refusal its line numbers, and the clauses that quote the ruleset's code or list some moves.
func Plain(refusal string, moves ...string) string {
	clauses := clause.FindAllString(code.ReplaceAllString(citation.ReplaceAllString(refusal, ""), "`"), -1)
	for i, text := range clauses {
		switch quotes := strings.Contains(text, "`"); {
		case i == 0 && quotes:
			clauses[i] = "the rules do not allow that"
		case quotes, i > 0 && len(moves) > 0 && strings.Contains(text, moves[0]):
			clauses[i] = ""
		}
	}
	return strings.Join(clauses, "")
}

// refuseNext says why the move being entered cannot go on to a cell. The click
// is taken to mean what one on a right cell would have done.
func (s *Session) refuseNext(cell core.Cell) error {
	stop := view.Stop{Cell: cell, Act: view.Land}
	c := s.candidates(s.partial)
	next := c.nextCells()
	lands := slices.ContainsFunc(next, func(stop view.Stop) bool { return stop.Act == view.Land })
	switch {
	case len(s.partial.path) > 0 && c.nextButtons() != nil && next == nil:
		return errors.New("first press one of the buttons")
	case len(s.partial.path) == 0 && s.partial.held == "":
		stop.Act = view.Lift
	case next != nil && !lands:
		stop.Act, stop.Captures = next[0].Act, next[0].Captures
	}
	return s.refusal(append(xslices.Filter(c.entered(), isCell), stop)...)
}

// spell writes some cells in the notation of moves.
func (s *Session) spell(stops []view.Stop) string {
	var text strings.Builder
	for i, stop := range stops {
		switch {
		case stop.Act == view.Drop:
			text.WriteByte('@')
		case stop.Captures != nil:
			text.WriteByte('x')
		case i == 0:
		case stop.Act == view.Point:
			text.WriteByte(':')
		default:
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

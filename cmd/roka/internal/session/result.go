package session

import (
	"strings"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
)

// Over reports whether the game has ended, by its rules or by resignation.
func (s *Session) Over() bool {
	_, over := s.Result()
	return over
}

// Result returns how the game ended. A resignation ends it for everyone, and
// has a winner only if one side is left.
func (s *Session) Result() (interp.Result, bool) {
	return (&record.Record{Resigned: s.resigned}).Result(s.state)
}

// Resigned names the side that gave up, if one did.
func (s *Session) Resigned() string { return s.resigned }

// Resign gives up for the person to move or, while the computer thinks, for the
// next person in turn. It reports whether there was anyone to give up.
func (s *Session) Resign() bool {
	for i := range s.seats {
		if side := (s.Turn() + i) % len(s.seats); s.seats[side].Human && !s.state.Position().Out(side) && !s.Over() {
			s.resign(side)
			return true
		}
	}
	return false
}

func (s *Session) resign(side int) {
	s.resigned = s.Game().Players()[side]
	s.refresh()
	s.notify()
}

// Forfeit says why an engine has just lost the game, if one has.
func (s *Session) Forfeit() string { return s.forfeit }

// Headline says whose turn it is, or gives the result as a sentence.
func (s *Session) Headline() string {
	if result, over := s.Result(); over {
		return s.state.ResultText(result)
	}
	return s.Status()
}

// Status says whose turn it is, or how the game ended and by which goal.
func (s *Session) Status() string { return Status(s.state, s.resigned) }

// Status is [Session.Status] for a position, and the side that resigned there if one did.
func Status(state *interp.State, resigned string) string {
	return RecordStatus(&record.Record{Resigned: resigned}, state)
}

// RecordStatus is [Session.Status] for a record, given the state after its last move.
func RecordStatus(r *record.Record, state *interp.State) string {
	sides, resigned := state.Game().Players(), r.Resigned
	result, over := r.Result(state)
	reason := ""
	if result.Reason != "" {
		reason = " by " + result.Reason
	}
	switch losers := strings.Join(result.Losers, " and "); {
	case !over:
		return "To move: " + sides[state.Turn()]
	case result.Winner != "":
		return "Game over: " + result.Winner + " won" + reason
	case len(result.Losers) == len(sides):
		return "Game over: " + losers + " lost" + reason
	case resigned != "":
		return "Game over: " + resigned + " resigned"
	case losers != "":
		return "Game over: drawn" + reason + ", after " + losers + " lost"
	}
	return "Game over: drawn" + reason
}

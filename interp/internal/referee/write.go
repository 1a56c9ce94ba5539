package referee

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

// RecordText returns a legal move as the game's players write it or, where that would not
// tell it from the others, as roka spells it.
func (s *State) RecordText(move engine.Move) string {
	if ways := s.movesLike(s.list(), s.machine.Route(move)).ways[move]; ways != nil {
		for _, form := range notation.Forms(s.game.Program(), ways[0]) {
			if slices.Equal(s.byPlayers(form), []engine.Move{move}) {
				return form + s.checkMark(move, ways[0].After)
			}
		}
	}
	return s.Text(move)
}

// checkMark returns + for a move that gives check, and # if it wins too.
func (s *State) checkMark(move engine.Move, after *core.Position) string {
	prog, mover := s.game.Program(), s.machine.Turn()
	checks := prog.Notation.Check != "" && slices.ContainsFunc(prog.Players[after.Turn].Bans, func(ban core.Ban) bool {
		return ban.Reason == prog.Notation.Check && walker.Holds(prog, after, nil, ban.When)
	})
	if !checks {
		return ""
	}
	if err := s.machine.Play(move); err != nil {
		return "+"
	}
	defer s.machine.Undo()
	if result := s.machine.Result(); result.Over && result.Winner == mover {
		return "#"
	}
	return "+"
}

// MoveNumber returns the number that records give the next move.
func (s *State) MoveNumber() int {
	return (s.pliesBefore+s.machine.Plies())/s.game.Program().Seats() + 1
}

// FEN returns the position as FEN.
func (s *State) FEN() (string, error) {
	return notation.FormatFEN(s.game.Program(), s.Position(), s.MoveNumber())
}

// Package motion bounds what the moves of a program can do, whatever the
// position: which pieces come and go, how far a piece has to walk, and from
// where a position may have been reached.
//
// Every answer errs towards "it can", so that what it rules out is impossible.
package motion

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// Survey is what is known of a program's moves. It never changes.
type Survey struct {
	Program *core.Program
	// Lines are the plans of all the players' lines.
	Lines []*plan.Line
	// Recurs is false if no position can occur twice.
	Recurs bool

	board core.CellSet
	fates []fate
	// grabs says that a player may move several pieces at once, or another's.
	grabs bool
	// repeaters is the players who may move twice in a row.
	repeaters core.PlayerSet
}

// NewSurvey looks at a program, which has at most MaxKinds kinds of piece.
func NewSurvey(prog *core.Program) *Survey {
	s := &Survey{Program: prog, board: prog.Board.All(), fates: make([]fate, len(prog.Pieces))}
	s.Lines, s.Recurs = plannedLines(prog)
	s.grabs = prog.Order != nil
	for _, line := range s.Lines {
		if core.Contains[core.Again](line.Line.Action) {
			s.repeaters = s.repeaters.With(s.owner(line))
		}
		s.grabs = s.grabs || core.Contains[core.Grab](line.Line.Action)
		s.traceFates(line)
	}
	return s
}

// plannedLines returns the plan's lines or, for a program that is too large to
// plan or has a turn order of its own, lines whose legs are unknown.
func plannedLines(prog *core.Program) (lines []*plan.Line, recurs bool) {
	if prog.Order == nil && plan.Oversized(prog) == nil {
		planned := plan.New(prog)
		for _, side := range planned.Sides {
			lines = append(lines, side.Lines()...)
		}
		return lines, planned.MayRepeat
	}
	for player := range prog.Seats() {
		for _, level := range prog.Levels(core.PlayerID(player)) {
			for _, line := range level {
				lines = append(lines, &plan.Line{PieceLine: line})
			}
		}
	}
	return lines, true
}

// Plain reports whether a position is only its pieces, its hands and its turn.
func (s *Survey) Plain() bool {
	return s.Program.PiecesOnly()
}

// Alternates reports whether two players take strict turns.
func (s *Survey) Alternates() bool {
	return s.Program.Seats() == 2 && s.repeaters == 0 && s.Program.Order == nil
}

// Turn is a player to move, with the one who moved before.
type Turn struct{ Next, Last core.PlayerID }

// Turns returns the turns that a game can have from a position on, while the
// players move in order and nobody drops out. The position's own comes first.
func (s *Survey) Turns(from *core.Position) []Turn {
	turns := []Turn{{from.Turn, from.Last}}
	add := func(t Turn) {
		if t != turns[0] && !from.Out.Has(t.Next) {
			turns = append(turns, t)
		}
	}
	for player := range core.PlayerID(s.Program.Seats()) {
		before := s.Program.Before(player, from.Out)
		if add(Turn{player, before}); before != player && s.repeaters.Has(player) {
			add(Turn{player, player})
		}
	}
	return turns
}

func (s *Survey) owner(line *plan.Line) core.PlayerID { return s.Program.Pieces[line.Piece].Owner }

func (s *Survey) shape(set core.Set) plan.ContentBound { return plan.BoundOf(s.Program, s.board, set) }

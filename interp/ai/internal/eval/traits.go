package eval

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/plan"
)

// Traits say what a game's rules are like.
type Traits struct {
	Seats int
	// Placement says that pieces are only put on the board, and stay there.
	Placement bool
	// Rows says that a goal asks for pieces in a row.
	Rows bool
	// Recurs is false if no position can occur twice.
	Recurs bool
	// RepetitionDraws says that repeating a position can only end in a draw.
	RepetitionDraws bool
	// Timed says that a clock can decide a move, or who wins.
	Timed bool
	// MustCapture is the players who have a capture that outranks other moves.
	MustCapture core.PlayerSet
}

func traitsOf(p *plan.Plan) Traits {
	prog := p.Program
	t := Traits{Seats: prog.Seats(), Placement: true, Recurs: p.Recurs}
	for _, piece := range prog.Pieces {
		for _, line := range piece.Lines {
			t.Placement = t.Placement && !core.Contains[core.Land](line.Action) && core.Contains[core.Put](line.Action)
			t.Timed = t.Timed || core.Contains[core.Elapsed](line.Action)
			if line.Priority > core.May && !line.FromHand {
				t.MustCapture = t.MustCapture.With(piece.Owner)
			}
		}
	}
	var draws, decides bool
	for _, goal := range prog.GoalsAfter(0, 0) {
		repeats := core.Contains[core.Repeated](goal.When)
		if goal.Verdict == core.Draws {
			draws = draws || repeats
			continue
		}
		decides = decides || repeats
		t.Rows = t.Rows || core.Contains[core.Row](goal.When)
		t.Timed = t.Timed || core.Contains[core.Elapsed](goal.When)
	}
	t.RepetitionDraws = draws && !decides
	return t
}

package eval

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// Traits say what a game's rules are like. A search relies on Recurs, RepetitionDraws
// and Timed for its proofs, so those err on the safe side. The rest only choose its
// methods.
type Traits struct {
	Seats, Cells int
	// Placement says that every move puts a piece on the board, and none moves one.
	Placement bool
	// FreePlacement says too that where a piece may be put does not depend on the
	// cells around, and that it stays as it is.
	FreePlacement bool
	// Converts says that a move can change the kind or owner of a piece.
	Converts bool
	// Rows says that a goal asks for pieces in a row.
	Rows bool
	// Recurs is false if no position can occur twice.
	Recurs bool
	// RepetitionDraws says that repeating a position can only end in a draw.
	RepetitionDraws bool
	// Timed says that a clock, the earlier positions or a hand that repetitions ignore can decide a move, or who wins.
	Timed bool
	// Unequal says that the players start with forces of different sizes.
	Unequal bool
	// MustCapture is the players who have a capture that outranks other moves.
	MustCapture core.PlayerSet
}

func traitsOf(p *plan.Plan) Traits {
	prog := p.Program
	t := Traits{Seats: prog.Seats(), Cells: len(prog.Board.Points), Recurs: p.MayRepeat}
	t.readMoves(p)
	t.readGoals(prog)
	for player := range core.PlayerID(t.Seats) {
		t.Unequal = t.Unequal || startingForce(prog, player) != startingForce(prog, 0)
	}
	return t
}

func (t *Traits) readMoves(p *plan.Plan) {
	t.Placement, t.Timed = true, t.Timed || p.Program.IncidentalHands
	for _, piece := range p.Program.Pieces {
		for _, line := range piece.Lines {
			effects := core.EffectsOf(line.Action)
			t.Placement = t.Placement && core.Contains[core.Put](line.Action) && !effects.Has(core.MovesPieces)
			t.Converts = t.Converts || effects.Has(core.AltersPieces)
			t.Timed = t.Timed || effects.Has(core.ReadsClocks)
			if line.Priority > core.May && !line.FromHand {
				t.MustCapture = t.MustCapture.With(piece.Owner)
			}
		}
	}
	for _, player := range p.Program.Players {
		t.Timed = t.Timed || core.EffectsOf(player.Pass).Has(core.ReadsClocks)
		for _, ban := range player.Bans {
			t.Timed = t.Timed || core.EffectsOf(ban.When).Has(core.ReadsClocks|core.ReadsHistory)
		}
	}
	t.FreePlacement = t.Placement && !t.Converts
	for _, side := range p.Sides {
		for _, line := range side.Lines() {
			for _, leg := range line.Legs {
				t.FreePlacement = t.FreePlacement && plan.ByContent(leg.Anywhere)
			}
		}
	}
}

func (t *Traits) readGoals(prog *core.Program) {
	var draws, decides bool
	for _, goal := range prog.GoalsAfter(0, 0) {
		if goal.Verdict == core.Draws {
			draws = draws || core.Contains[core.Repeated](goal.When)
			continue
		}
		effects := core.EffectsOf(goal.When)
		decides = decides || effects.Has(core.ReadsHistory)
		t.Rows = t.Rows || core.Contains[core.Row](goal.When)
		t.Timed = t.Timed || effects.Has(core.ReadsClocks)
	}
	t.RepetitionDraws = draws && !decides && !prog.BansRepetition()
}

func startingForce(prog *core.Program, player core.PlayerID) (n int) {
	for _, piece := range prog.Start.Cells {
		if piece != core.NoPiece && prog.Pieces[piece].Owner == player {
			n++
		}
	}
	for _, piece := range prog.PiecesOf(player) {
		n += prog.Start.Hands[piece]
	}
	return n
}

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
	// Chance says that chance picks some moves.
	Chance bool
	// Placement says that every move but a roll puts a piece on the board, and none moves one.
	Placement bool
	// FreePlacement says too that where a piece may be put does not depend on the
	// cells around, and that it stays as it is.
	FreePlacement bool
	// Sprint says that the first piece to reach a zone wins, and that no piece can go
	// back or be replaced.
	Sprint bool
	// Converts says that a move can change the kind or owner of a piece.
	Converts bool
	// Rows says that a goal asks for a row, and that the evaluation measures it.
	Rows bool
	// TwoDistance says that a goal asks for a connection, and that the evaluation measures it
	// in a way that allows for the opponent's cuts.
	TwoDistance bool
	// Recurs is false if no position can occur twice.
	Recurs bool
	// RepetitionDraws says that repeating a position can only end in a draw, and that
	// the players alone can repeat it again.
	RepetitionDraws bool
	// Timed says that something that repetitions ignore, such as a clock or the earlier positions,
	// can decide a move, or who wins.
	Timed bool
	// Unequal says that the players start with forces of different sizes.
	Unequal bool
	// MustCapture is the players who have a capture that outranks other moves.
	MustCapture core.PlayerSet
}

func traitsOf(p *plan.Plan) Traits {
	prog := p.Program
	t := Traits{Seats: prog.Seats(), Cells: len(prog.Board.Points), Chance: prog.HasChance(), Recurs: p.MayRepeat()}
	t.readMoves(p)
	t.readGoals(prog)
	for player := range core.PlayerID(t.Seats) {
		t.Unequal = t.Unequal || startingForce(prog, player) != startingForce(prog, 0)
	}
	return t
}

func (t *Traits) readMoves(p *plan.Plan) {
	// A roll leaves the last mover as it was, for a goal to read.
	t.Placement, t.Timed = true, p.Program.IncidentalHands || t.Chance && p.Program.Effects().Has(core.ReadsLastMover)
	for _, l := range p.Program.AllLines() {
		line, effects := l.Line, core.EffectsOf(l.Line.Action)
		t.Placement = t.Placement && (line.IsRoll() || core.Contains[core.Put](line.Action)) && !effects.Has(core.MovesPieces)
		t.Converts = t.Converts || effects.Has(core.AltersPieces)
		t.Timed = t.Timed || effects.Has(core.ReadsClocks)
		if line.Priority > core.May && !line.FromHand && line.Weight == 0 {
			t.MustCapture = t.MustCapture.With(p.Program.Owner(l))
		}
	}
	for _, player := range p.Program.Players {
		t.Timed = t.Timed || core.EffectsOf(player.Pass).Has(core.ReadsClocks)
		for _, ban := range player.Bans {
			t.Timed = t.Timed || core.EffectsOf(ban.When).Has(core.ReadsClocks|core.ReadsHistory)
		}
	}
	t.FreePlacement = t.Placement && !t.Converts && !t.Chance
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
		t.Timed = t.Timed || effects.Has(core.ReadsClocks)
	}
	t.RepetitionDraws = draws && !decides && !prog.BansRepetition() && !t.Chance
}

func startingForce(prog *core.Program, player core.PlayerID) (n int) {
	onBoard := prog.Start.PieceCounts()
	for _, piece := range prog.PiecesOf(player) {
		n += onBoard[piece] + prog.Start.Hands[piece]
	}
	return n
}

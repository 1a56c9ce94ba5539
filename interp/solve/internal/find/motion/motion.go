// Package motion is a static analysis of what the moves of a program can do, in any
// position. It answers four questions for package find:
//
//   - Which kinds of piece may be captured, created or changed? These piece effects
//     come from an abstract interpretation of each line (effects.go).
//   - How many pieces can there be, from some position on (material.go)?
//   - How many moves does a piece need to reach a cell, were nothing in its way
//     (distance.go)?
//   - Which positions may precede this one (unmove.go)?
//
// Every answer errs towards "it can", so that what it rules out is impossible. An
// action that has no case here is judged by its [core.Effects]: if it writes pieces
// or hands it is a havoc, after which anything may happen to any piece.
package motion

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// Analysis is what is known of a program's moves. It never changes.
type Analysis struct {
	Program *core.Program
	// Lines are the plans of all the players' lines.
	Lines []*plan.Line
	// MayRepeat is false if no position can occur twice.
	MayRepeat bool

	board   core.CellSet
	effects []pieceEffects
	// movesOthers says that a player may move several pieces at once, or another's.
	movesOthers bool
	// extraTurns is the players who may move twice in a row.
	extraTurns core.PlayerSet
}

var support = core.Support{
	Tool: "the search for placements",
	Features: core.Solitaire | core.Multiplayer | core.TurnOrder | core.ExtraTurns | core.Hands | core.Marks |
		core.Counters | core.Clocks | core.Passes | core.Bans | core.NullMoves,
}

// Check returns why a program cannot be analysed, or nil.
func Check(prog *core.Program) error {
	if kinds := len(prog.Pieces); kinds > MaxKinds {
		return fmt.Errorf("the game has %d kinds of piece, and the limit for placements is %d", kinds, MaxKinds)
	}
	return support.Check(prog)
}

// Analyse analyses a program that has passed Check.
func Analyse(prog *core.Program) *Analysis {
	a := &Analysis{Program: prog, board: prog.Board.All(), effects: make([]pieceEffects, len(prog.Pieces))}
	a.Lines, a.MayRepeat = plannedLines(prog)
	a.movesOthers = prog.Order != nil
	for _, line := range a.Lines {
		if core.EffectsOf(line.Line.Action).Has(core.WritesTurn) {
			a.extraTurns = a.extraTurns.With(a.owner(line))
		}
		a.movesOthers = a.movesOthers || core.Any(line.Line.Action, takesUpPiece)
		a.recordEffects(line)
	}
	return a
}

// takesUpPiece reports whether a node makes a piece that it did not place the moving piece.
func takesUpPiece(n core.Node) bool {
	own := core.OwnEffects(n)
	return own.Has(core.WritesHere) && !own.Has(core.AddsPieces)
}

// plannedLines returns the plan's lines or, for a program that is too large to
// plan or has a turn order of its own, lines whose legs are unknown.
func plannedLines(prog *core.Program) (lines []*plan.Line, mayRepeat bool) {
	if prog.Order == nil && plan.Oversized(prog) == nil {
		planned := plan.New(prog)
		for _, side := range planned.Sides {
			lines = append(lines, side.Lines()...)
		}
		return lines, planned.MayRepeat()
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

// Alternates reports whether two players take strict turns.
func (a *Analysis) Alternates() bool {
	return a.Program.Seats() == 2 && a.extraTurns == 0 && a.Program.Order == nil
}

// Turn is a player to move, with the one who moved before.
type Turn struct{ Next, Last core.PlayerID }

// Turns returns the turns that a game can have from a position on, while the
// players move in order and nobody drops out. The position's own comes first.
func (a *Analysis) Turns(from *core.Position) []Turn {
	turns := []Turn{{from.Turn, from.Last}}
	add := func(t Turn) {
		if t != turns[0] && !from.Out.Has(t.Next) {
			turns = append(turns, t)
		}
	}
	for player := range core.PlayerID(a.Program.Seats()) {
		before := a.Program.Before(player, from.Out)
		add(Turn{player, before})
		if before != player && a.extraTurns.Has(player) {
			add(Turn{player, player})
		}
	}
	return turns
}

func (a *Analysis) owner(line *plan.Line) core.PlayerID { return a.Program.Pieces[line.Piece].Owner }

func (a *Analysis) bound(set core.Set) plan.ContentBound {
	return plan.BoundOf(a.Program, a.board, set)
}

package reason

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

// allowed names the line in the piece's block that gives a move. The other lines
// that the move passes through follow it.
func (q *inquiry) allowed(move *walker.Move) Answer {
	if move.Line == nil {
		return q.allowedBy(q.Program.Players[q.Position.Turn].Passes)
	}
	line, found := move.Line.Source, false
	var actions []*core.Source
	walker.Attempts(q.Program, q.Position, walker.Relaxation{From: move.Origin}, func(a *walker.Attempt) {
		if !found && a.Line == move.Line && a.Signature == move.Signature {
			line, actions, found = line.ForDirs(a.Headings()), a.Sources(), true
		}
	})
	sources := []*core.Source{line.Outermost(), line}
	if line == move.Line.Source {
		sources = append(sources, actions...) // Those of a merged line may be another's.
	}
	return q.allowedBy(sources)
}

func (q *inquiry) allowedBy(sources []*core.Source) Answer {
	lines := authored(sources...)
	if len(lines) == 0 {
		return Answer{Kind: Allowed, Reason: "by the rules"}
	}
	return Answer{Kind: Allowed, Reason: fmt.Sprintf("by %s: %s", q.place(lines[:1]), lines[0].Text), Lines: lines}
}

// over says how the game ended, and by which goal.
func (q *inquiry) over(result engine.Result) Answer {
	reason := "the game is over"
	switch {
	case result.Winner != core.NoPlayer:
		reason += ": " + q.player(result.Winner) + " won"
	case result.Losers == 1<<q.Program.Seats()-1:
		reason += ": it was lost"
	default:
		reason += ": it was drawn"
	}
	if result.Reason != "" {
		reason += " by " + result.Reason
	}
	for player, goal := range q.Program.GoalsAfter(q.Position.Last, q.Position.Out) {
		if engine.Decide(q.Program, player, goal, q.Position.Out) == result && walker.MayHold(q.Program, q.Position, goal.When) {
			return q.cited(Over, reason, goal.Source)
		}
	}
	return q.cited(Over, reason)
}

func (q *inquiry) noPass() Answer {
	player := q.Program.Players[q.Position.Turn]
	if _, whenStuck := player.Pass.(core.Stuck); whenStuck {
		return q.cited(NoPass, player.Name+" may pass only with no other move", player.Passes...).offering(", and can play ", q.Texts)
	}
	if player.Pass == nil {
		return q.cited(NoPass, "no rule lets "+player.Name+" pass")
	}
	return q.cited(NoPass, player.Name+" may not pass now", player.Passes...)
}

// nearlyLegal explains a legal move that is cut short or wrongly written.
func (q *inquiry) nearlyLegal() (Answer, bool) {
	var whole, begun []string
	var lines []*core.Source
	for i := range q.Moves {
		switch move := &q.Moves[i]; q.sketch.Fit(q.Program, move) {
		case notation.Whole:
			whole = append(whole, q.Texts[i])
		case notation.Begun:
			begun, lines = append(begun, q.Texts[i]), append(lines, move.Line.Source)
		}
	}
	switch {
	case whole != nil && q.sketch.Label != "":
		return q.cited(Misspelt, "the move cannot end with "+notation.Quote(q.sketch.Label)).offering("; write ", whole), true
	case whole != nil:
		return q.cited(Misspelt, "the move is not written that way").offering("; write ", whole), true
	case begun != nil && len(q.sketch.Cells) == 1 && begun[0][0] != '@':
		return q.cited(Unfinished, "a move must also say where the piece goes").offering(": ", begun), true
	case begun != nil:
		return q.cited(Unfinished, "the move must go on", lines...).offering(": ", begun), true
	}
	return q.abridged()
}

// abridged explains a chain of captures that is written by its ends alone.
func (q *inquiry) abridged() (Answer, bool) {
	cells := q.sketch.Cells
	meant := q.where(func(i int) bool {
		route := q.Moves[i].Route
		return len(cells) == 2 && route.Captures > 1 && slices.Equal(cells, []core.Cell{route.From, route.To})
	})
	return q.cited(Misspelt, "every landing must be written").offering(": ", meant), meant != nil
}

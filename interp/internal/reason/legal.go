package reason

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

// allowed names the line in the piece's block that gives a move. The other lines
// that the move passes through follow it.
func (e *explainer) allowed(move *walker.Move) Answer {
	if move.Line == nil {
		return e.allowedBy(e.Program.Players[e.Position.Turn].Passes)
	}
	line, found := move.Line.Source, false
	var actions []*core.Source
	walker.Attempts(e.Program, e.Position, walker.Relaxation{From: move.Origin}, func(a *walker.Attempt) {
		if !found && a.Line == move.Line && a.Signature == move.Signature {
			line, actions, found = line.ForDirs(a.Headings()), a.Sources(), true
		}
	})
	sources := []*core.Source{line.Outermost(), line}
	if line == move.Line.Source {
		sources = append(sources, actions...) // Those of a merged line may be another's.
	}
	return e.allowedBy(sources)
}

func (e *explainer) allowedBy(sources []*core.Source) Answer {
	lines := authored(sources...)
	if len(lines) == 0 {
		return Answer{Kind: Allowed, Reason: "by the rules"}
	}
	return Answer{Kind: Allowed, Reason: fmt.Sprintf("by %s: %s", e.place(lines[:1]), lines[0].Text), Lines: lines}
}

// over says how the game ended, and by which goal.
func (e *explainer) over(result engine.Result) Answer {
	reason := "the game is over"
	switch {
	case result.Winner != core.NoPlayer:
		reason += ": " + e.player(result.Winner) + " won"
	case result.Losers == 1<<e.Program.Seats()-1:
		reason += ": it was lost"
	default:
		reason += ": it was drawn"
	}
	if result.Reason != "" {
		reason += " by " + result.Reason
	}
	for player, goal := range e.Program.GoalsAfter(e.Position.Last, e.Position.Out) {
		if engine.Decide(e.Program, player, goal, e.Position.Out) == result && walker.Holds(e.Program, e.Position, e.History, goal.When) {
			return e.cited(Over, reason, goal.Source)
		}
	}
	return e.cited(Over, reason)
}

func (e *explainer) noPass() Answer {
	player := e.Program.Players[e.Position.Turn]
	if core.Is[core.Stuck](player.Pass) {
		return e.cited(NoPass, player.Name+" may pass only with no other move", player.Passes...).offering(", and can play ", e.Texts)
	}
	if player.Pass == nil {
		return e.cited(NoPass, "no rule lets "+player.Name+" pass")
	}
	return e.cited(NoPass, player.Name+" may not pass now", player.Passes...)
}

// nearlyLegal explains a legal move that is cut short or wrongly written.
func (e *explainer) nearlyLegal() (Answer, bool) {
	var whole, begun []string
	var lines []*core.Source
	var like *walker.Move
	lifts := false
	for i := range e.Moves {
		move := &e.Moves[i]
		fit := e.pattern.Fit(e.Program, move)
		for _, path := range move.OtherPaths {
			fit = max(fit, e.pattern.Fit(e.Program, &path))
		}
		switch fit {
		case notation.Whole:
			whole, like = append(whole, e.Texts[i]), move
		case notation.Begun:
			begun, lines = append(begun, e.Texts[i]), append(lines, move.Line.Source)
			lifts = lifts || move.Route.From != core.NoCell
		}
	}
	switch {
	case whole != nil && e.pattern.Label != "":
		return e.wrongLabel(whole, like), true
	case whole != nil:
		return e.cited(Misspelt, "the move is not written that way").offering("; write ", whole), true
	case begun != nil && len(e.pattern.Cells) == 1 && lifts && begun[0][0] != '@':
		return e.cited(Unfinished, "a move must also say where the piece goes").offering(": ", begun), true
	case begun != nil:
		return e.cited(Unfinished, "the move must go on", lines...).offering(": ", begun), true
	}
	return Answer{}, false
}

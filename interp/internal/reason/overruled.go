package reason

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// overruled explains a move that a line gives, but a ban or a priority takes away.
func (e *explainer) overruled() (Answer, bool) {
	nearest, _ := e.nearest(walker.Relaxation{From: core.NoCell})
	if nearest == nil {
		return Answer{}, false
	}
	a := nearest[0]
	a.End = a.End.After(e.Position, e.History)
	for _, ban := range e.Program.Players[e.Position.Turn].Bans {
		if a.End.Holds(ban.When) {
			return e.banned(a, ban), true
		}
	}
	// All legal moves have one priority and, if it counts, one length: any stands for all.
	switch legal := &e.Moves[0]; {
	case a.Null:
		return e.cited(NoRule, "the move would change nothing"), true
	case legal.Line == nil: // A pass outranks nothing.
	case legal.Line.Priority > a.Line.Priority:
		return e.outranked(&a.Move), true
	case legal.Route.Length(e.Program) > a.Route.Length(e.Program):
		return e.tooShort(a), true
	case e.Program.Players[e.Position.Turn].TieBreakers != nil:
		return e.cited(Longest, e.whoMustMove()+" must capture the most valuable pieces", legal.Line.Source).offering(": ", e.Texts), true
	}
	return Answer{}, false
}

func (e *explainer) banned(a *walker.Attempt, ban core.Ban) Answer {
	reason := "it is forbidden"
	if ban.Sentence != "" {
		reason = wording.Sentence(e.Program, e.Position.Turn, ban.Sentence)
	} else if ban.Reason != "" {
		reason = fmt.Sprintf("the rule of %s forbids it", strings.ReplaceAll(ban.Reason, "_", " "))
	}
	return e.cited(Forbidden, reason, ban.Source).because(witness{e, a.End, "would be"}.explainCond(ban.When))
}

// outranked says what the player must do in place of a move.
func (e *explainer) outranked(move *walker.Move) Answer {
	var lines []*core.Source
	for i := range e.Moves {
		if line := e.Moves[i].Line; line != nil {
			lines = append(lines, prioritySource(line.Source))
		}
	}
	places := func(m *walker.Move) bool { return m.Route.From == core.NoCell && m.Route.To != core.NoCell }
	captures := func(m *walker.Move) bool { return m.Route.Captures > 0 }
	duty := "play a move that comes first"
	switch caption := wording.CaptionOf(e.Moves[0].Line.Action); {
	case e.allLegal(places) && !places(move):
		duty = "place a piece"
	case e.allLegal(captures) && !captures(move):
		duty = "capture"
	case caption != "" && e.allLegal(func(m *walker.Move) bool { return wording.CaptionOf(m.Line.Action) == caption }):
		duty = caption
	}
	return e.cited(Must, e.whoMustMove()+" must "+duty, lines...).offering(": ", e.Texts)
}

// prioritySource returns the place, among the calls that led to a line, where its
// priority is written.
func prioritySource(line *core.Source) *core.Source {
	for call := line; call != nil; call = call.Caller {
		if strings.HasPrefix(strings.ToLower(call.Text), "must ") {
			return call
		}
	}
	return line
}

// tooShort explains a capture that is not among the longest.
func (e *explainer) tooShort(a *walker.Attempt) Answer {
	var lines []*core.Source
	for _, l := range e.moverLines() {
		if l.Line.Longest && l.Line.Priority == a.Line.Priority && (lines == nil || l.Line == a.Line) {
			lines = []*core.Source{prioritySource(l.Line.Source)}
		}
	}
	duty := "capture as many"
	if e.Program.LongestChains {
		duty = "make as many further moves"
	}
	reason := fmt.Sprintf("%s must %s as possible, which is %d and not %d", e.whoMustMove(), duty, e.Moves[0].Route.Length(e.Program), a.Route.Length(e.Program))
	return e.cited(Longest, reason, lines...).offering(": ", e.Texts)
}

func (e *explainer) allLegal(holds func(*walker.Move) bool) bool {
	return !slices.ContainsFunc(e.Moves, func(m walker.Move) bool { return m.Line != nil && !holds(&m) })
}

// whoMustMove names who has to move: the one piece that can, or else the player.
func (e *explainer) whoMustMove() string {
	origin, cells := e.Moves[0].Origin, e.Position.Cells
	switch {
	case origin == core.NoCell || !e.allLegal(func(m *walker.Move) bool { return m.Origin == origin }):
		return e.mover()
	case slices.Index(cells, cells[origin]) == int(origin) && !slices.Contains(cells[origin+1:], cells[origin]):
		return "the " + e.words.Piece(cells[origin])
	}
	return e.piece(e.Position, origin)
}

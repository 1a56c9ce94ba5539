package reason

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// overruled explains a move that a line gives, but a ban or a priority takes away.
func (q *inquiry) overruled() (Answer, bool) {
	nearest := q.nearest(walker.Relaxation{From: core.NoCell})
	if nearest == nil {
		return Answer{}, false
	}
	a := nearest[0]
	for _, ban := range q.Program.Players[q.Position.Turn].Bans {
		if a.End.Holds(ban.When) {
			return q.banned(a, ban), true
		}
	}
	switch legal := &q.Moves[0]; {
	case a.Null:
		return q.cited(NoRule, "the move would change nothing"), true
	case legal.Line == nil:
	case legal.Line.Priority > a.Line.Priority:
		return q.outranked(&a.Move), true
	case legal.Route.Length() > a.Route.Length():
		return q.tooShort(a), true
	case q.Program.Players[q.Position.Turn].TieBreakers != nil:
		return q.cited(Longest, q.obliged()+" must capture the most valuable pieces", legal.Line.Source).offering(": ", q.Texts), true
	}
	return Answer{}, false
}

func (q *inquiry) banned(a *walker.Attempt, ban core.Ban) Answer {
	reason := "it is forbidden"
	if ban.Reason != "" {
		reason = fmt.Sprintf("the rule of %s forbids it", strings.ReplaceAll(ban.Reason, "_", " "))
	}
	return q.cited(Forbidden, reason, ban.Source).because(witness{q, a.End, "would be"}.account(ban.When))
}

// outranked says what the player must do in place of a move.
func (q *inquiry) outranked(move *walker.Move) Answer {
	var lines []*core.Source
	for i := range q.Moves {
		if line := q.Moves[i].Line; line != nil {
			lines = append(lines, demand(line.Source))
		}
	}
	places := func(m *walker.Move) bool { return m.Route.From == core.NoCell && m.Route.To != core.NoCell }
	captures := func(m *walker.Move) bool { return m.Route.Captures > 0 }
	duty := "play a move that comes first"
	switch {
	case q.allLegal(places) && !places(move):
		duty = "place a piece"
	case q.allLegal(captures) && !captures(move):
		duty = "capture"
	}
	return q.cited(Must, q.obliged()+" must "+duty, lines...).offering(": ", q.Texts)
}

// demand returns the place, among the calls that led to a line, where its
// priority is written.
func demand(line *core.Source) *core.Source {
	for call := line; call != nil; call = call.Caller {
		if strings.HasPrefix(strings.ToLower(call.Text), "must ") {
			return call
		}
	}
	return line
}

func (q *inquiry) tooShort(a *walker.Attempt) Answer {
	var lines []*core.Source
	for _, level := range q.Program.Levels(q.Position.Turn) {
		for _, l := range level {
			if l.Line.Longest && l.Line.Priority == a.Line.Priority && (lines == nil || l.Line == a.Line) {
				lines = []*core.Source{demand(l.Line.Source)}
			}
		}
	}
	reason := fmt.Sprintf("%s must capture as many as possible, which is %d and not %d", q.obliged(), q.Moves[0].Route.Length(), a.Route.Length())
	return q.cited(Longest, reason, lines...).offering(": ", q.Texts)
}

func (q *inquiry) allLegal(holds func(*walker.Move) bool) bool {
	return !slices.ContainsFunc(q.Moves, func(m walker.Move) bool { return m.Line != nil && !holds(&m) })
}

// obliged names who has to move: the one piece that can, or else the player.
func (q *inquiry) obliged() string {
	origin, cells := q.Moves[0].Origin, q.Position.Cells
	switch {
	case origin == core.NoCell || !q.allLegal(func(m *walker.Move) bool { return m.Origin == origin }):
		return q.mover()
	case slices.Index(cells, cells[origin]) == int(origin) && !slices.Contains(cells[origin+1:], cells[origin]):
		return "the " + q.words.Piece(cells[origin])
	}
	return q.piece(q.Position, origin)
}

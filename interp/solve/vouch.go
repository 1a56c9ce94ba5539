package solve

import (
	"context"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// A method takes it that whoever forces an end never meets a position twice. That
// is not enough where the position has already occurred, or where positions that
// differ only in their clocks count as one. This file checks those cases.

// auditBytes is about what an audit keeps for each position.
const auditBytes = 100

// vouch returns the values after each move, with those made unknown that a
// repetition could overturn.
func (q *question) vouch(ctx context.Context, o oracle, values []value.Value) ([]value.Value, error) {
	if !q.terms.Ends() || q.terms.Guises == 1 && o.mindsPast {
		return values, nil
	}
	proved, hazards := slices.Clone(values), q.hazards(o)
	a := &audit{question: q, ctx: ctx, oracle: o, left: min(q.limits.historyCheck, q.budget.Free()/auditBytes)}
	for _, i := range q.ranked(values) {
		v := values[i]
		if !q.terms.MustForce(v) || q.terms.Guises == 1 && !slices.ContainsFunc(hazards, v.MayLeadTo) {
			continue
		}
		if !a.passes(q.moves[i], v) {
			proved[i], a.seen = value.Unknown(), nil
		}
	}
	if a.err == nil {
		a.err = ctx.Err()
	}
	return proved, a.err
}

// hazards returns the values of the past positions that must not occur again.
func (q *question) hazards(o oracle) (values []value.Value) {
	spent := q.terms.After(q.past).Spent
	if len(spent) == 0 || q.terms.Guises > 1 {
		return nil
	}
	for m := q.machine.Clone(); ; m.Undo() {
		if spent[m.Hash()] > 0 {
			// One that the oracle does not have cannot be reached again.
			if v, known := o.value(m, value.Unknown()); known {
				values = append(values, v)
			}
		}
		if m.Plies() == 0 {
			return values
		}
	}
}

// audit follows a strategy against every defence, to see that it does not repeat
// too often. Each ply changes the value, and none comes back. So a position cannot
// occur more often on one line than it has different values on all.
type audit struct {
	*question
	ctx    context.Context
	oracle oracle
	// team is those who follow the strategy.
	team core.PlayerSet
	// seen holds the positions that have passed, and values those of each hash.
	seen   map[uint64]bool
	values map[uint64][]value.Value
	// left is how many more positions may be looked at.
	left uint64
	err  error
}

// passes audits the value after one of the question's moves.
func (a *audit) passes(move engine.Move, v value.Value) bool {
	team := a.terms.Forcers(v)
	if a.seen == nil || team != a.team {
		a.team, a.seen, a.values = team, map[uint64]bool{}, map[uint64][]value.Value{}
	}
	if a.err = a.machine.Play(move); a.err != nil {
		return false
	}
	defer a.machine.Undo()
	return a.machine.Result().Over || a.holds(v)
}

// holds audits the machine's position, which has a value.
func (a *audit) holds(v value.Value) bool {
	m := a.machine
	if a.seen[m.StateHash()] {
		return true
	}
	if v.Plies < 0 || a.left == 0 || a.ctx.Err() != nil || !a.note(v) {
		return false
	}
	a.left, a.seen[m.StateHash()] = a.left-1, true
	if m.Result().Over || v.Plies == 0 {
		return true
	}
	moves := m.AppendMoves(nil)
	if a.team.Has(m.Turn()) {
		index, next, err := a.keep(a.oracle, v)
		a.err = err
		return index >= 0 && a.follow(moves[index], next)
	}
	for _, move := range moves {
		next, _, err := a.after(a.oracle, move, v.Later())
		if a.err = err; err != nil || !a.suits(next) || !a.follow(move, next) {
			return false
		}
	}
	return true
}

// suits reports whether a value is one that the team may be forcing.
func (a *audit) suits(v value.Value) bool {
	return v.Winner == value.Nobody || v.Won() && a.team.Has(v.Winner)
}

// note records a value of the machine's position, and reports whether the position
// still cannot occur too often.
func (a *audit) note(v value.Value) bool {
	hash := a.machine.Hash()
	if !slices.Contains(a.values[hash], v) {
		a.values[hash] = append(a.values[hash], v)
	}
	// Where the method itself has ended the game by a repetition, that is allowed for.
	foreseen := a.oracle.mindsPast && v.Plies == 0 && a.past[hash] >= a.terms.Times-1
	return foreseen || a.past[hash]+len(a.values[hash]) < a.terms.Times
}

func (a *audit) follow(move engine.Move, v value.Value) bool {
	if a.err = a.machine.Play(move); a.err != nil {
		return false
	}
	defer a.machine.Undo()
	return a.holds(v)
}

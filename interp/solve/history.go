package solve

import (
	"cmp"
	"context"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// This file checks values against the repetition history: what the field calls the
// graph history interaction problem.
//
// Every method values positions and not their history, and takes it that whoever forces
// an end never meets a position twice. That is not enough where the position has already
// occurred, or where positions that differ only in their clocks count as one.

// checkHistory returns the values after each move, with those made unknown that a
// repetition could overturn.
func (j *job) checkHistory(ctx context.Context, o oracle, values []value.Value) ([]value.Value, error) {
	if !j.rules.Ends() || j.rules.Aliases == 1 && o.usesHistory {
		return values, nil
	}
	proved, atLimit := slices.Clone(values), j.valuesAtLimit(o)
	c := &strategyCheck{job: j, ctx: ctx, oracle: o, left: min(j.limits.historyCheck, j.budget.Free()/strategyCheckBytes)}
	for _, i := range j.ranked(values) {
		v := values[i]
		if !j.rules.MustForce(v) || j.rules.Aliases == 1 && !slices.ContainsFunc(atLimit, v.MayLeadTo) {
			continue
		}
		if !c.checkRootMove(j.moves[i], v) {
			proved[i], c.checked = value.Unknown(), nil
		}
	}
	return proved, cmp.Or(c.err, ctx.Err())
}

// valuesAtLimit returns the values of the earlier positions that must not occur again.
func (j *job) valuesAtLimit(o oracle) (values []value.Value) {
	atLimit := j.rules.WithHistory(j.history).AtLimit
	if len(atLimit) == 0 || j.rules.Aliases > 1 {
		return nil
	}
	for m := j.machine.Clone(); ; m.Undo() {
		if atLimit[m.Hash()] > 0 {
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

// resolveWithHistory improves on an analysis that checkHistory has left in doubt, by a
// graph in which the positions at the limit of repetition end the game.
func (j *job) resolveWithHistory(ctx context.Context, a *Analysis) (*Analysis, error) {
	rules := j.rules.WithHistory(j.history)
	if len(rules.AtLimit) == 0 || !rules.Certain || a.Method == Search || a.Method == Tables && a.Positions > longGraph ||
		!slices.ContainsFunc(a.Moves, func(m MoveValue) bool { return m.Outcome == Unknown }) {
		return a, nil
	}
	b, err := j.startGraph(rules)
	defer b.abandon()
	if err != nil {
		return nil, err
	}
	better, err := b.finish(ctx)
	return cmp.Or(better, a), err
}

// strategyCheckBytes is about what a strategyCheck keeps for each position.
const strategyCheckBytes = 100

// strategyCheck follows a strategy against every defence, to see that it does not repeat
// too often. Each ply changes the value, and none comes back. So a position cannot
// occur more often on one line than it has different values on all.
type strategyCheck struct {
	*job
	ctx    context.Context
	oracle oracle
	// coalition is those who follow the strategy.
	coalition core.PlayerSet
	// checked holds the positions that have passed, and values those of each hash.
	checked map[uint64]bool
	values  map[uint64][]value.Value
	// left is how many more positions may be looked at.
	left uint64
	err  error
}

// checkRootMove is checkMove for one of the job's own moves.
func (c *strategyCheck) checkRootMove(move engine.Move, v value.Value) bool {
	coalition := c.rules.Forcers(v)
	if c.checked == nil || coalition != c.coalition {
		c.coalition, c.checked, c.values = coalition, map[uint64]bool{}, map[uint64][]value.Value{}
	}
	if err := c.machine.Play(move); err != nil {
		c.err = err
		return false
	}
	defer c.machine.Undo()
	return c.machine.Result().Over || c.checkPosition(v)
}

// checkMove reports whether the value after a move is safe from repetition.
func (c *strategyCheck) checkMove(move engine.Move, v value.Value) bool {
	if err := c.machine.Play(move); err != nil {
		c.err = err
		return false
	}
	defer c.machine.Undo()
	return c.checkPosition(v)
}

// checkPosition reports whether the value of the machine's position is safe from repetition.
func (c *strategyCheck) checkPosition(v value.Value) bool {
	m := c.machine
	if c.checked[m.StateHash()] {
		return true
	}
	if v.Plies < 0 || c.left == 0 || c.ctx.Err() != nil {
		return false
	}
	if safe := c.countOccurrence(v); !safe {
		return false
	}
	c.left, c.checked[m.StateHash()] = c.left-1, true
	if m.Result().Over || v.Plies == 0 {
		return true
	}
	moves := m.AppendMoves(nil)
	if c.coalition.Has(m.Turn()) {
		index, next, err := c.optimalMove(c.oracle, v)
		c.err = err
		return index >= 0 && c.checkMove(moves[index], next)
	}
	for _, move := range moves {
		next, _, err := c.valueAfter(c.oracle, move, v.Later())
		c.err = err
		wanted := next.Winner == value.Nobody || next.Won() && c.coalition.Has(next.Winner)
		if err != nil || !wanted || !c.checkMove(move, next) {
			return false
		}
	}
	return true
}

// countOccurrence records a value of the machine's position, and reports whether the
// position still cannot occur too often.
func (c *strategyCheck) countOccurrence(v value.Value) bool {
	hash := c.machine.Hash()
	if !slices.Contains(c.values[hash], v) {
		c.values[hash] = append(c.values[hash], v)
	}
	// Where the method itself has ended the game by a repetition, that is allowed for.
	foreseen := c.oracle.usesHistory && v.Plies == 0 && c.history[hash] >= c.rules.Times-1
	return foreseen || c.history[hash]+len(c.values[hash]) < c.rules.Times
}

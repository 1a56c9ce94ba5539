package solve

import (
	"context"
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// question is one position that a solver has been asked about.
type question struct {
	*Solver
	// state is a copy of the one asked about, and machine is what holds it.
	state   *interp.State
	machine engine.Machine
	moves   []engine.Move
	mover   core.PlayerID
	past    value.Past
	// obstacle is why the whole game could not be solved, once that is known.
	obstacle error
}

func newQuestion(s *Solver, state *interp.State) *question {
	state = state.Clone()
	m := opaque.Unwrap(state).Machine()
	return &question{Solver: s, state: state, machine: m, moves: m.AppendMoves(nil), mover: m.Turn(), past: value.PastOf(m)}
}

// oracle is the finished work of a method.
type oracle struct {
	method    Method
	positions uint64
	// value returns that of an unfinished position, and false if it has none. A
	// search looks for no more than is expected.
	value func(m engine.Machine, expected value.Value) (value.Value, bool)
	// mindsPast says that the values allow for the repetitions already made.
	mindsPast bool
}

// after returns the value of the position that a move leads to.
func (q *question) after(o oracle, move engine.Move, expected value.Value) (_ value.Value, known bool, _ error) {
	if err := q.machine.Play(move); err != nil {
		return value.Unknown(), false, err
	}
	defer q.machine.Undo()
	if result := q.machine.Result(); result.Over {
		return value.Value{Winner: value.Winner(q.terms.Seats, result)}, true, nil
	}
	v, known := o.value(q.machine, expected)
	return v, known, nil
}

// consult answers from an oracle. It returns nil if that does not cover every move.
func (q *question) consult(ctx context.Context, o oracle) (*Analysis, error) {
	values := make([]value.Value, len(q.moves))
	for i, move := range q.moves {
		v, known, err := q.after(o, move, value.Unknown())
		if !known {
			return nil, err
		}
		values[i] = v
	}
	return q.answer(ctx, o, values)
}

// answer makes an analysis of the values that an oracle gives after each move. It
// leaves out those that a repetition could overturn.
func (q *question) answer(ctx context.Context, o oracle, values []value.Value) (*Analysis, error) {
	proved, err := q.vouch(ctx, o, values)
	if err != nil {
		return nil, err
	}
	a, best := q.summarise(proved)
	a.Method, a.Positions, a.OutcomeOnly = o.method, o.positions, o.method == Tables && !q.tables.plies
	if overturned := !slices.Equal(proved, values); overturned {
		a.Obstacle = q.historyError(causeCutShort)
		hoped := q.ranked(values)[0]
		if a.Shortest = a.Shortest && values[hoped] == proved[best]; a.Outcome == Unknown {
			a.Ideal = q.ideal(values, hoped)
		}
	} else if slices.Contains(proved, value.Unknown()) {
		a.Obstacle = q.whyUnknown(o)
	}
	if a.Outcome != Unknown {
		a.Line, err = q.line(o, best, proved[best])
	}
	return a, err
}

// summarise makes an analysis of the values after each move, and returns it with
// the index of the best move.
func (q *question) summarise(values []value.Value) (a *Analysis, best int) {
	order, legal := q.ranked(values), q.state.Moves()
	best = order[0]
	v := values[best].Earlier()
	a = &Analysis{Value: q.publish(v), Ideal: q.ideal(values, best)}
	for _, i := range order {
		a.Moves = append(a.Moves, MoveValue{legal[i], q.publish(values[i].Earlier())})
		if a.Outcome == Loss && values[i].Winner != v.Winner {
			a.Winner, a.Plies = "", -1
		}
	}
	// A repetition at the first ply has been seen, and at the second is no quicker.
	a.Shortest = a.Plies >= 0 && (!q.terms.Favours.Has(v.Winner) || a.Plies <= 2)
	return a, best
}

// ranked returns the indexes of some values, the best for the mover first.
func (q *question) ranked(values []value.Value) []int {
	order := make([]int, len(values))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return q.terms.Compare(q.mover, values[j], values[i]) })
	return order
}

// ideal returns the moves that are as good as the best.
func (q *question) ideal(values []value.Value, best int) (moves []interp.Move) {
	for i, move := range q.state.Moves() {
		if values[i] != value.Unknown() && q.terms.Compare(q.mover, values[i], values[best]) == 0 {
			moves = append(moves, move)
		}
	}
	return moves
}

// finished is the analysis of a game that is over.
func (q *question) finished() *Analysis {
	result := q.machine.Result()
	a := &Analysis{Value: q.publish(value.Value{Winner: value.Winner(q.terms.Seats, result)}), Method: Graph, Positions: 1}
	if result.Losers.Has(q.mover) {
		a.Outcome = Loss
	}
	a.Shortest = a.Plies == 0
	return a
}

func (q *question) publish(v value.Value) Value {
	switch {
	case v.Winner == value.Undecided:
		return Value{Unknown, "", -1}
	case v.Winner == value.Nobody:
		return Value{Draw, "", -1}
	case v.Winner == q.mover:
		return Value{Win, q.prog.Players[v.Winner].Name, max(v.Plies, -1)}
	case q.terms.Seats == 1:
		return Value{Loss, "", max(v.Plies, -1)}
	}
	return Value{Loss, q.prog.Players[v.Winner].Name, max(v.Plies, -1)}
}

// whyUnknown says why an oracle has left some move without a value.
func (q *question) whyUnknown(o oracle) error {
	switch {
	case o.method == Search && q.obstacle != nil:
		return q.obstacle
	case o.method == Search:
		return errHorizon
	case q.terms.Seats > 2:
		return errAlliances
	}
	return q.historyError(causeUnsure)
}

func (q *question) historyError(cause string) error {
	rule := q.terms.Rule.Outermost()
	return &HistoryError{Rule: fmt.Sprintf("%s: %s", rule, rule.Text), cause: cause}
}

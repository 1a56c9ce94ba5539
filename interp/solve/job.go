package solve

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/chance"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// job is the work on one position that a solver has been asked about.
type job struct {
	*Solver
	// state is a copy of the one asked about, and machine is what holds it.
	state   *interp.State
	machine engine.Machine
	moves   []engine.Move
	mover   core.PlayerID
	history value.History
	// obstacle is why the whole game could not be solved, once that is known.
	obstacle error
}

func newJob(s *Solver, state *interp.State) *job {
	state = state.Clone()
	m := opaque.Unwrap(state).Machine()
	return &job{Solver: s, state: state, machine: m, moves: m.AppendMoves(nil), mover: m.Turn(), history: value.HistoryOf(m)}
}

// oracle values positions by the finished work of a method: a graph, a tablebase or a search.
type oracle struct {
	method    Method
	positions uint64
	// value returns that of an unfinished position, and false if it has none. A
	// search looks for no more than is expected.
	value func(m engine.Machine, expected value.Value) (value.Value, bool)
	// usesHistory says that the values allow for the repetitions already made.
	usesHistory bool
}

// valueAfter returns the value of the position that a move leads to.
func (j *job) valueAfter(o oracle, move engine.Move, expected value.Value) (_ value.Value, known bool, _ error) {
	if err := j.machine.Play(move); err != nil {
		return value.Unknown(), false, err
	}
	defer j.machine.Undo()
	if result := j.machine.Result(); result.Over {
		return value.Value{Winner: value.Winner(j.rules.Seats, result)}, true, nil
	}
	v, known := o.value(j.machine, expected)
	return v, known, nil
}

// consult answers from an oracle. It returns nil if that does not cover every move.
func (j *job) consult(ctx context.Context, o oracle) (*Analysis, error) {
	values := make([]value.Value, len(j.moves))
	for i, move := range j.moves {
		v, known, err := j.valueAfter(o, move, value.Unknown())
		if !known || ctx.Err() != nil {
			return nil, cmp.Or(err, ctx.Err())
		}
		values[i] = v
	}
	return j.analyse(ctx, o, values)
}

// analyse makes an analysis of the values that an oracle gives after each move. It
// leaves out those that a repetition could overturn.
func (j *job) analyse(ctx context.Context, o oracle, values []value.Value) (*Analysis, error) {
	proved, err := j.checkHistory(ctx, o, values)
	if err != nil {
		return nil, err
	}
	a, best := j.summarise(proved)
	a.Method, a.Positions, a.OutcomeOnly = o.method, o.positions, o.method == Tables && !j.tables.plies
	if overturned := !slices.Equal(proved, values); overturned {
		a.Obstacle = j.historyError(causeCutShort)
		unchecked := j.ranked(values)[0]
		a.Shortest = a.Shortest && values[unchecked] == proved[best]
		if a.Outcome == Unknown {
			a.Ideal = j.ideal(values, unchecked)
		}
	} else if slices.Contains(proved, value.Unknown()) {
		a.Obstacle = j.whyUnknown(o)
	}
	if a.Outcome != Unknown {
		a.Line, err = j.line(ctx, o, best, proved[best])
	}
	return a, err
}

// summarise makes an analysis of the values after each move, and returns it with
// the index of the best move.
func (j *job) summarise(values []value.Value) (a *Analysis, best int) {
	order, legal := j.ranked(values), j.state.Moves()
	best = order[0]
	v := values[best].Earlier()
	a = &Analysis{Value: j.publish(v), Ideal: j.ideal(values, best)}
	for _, i := range order {
		a.Moves = append(a.Moves, MoveValue{Move: legal[i], Value: j.publish(values[i].Earlier())})
		if a.Outcome == Loss && values[i].Winner != v.Winner {
			a.Winner, a.Plies = "", -1
		}
	}
	// A repetition at the first ply has been seen, and at the second is no quicker.
	a.Shortest = a.Plies >= 0 && (!j.rules.Favours.Has(v.Winner) || a.Plies <= 2)
	return a, best
}

// ranked returns the indexes of some values, the best for the mover first.
func (j *job) ranked(values []value.Value) []int {
	order := xslices.Iota[int](len(values))
	slices.SortStableFunc(order, func(a, b int) int { return j.rules.Compare(j.mover, values[b], values[a]) })
	return order
}

// ideal returns the moves that are as good as the best.
func (j *job) ideal(values []value.Value, best int) (moves []interp.Move) {
	for i, move := range j.state.Moves() {
		if values[i] != value.Unknown() && j.rules.Compare(j.mover, values[i], values[best]) == 0 {
			moves = append(moves, move)
		}
	}
	return moves
}

// finished is the analysis of a game that is over.
func (j *job) finished() *Analysis {
	result := j.machine.Result()
	a := &Analysis{Value: j.publish(value.Value{Winner: value.Winner(j.rules.Seats, result)}), Method: Graph, Positions: 1}
	if result.Losers.Has(j.mover) {
		a.Outcome = Loss
	}
	a.Shortest = a.Plies == 0
	if j.hasChance() && j.rules.Seats <= 2 {
		a.Chances = j.publishChances(chance.Decided(value.Winner(j.rules.Seats, result)))
	}
	return a
}

func (j *job) publish(v value.Value) Value {
	switch {
	case v.Winner == value.Undecided:
		return Value{Unknown, "", -1}
	case v.Winner == value.Nobody:
		return Value{Draw, "", -1}
	case v.Winner == j.mover:
		return Value{Win, j.prog.Players[v.Winner].Name, max(v.Plies, -1)}
	case j.rules.Seats == 1:
		return Value{Loss, "", max(v.Plies, -1)}
	}
	return Value{Loss, j.prog.Players[v.Winner].Name, max(v.Plies, -1)}
}

// whyUnknown says why an oracle has left some move without a value.
func (j *job) whyUnknown(o oracle) error {
	switch {
	case o.method == Search && j.obstacle != nil:
		return j.obstacle
	case o.method == Search:
		return ErrHorizon
	case j.rules.Seats > 2:
		return ErrAlliances
	}
	return j.historyError(causeUnsure)
}

func (j *job) historyError(cause string) error {
	rule := j.rules.Rule.Outermost()
	return &HistoryError{Rule: fmt.Sprintf("%s: %s", rule, rule.Text), cause: cause}
}

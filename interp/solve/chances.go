package solve

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/referee"
	"github.com/roka-games/roka/interp/internal/search/chance"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// chanceSlowdown is about how many positions of a graph without dice take as long as one with.
const chanceSlowdown = 10

func (s *Solver) hasChance() bool { return s.rules.Features.Has(core.Chance) }

// solveChances is solve for a game with dice, which only a graph can do.
func (j *job) solveChances(ctx context.Context) (*Analysis, error) {
	if method := j.options.Method; method == Tables || method == Search {
		return nil, &core.UnsupportedError{Tool: "the method " + method.String(), Features: core.Chance}
	}
	timed, cancel := j.withTime(ctx)
	defer cancel()
	a, err := j.findChances(timed)
	switch {
	case errors.Is(err, chance.ErrRepetition):
		rule := j.rules.Rule.Outermost()
		return nil, referee.Errorf(errors.ErrUnsupported,
			"%s: the solver cannot handle a game with dice and a rule on repetition, such as %q, if a position may occur again", rule, rule.Text)
	case errors.Is(err, chance.ErrTooLong):
		j.obstacle = referee.Errorf(ErrHorizon, "%v", err)
	case errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil:
		j.obstacle = ErrOutOfTime
	case a != nil || err != nil:
		return a, err
	}
	if j.options.Method == Graph {
		return nil, j.obstacle
	}
	a = j.unvalued()
	a.Obstacle = j.obstacle
	return a, nil
}

// findChances answers from earlier work or a new graph. If that does not fit, it returns nil
// and sets the obstacle.
func (j *job) findChances(ctx context.Context) (*Analysis, error) {
	for _, g := range j.chanceGraphs {
		if a, err := j.consultChances(g); a != nil || err != nil {
			return a, err
		}
	}
	j.makeRoom()
	g, err := chance.New(j.machine, j.rules, j.options.Threads, j.budget)
	b := &graphBuilder{job: j, graph: g, ceiling: math.Inf(1)}
	defer b.abandon()
	if err != nil {
		return nil, b.fail(err)
	}
	if solved, err := b.complete(ctx); !solved {
		return nil, err
	}
	b.graph, j.chanceGraphs = nil, append(j.chanceGraphs, g)
	return j.consultChances(g)
}

// unvalued returns an analysis in which no move has an outcome.
func (j *job) unvalued() *Analysis {
	a := &Analysis{Value: j.publish(value.Unknown()), Method: Graph}
	for _, move := range j.state.Moves() {
		a.Moves = append(a.Moves, MoveValue{Move: move, Value: a.Value})
	}
	return a
}

// consultChances answers from a solved graph. It returns nil if that does not cover the position.
func (j *job) consultChances(g *chance.Graph) (*Analysis, error) {
	now, covered, err := g.Chances(j.machine)
	if !covered {
		return nil, err
	}
	a := j.unvalued()
	a.Chances, a.Positions = j.publishChances(now), g.Positions()
	own, others := make([]chance.Probability, len(j.moves)), make([]chance.Probability, len(j.moves))
	for i, move := range j.moves {
		if err := j.machine.Play(move); err != nil {
			return nil, err
		}
		after, covered, err := g.Chances(j.machine)
		j.machine.Undo()
		if !covered {
			return nil, err
		}
		own[i], others[i] = after[j.mover], after[1-j.mover]
		a.Moves[i].Chance, a.Moves[i].Risk = rounded(own[i]), rounded(others[i])
	}
	if !j.machine.Chance() {
		j.rankByChances(a, own, others, g.Margin())
	}
	return a, nil
}

// rankByChances sorts the moves of an analysis, given each one's chances for the mover and the
// other side. The best keep the mover's chance, and of those leave the other side least.
func (j *job) rankByChances(a *Analysis, own, others []chance.Probability, margin chance.Probability) {
	order := xslices.Iota[int](len(own))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(own[b], own[a]), cmp.Compare(others[a], others[b])) })
	most := own[order[0]]
	best := xslices.Filter(order, func(i int) bool { return own[i]+margin >= most })
	// The safest move may be to wait for ever, and the highest bound never is.
	if most == 0 || j.machine.Repetitions() == 1 {
		least := slices.Min(xslices.Map(best, func(i int) chance.Probability { return others[i] }))
		best = xslices.Filter(best, func(i int) bool { return others[i] <= least+margin })
	}
	for _, i := range best {
		if own[i] == own[best[0]] && others[i] == others[best[0]] {
			a.Ideal = append(a.Ideal, a.Moves[i].Move)
		}
	}
	order = slices.Concat(best, xslices.Filter(order, func(i int) bool { return !slices.Contains(best, i) }))
	a.Moves, a.keepers = xslices.Map(order, func(i int) MoveValue { return a.Moves[i] }), len(best)
}

func (j *job) publishChances(c chance.Chances) []float64 {
	return xslices.Map(c[:j.rules.Seats], rounded)
}

// rounded drops the digits that mean nothing.
func rounded(p chance.Probability) float64 { return math.Round(p.Float()*1e6) / 1e6 }

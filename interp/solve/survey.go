package solve

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/retrograde"
	"github.com/roka-games/roka/interp/internal/search/value"
)

const (
	// shortGraph is the positions of a second or two's work, which is done before any
	// other method is thought of. longGraph is those of about half a minute's. Both
	// are for positions with usualBranching moves.
	shortGraph, longGraph, usualBranching = 2e6, 3e7, 5
	// leastSample is the fewest positions that a forecast is made from. Rules that
	// take longer than slowSampleTime for them must do with leastSlowSample.
	leastSample, leastSlowSample, slowSampleTime = 1e5, 5e3, 3 * time.Second
	// A graph is given up when its forecast is earlyMargin times what there is room
	// for. Once one part in fairSample of the room is filled, lateMargin is enough,
	// unless a graph was asked for by name.
	earlyMargin, lateMargin, fairSample = 1000, 4, 50
)

// survey is a graph being made for a question.
type survey struct {
	*question
	// graph is nil once it has been given up, or handed to the solver.
	graph     *retrograde.Graph
	mindsPast bool
	// ceiling is the most positions that there can be.
	ceiling float64
}

// newSurvey starts a graph. If there is no room, the survey has been given up.
func (q *question) newSurvey(terms value.Terms) (*survey, error) {
	if q.budget.Used() > q.budget.Free() {
		q.forget()
	}
	g, err := retrograde.New(q.machine, terms, q.options.Threads, q.budget)
	s := &survey{question: q, graph: g, mindsPast: len(terms.Spent) > 0, ceiling: retrograde.Placements(q.prog, q.machine.Position())}
	if err != nil {
		err = s.fail(err)
	}
	return s, err
}

func (s *survey) explored() bool { return s.graph != nil && s.graph.Explored() }

// forecast guesses the positions of the whole graph.
func (s *survey) forecast() float64 {
	if s.graph == nil {
		return math.Inf(1)
	}
	return max(min(s.graph.Forecast(), s.ceiling), float64(s.graph.Positions()))
}

// cost returns the work of some positions, counted in those of usual branching.
func (s *survey) cost(positions float64) float64 {
	if s.graph == nil {
		return math.Inf(1)
	}
	return positions * max(1, s.graph.Branching()/usualBranching)
}

// try explores for as long as the whole graph may turn out to be short work.
func (s *survey) try(ctx context.Context) error {
	return s.explore(ctx, func() bool {
		return s.cost(float64(s.graph.Positions())) < shortGraph && s.forecast() < 10*longGraph
	})
}

// explore goes on for as long as the graph may fit, and a test that is made from
// time to time holds.
func (s *survey) explore(ctx context.Context, wanted func() bool) error {
	start := time.Now()
	for tested := 0.0; s.graph != nil && !s.graph.Explored(); {
		found := float64(s.graph.Positions())
		sampled := found >= leastSample || found >= leastSlowSample && time.Since(start) > slowSampleTime
		if sampled && found > tested*9/8 {
			if s.hopeless() {
				return s.fail(memory.ErrExhausted)
			}
			if tested = found; !wanted() {
				return nil
			}
		}
		if err := s.graph.Explore(ctx); err != nil {
			return s.fail(err)
		}
		s.options.Progress(Progress{Stage: "finding positions", Done: s.graph.Positions()})
	}
	return nil
}

// hopeless reports whether to give up on the forecast. The less of the room has
// been filled, the further off a forecast can be.
func (s *survey) hopeless() bool {
	found, room := float64(s.graph.Positions()), min(float64(s.options.Memory)/s.graph.Bytes(1), s.limits.graph)
	margin := float64(earlyMargin)
	if found >= max(shortGraph, room/fairSample) && s.options.Method != Graph {
		margin = lateMargin
	}
	return s.forecast() > margin*room || found > s.limits.graph
}

// finish completes the graph and answers from it. If it does not fit, it returns
// nil and sets the obstacle.
func (s *survey) finish(ctx context.Context) (*Analysis, error) {
	if err := s.explore(ctx, func() bool { return true }); err != nil || s.graph == nil {
		return nil, err
	}
	g := s.graph
	err := g.Settle(ctx, func(settled uint64) {
		s.options.Progress(Progress{Stage: "working backwards", Done: settled, Total: g.Positions()})
	})
	if err != nil {
		return nil, s.fail(err)
	}
	if !s.mindsPast {
		s.graph, s.graphs = nil, append(s.graphs, g)
	}
	return s.consult(ctx, graphOracle(g, s.mindsPast))
}

// fail gives the graph up. Want of memory becomes the obstacle, and is no error.
func (s *survey) fail(err error) error {
	defer s.abandon()
	if !errors.Is(err, memory.ErrExhausted) {
		return err
	}
	positions := s.forecast()
	bytes := memory.Covering(s.graph.Bytes(positions))
	if positions < s.limits.graph {
		bytes = max(bytes, 1.5*float64(s.options.Memory)) // It has been shown to need more than it had.
	}
	s.obstacle = &TooLargeError{Positions: positions, Bytes: bytes, Allowed: s.options.Memory}
	return nil
}

func (s *survey) abandon() {
	if s.graph != nil {
		s.graph.Release()
		s.graph = nil
	}
}

func graphOracle(g *retrograde.Graph, mindsPast bool) oracle {
	return oracle{
		method: Graph, positions: g.Positions(), mindsPast: mindsPast,
		value: func(m engine.Machine, _ value.Value) (value.Value, bool) { return g.Value(m) },
	}
}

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
	// minSample is the fewest positions that a forecast is made from. Rules that
	// take longer than slowSampleTime for them must do with minSlowSample.
	minSample, minSlowSample, slowSampleTime = 1e5, 5e3, 3 * time.Second
	// A graph is given up when its forecast is earlyMargin times what there is room
	// for. Once one part in fairSample of the room is filled, lateMargin is enough,
	// unless a graph was asked for by name.
	earlyMargin, lateMargin, fairSample = 1000, 4, 50
)

// graph is a [retrograde.Graph], or one for a game with dice.
type graph interface {
	Explore(context.Context) error
	Explored() bool
	Solve(ctx context.Context, progress func(solved uint64)) error
	Release()
	Positions() uint64
	Forecast() float64
	Branching() float64
	Bytes(positions float64) float64
}

// graphBuilder makes the graph of a job's position, and gives it up if it will not fit.
type graphBuilder struct {
	*job
	// graph is nil once it has been given up, or handed to the solver.
	graph       graph
	usesHistory bool
	// ceiling is about the most positions that there can be.
	ceiling float64
}

// startGraph returns a builder, which has given up already if there is no room.
func (j *job) startGraph(rules value.Rules) (*graphBuilder, error) {
	j.makeRoom()
	g, err := retrograde.New(j.machine, rules, j.options.Threads, j.budget)
	b := &graphBuilder{job: j, graph: g, usesHistory: len(rules.AtLimit) > 0, ceiling: retrograde.PlacementsOf(j.prog).Count(j.machine.Position())}
	if err != nil {
		err = b.fail(err)
	}
	return b, err
}

// makeRoom lets go of earlier work, if that takes most of the memory.
func (s *Solver) makeRoom() {
	if s.budget.Used() > s.budget.Free() {
		s.forget()
	}
}

func (b *graphBuilder) explored() bool { return b.graph != nil && b.graph.Explored() }

// forecast guesses the positions of the whole graph.
func (b *graphBuilder) forecast() float64 {
	if b.graph == nil {
		return math.Inf(1)
	}
	return max(min(b.graph.Forecast(), b.ceiling), float64(b.graph.Positions()))
}

// cost returns the work of some positions, counted in those of usual branching.
func (b *graphBuilder) cost(positions float64) float64 {
	if b.graph == nil {
		return math.Inf(1)
	}
	return positions * max(1, b.graph.Branching()/usualBranching)
}

// exploreIfSmall explores for as long as the whole graph may turn out to be short work.
func (b *graphBuilder) exploreIfSmall(ctx context.Context) error {
	return b.explore(ctx, func() bool {
		return b.cost(float64(b.graph.Positions())) < shortGraph && b.forecast() < 10*longGraph
	})
}

// explore goes on for as long as the graph may fit, and a test that is made from
// time to time holds.
func (b *graphBuilder) explore(ctx context.Context, wanted func() bool) error {
	start := time.Now()
	for tested := 0.0; b.graph != nil && !b.graph.Explored(); {
		found := float64(b.graph.Positions())
		sampled := found >= minSample || found >= minSlowSample && time.Since(start) > slowSampleTime
		if sampled && found > tested*9/8 {
			if b.tooLarge() {
				return b.fail(memory.ErrExhausted)
			}
			tested = found
			if !wanted() {
				return nil
			}
		}
		if err := b.graph.Explore(ctx); err != nil {
			return b.fail(err)
		}
		b.options.Progress(Progress{Stage: "finding positions", Done: b.graph.Positions()})
	}
	return nil
}

// tooLarge reports whether to give up on the forecast. The less of the room has
// been filled, the further off a forecast can be.
func (b *graphBuilder) tooLarge() bool {
	found, room := float64(b.graph.Positions()), min(float64(b.options.Memory)/b.graph.Bytes(1), b.limits.graph)
	margin := float64(earlyMargin)
	if found >= max(shortGraph, room/fairSample) && b.options.Method != Graph {
		margin = lateMargin
	}
	return b.forecast() > margin*room || found > b.limits.graph
}

// complete explores the rest of the graph and solves it. If it does not fit, it sets the obstacle.
func (b *graphBuilder) complete(ctx context.Context) (solved bool, _ error) {
	if err := b.explore(ctx, func() bool { return true }); err != nil || b.graph == nil {
		return false, err
	}
	g := b.graph
	err := g.Solve(ctx, func(solved uint64) {
		b.options.Progress(Progress{Stage: "working backwards", Done: solved, Total: g.Positions()})
	})
	if err != nil {
		return false, b.fail(err)
	}
	return true, nil
}

// finish completes a graph of startGraph and answers from it, or returns nil if it does not fit.
func (b *graphBuilder) finish(ctx context.Context) (*Analysis, error) {
	if solved, err := b.complete(ctx); !solved {
		return nil, err
	}
	g := b.graph.(*retrograde.Graph)
	if !b.usesHistory {
		b.graph, b.graphs = nil, append(b.graphs, g)
	}
	return b.consult(ctx, graphOracle(g, b.usesHistory))
}

// fail gives the graph up. Want of memory becomes the obstacle, and is no error.
func (b *graphBuilder) fail(err error) error {
	defer b.abandon()
	if !errors.Is(err, memory.ErrExhausted) {
		return err
	}
	positions := b.forecast()
	bytes := memory.Needed(b.graph.Bytes(positions))
	if positions < b.limits.graph {
		bytes = max(bytes, 1.5*float64(b.options.Memory)) // It has been shown to need more than it had.
	}
	b.obstacle = &TooLargeError{Positions: positions, Bytes: bytes, Allowed: b.options.Memory}
	return nil
}

func (b *graphBuilder) abandon() {
	if b.graph != nil {
		b.graph.Release()
		b.graph = nil
	}
}

func graphOracle(g *retrograde.Graph, usesHistory bool) oracle {
	return oracle{
		method: Graph, positions: g.Positions(), usesHistory: usesHistory,
		value: func(m engine.Machine, _ value.Value) (value.Value, bool) { return g.Value(m) },
	}
}

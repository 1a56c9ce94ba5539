package solve

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"time"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/chance"
	"github.com/roka-games/roka/interp/internal/search/retrograde"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// Method is a way to solve a game.
type Method int

// The methods.
const (
	// Automatic picks among the others.
	Automatic Method = iota
	// Graph is retrograde analysis over the positions that can be reached, or value
	// iteration if the game has dice.
	Graph
	// Tables is retrograde analysis over every placement of the pieces: a tablebase.
	Tables
	// Search looks for a forced win, ever deeper.
	Search
)

func (m Method) String() string { return [...]string{"auto", "graph", "tables", "search"}[m] }

// Options say how to solve. The zero value is safe.
type Options struct {
	Method Method
	// Memory is the most bytes to use, or zero for half of what the machine or its
	// container has. More than the machine can spare is never used.
	Memory uint64
	// Threads is zero for one on each core.
	Threads int
	// Time bounds the work on a position, but not a census or a verification. If it is
	// zero, a game that fits in memory is solved however long that takes, and any
	// other is searched for ten seconds.
	Time time.Duration
	// Depth bounds a search, in plies. If Time is zero, it replaces the ten seconds.
	Depth int
	// OutcomeOnly makes tables without the plies, even if there is room for them.
	OutcomeOnly bool
	// Interactive is for a solver that is asked during play. It begins no work that
	// would take much more than a minute, and searches for two seconds in place of ten.
	Interactive bool
	// Dir is the folder in which large tables are kept. If it is empty, none are.
	Dir string
	// Progress, if not nil, is called often during long work, one call at a time.
	Progress func(Progress)
}

// limits is the most work to take on for one position.
type limits struct {
	// graph, tables and historyCheck count positions.
	graph, tables float64
	historyCheck  uint64
	search        time.Duration
}

func (o Options) limits() limits {
	if o.Interactive {
		// About a minute's work on two cores, and less of what is done again at each move.
		return limits{graph: 6e7, tables: 5e8, historyCheck: 1e5, search: 2 * time.Second}
	}
	return limits{graph: math.Inf(1), tables: math.Inf(1), historyCheck: 4e6, search: 10 * time.Second}
}

// Progress says how far the work has come. Its words are for people, and may change.
type Progress struct {
	Stage string
	// Done and Total count positions. Total is zero where it is not known.
	Done, Total uint64
	// Note, if not empty, is to be told once: that long work is starting, that the
	// whole game will not be solved, or that a file is of no use.
	Note string
}

// Solver solves positions of one game. It keeps what it has worked out, so that a
// position which follows from an earlier one is only looked up. It is safe for
// concurrent use, and works on one position at a time.
type Solver struct {
	prog    *core.Program
	options Options
	rules   value.Rules
	budget  *memory.Budget
	limits  limits

	// busy is a lock that a context can give up waiting for.
	busy         chan struct{}
	graphs       []*retrograde.Graph
	chanceGraphs []*chance.Graph
	tables       *tables
}

// support is the solver's as a whole. Each method has its own besides.
var support = core.Support{Tool: "the solver", Features: core.Positional | core.Chance}

// New returns a solver for a game.
func New(game *interp.Game, options Options) *Solver {
	options.Memory = memory.Limit(options.Memory)
	options.Threads = min(cmp.Or(max(options.Threads, 0), runtime.GOMAXPROCS(0)), 4*runtime.GOMAXPROCS(0))
	if options.Progress == nil {
		options.Progress = func(Progress) {}
	}
	prog := opaque.Unwrap(game).Program()
	s := &Solver{
		prog: prog, options: options, rules: value.RulesOf(prog), budget: memory.NewBudget(options.Memory),
		limits: options.limits(), busy: make(chan struct{}, 1),
	}
	if s.hasChance() {
		s.limits.graph /= chanceSlowdown
	}
	return s
}

// Solve analyses a position, with the repetitions in its history, and leaves the
// state as it was. An outcome that cannot be proved is not an error: see
// [Analysis.Obstacle]. The error is the context's, an [*interp.RuleError],
// [ErrOtherGame], one that matches [errors.ErrUnsupported], or the obstacle that kept the
// method asked for from an answer.
func (s *Solver) Solve(ctx context.Context, state *interp.State) (a *Analysis, _ error) {
	err := s.run(ctx, state, func(j *job) (err error) {
		switch {
		case j.machine.Result().Over:
			a = j.finished()
		case s.hasChance():
			a, err = j.solveChances(ctx)
		default:
			a, err = j.solve(ctx)
		}
		return err
	})
	return a, err
}

// Memory returns the most bytes that the solver will use.
func (s *Solver) Memory() uint64 { return s.options.Memory }

// run waits for the solver to be free, and does a task with a job for a position.
func (s *Solver) run(ctx context.Context, state *interp.State, task func(*job) error) error {
	if opaque.Unwrap(state).Game().Program() != s.prog {
		return ErrOtherGame
	}
	if err := support.CheckFeatures(s.rules.Features); err != nil {
		return err
	}
	select {
	case s.busy <- struct{}{}:
		defer func() { <-s.busy }()
		return task(newJob(s, state))
	case <-ctx.Done():
		return ctx.Err()
	}
}

// forget lets go of all earlier work.
func (s *Solver) forget() {
	for _, g := range s.graphs {
		g.Release()
	}
	for _, g := range s.chanceGraphs {
		g.Release()
	}
	s.graphs, s.chanceGraphs = nil, nil
	if s.tables != nil {
		bytes := s.tables.bytes()
		s.tables = nil
		s.budget.Release(bytes)
	}
}

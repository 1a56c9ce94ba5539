package kernel

import (
	"cmp"
	"errors"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

type (
	rest             = bitset.Rest
	bitboard[R rest] = bitset.Set[R]
)

// maxTableCells bounds the lines that may attack, and the sets of directions, times the cells.
// Each has tables with a set of cells for every cell, of up to 128 bytes.
const maxTableCells = 512 * core.MaxCells

// support is what the kernels compile. The features are named one by one, since each
// needs code here: a field of a position needs a place among the registers or numbers.
var support = core.Support{
	Tool: "the kernels",
	Features: core.Solitaire | core.Multiplayer | core.TurnOrder | core.ExtraTurns |
		core.Hands | core.Marks | core.Counters | core.Clocks | core.Passes | core.Bans | core.NullMoves | core.RepetitionBans |
		core.OwnMoves | core.Stacks | core.Chance,
	Nodes: []core.Node{
		// actions.go, steps.go and loops.go
		core.Sequence{}, core.Choice{}, core.Else{}, core.If{}, core.Check{}, core.Face{}, core.Go{}, core.Pick{},
		core.Repeat{}, core.Times{}, core.Chain{}, core.While{},
		// effects.go
		core.Land{}, core.Put{}, core.Grab{}, core.Capture{}, core.Change{}, core.Fill{}, core.Supply{},
		core.Withdraw{}, core.Lengthen{}, core.Mark{}, core.Adjust{}, core.Remember{}, core.Again{}, core.Label{},
		// stacks.go and shift.go
		core.Stack{}, core.Unstack{}, core.Height{}, core.Layered{}, core.Shift{},
		// sets.go and operands.go
		core.Constant{}, core.Holding{}, core.Vacant{}, core.Marked{}, core.Counted{}, core.Attacked{},
		core.Here{}, core.Cursor{}, core.Origin{}, core.Visited{}, core.Taken{}, core.Recalled{},
		core.Intersection{}, core.Union{}, core.Difference{}, core.Beside{}, core.Run{}, core.Group{},
		core.Row{}, core.Along{}, core.Fixpoint{}, core.FixpointVar{},
		// numbers.go
		core.Literal(0), core.Count{}, core.Extreme{}, core.HandCount{}, core.CounterValue{}, core.ClockValue{}, core.Product{}, core.Sum{},
		// conds.go
		core.Truth(false), core.NonEmpty{}, core.Connected{}, core.Compare{}, core.Not{}, core.And{}, core.Or{},
		core.JustMoved{}, core.CannotMove{}, core.Stuck{}, core.EveryoneStuck{}, core.Repeated{},
	},
}

// missingCase is the panic of a switch that lacks a node which support names.
func missingCase(n core.Node) string { return "kernel: no case for " + core.NameOf(n) }

// New returns a machine that has yet to load a position, and the kernel that it uses
// for each rule. If the program is not supported, or some rule is too large to unroll,
// or the tables would be too many, the machine is the walker, and one rule is blamed.
func New(prog *core.Program) (engine.Machine, []engine.Assignment) { return build(prog, nil) }

// build is New with a profiler, or nil.
func build(prog *core.Program, profiler *profiler) (engine.Machine, []engine.Assignment) {
	if unsupported, ok := errors.AsType[*core.UnsupportedError](support.Check(prog)); ok {
		return leftToWalker(prog, unsupported.Rule)
	}
	if rule := plan.Oversized(prog); rule != nil || tooManyAttackers(prog) {
		return leftToWalker(prog, rule)
	}
	switch p := plan.New(prog); p.Layout.Words {
	case 1:
		return compile[[0]uint64](p, profiler)
	case 2:
		return compile[[1]uint64](p, profiler)
	case 4:
		return compile[[3]uint64](p, profiler)
	case 6:
		return compile[[5]uint64](p, profiler)
	default:
		return compile[[15]uint64](p, profiler)
	}
}

func tooManyAttackers(prog *core.Program) bool {
	return len(prog.AllLines())*len(prog.Board.Points) > maxTableCells && plan.TestsAttacks(prog)
}

// leftToWalker blames a rule or, if that is nil, the program as a whole.
func leftToWalker(prog *core.Program, blamed *core.Source) (engine.Machine, []engine.Assignment) {
	return walker.New(prog), []engine.Assignment{{Rule: cmp.Or(blamed, firstRule(prog)), Kernel: engine.Walker}}
}

// firstRule stands for a program as a whole.
func firstRule(prog *core.Program) *core.Source {
	for source := range prog.Trees() {
		return source
	}
	return &core.Source{File: prog.File, Line: 1, Column: 1, Text: prog.Title}
}

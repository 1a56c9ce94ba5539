package eval

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// Max bounds a score in either sign.
const Max = 15_000

// Logit is the points of a learnt evaluation that multiply the odds of a win by e.
const Logit = 150

// Model is what a search knows of a game beyond its moves. Goroutines may share it,
// and each makes its own evaluator and capture generator.
type Model struct {
	Traits
	// Learnt says that a score is the Logit of the player's chances, at the start too.
	Learnt bool
	// CaptureValues has, for each player, what it gains when a piece leaves the board.
	// It is nil for a player who has nothing to gain by capturing.
	CaptureValues [][]int
	// NewEvaluator returns an evaluator for a search from the position that a machine
	// is at.
	NewEvaluator        func(engine.Machine) Evaluator
	NewCaptureGenerator func(engine.Machine) CaptureGenerator
}

// Evaluator scores the position that its machine is at.
type Evaluator interface {
	// Scores is how far each player is ahead of the others, within Max, and is good
	// until the next call. The game's start scores zero, however unequal the sides are.
	Scores() []int
}

// CaptureGenerator lists and judges captures, in the position that its machine is at.
type CaptureGenerator interface {
	// AppendCaptures appends the legal moves that capture, and as few others as it
	// cheaply can.
	AppendCaptures([]engine.Move) []engine.Move
	// ExchangeLoss estimates what a legal move loses to an exchange of captures on the
	// cell where it lands. It is zero where that is not cheap to tell.
	ExchangeLoss(move engine.Move, values []int) int
}

// support is the programs for which terms are derived.
var support = core.Support{Tool: "the derived evaluation", Features: core.Deterministic | core.Chance}

type (
	rest        = bitset.Rest
	set[R rest] = bitset.Set[R]
)

// New derives the evaluation of a program, given a machine at its start.
func New(prog *core.Program, start engine.Machine) *Model {
	p := &plan.Plan{Program: prog, Layout: plan.NewLayout(prog.Board), Repetition: plan.MayRepeat}
	if plan.Oversized(prog) == nil {
		p = plan.New(prog)
	}
	switch p.Layout.Words {
	case 1:
		return derive[[0]uint64](p, start)
	case 2:
		return derive[[1]uint64](p, start)
	case 4:
		return derive[[3]uint64](p, start)
	case 6:
		return derive[[5]uint64](p, start)
	default:
		return derive[[15]uint64](p, start)
	}
}

// deriver builds the terms of a program.
type deriver[R rest] struct {
	*graph[R]
	plan   *plan.Plan
	traits Traits
	// start is at the start position.
	start engine.Machine
	// moveModels and values have each piece's move model and material value.
	moveModels []*moveModel[R]
	values     []int
	// goalValues is, for each piece, what its owner's goals make of having one more.
	goalValues []int
	// racers are the pieces that have a pip count.
	racers map[core.PieceID]bool
	terms  []term[R]
}

func derive[R rest](p *plan.Plan, start engine.Machine) *Model {
	prog := p.Program
	d := &deriver[R]{graph: newGraph[R](prog, p.Layout, maxFeatureSize), plan: p, start: start, traits: traitsOf(p), goalValues: make([]int, len(prog.Pieces))}
	d.readsStacks, d.racers = prog.Stacks, map[core.PieceID]bool{}
	for id := range prog.Pieces {
		d.moveModels = append(d.moveModels, d.newMoveModel(core.PieceID(id)))
	}
	d.valuePieces()
	if support.Check(prog) == nil {
		for player := range core.PlayerID(prog.Seats()) {
			d.goals(player)
		}
		for _, piece := range d.allPieces() {
			d.bearingOff(piece)
		}
		d.material()
	}
	return &Model{Traits: d.traits, CaptureValues: d.captureValues(), NewEvaluator: d.evaluators(), NewCaptureGenerator: d.captureGenerators()}
}

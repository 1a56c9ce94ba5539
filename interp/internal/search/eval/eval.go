// Package eval derives an evaluation of positions from a program's goals and
// moves.
//
// The evaluation is a sum of terms, each of which belongs to one player. A goal's
// condition is taken apart, and each part that has a natural measure of nearness
// gives a term: a distance to a zone, cells still to fill, the spread of a group.
// The moves give the worth of each piece, and a gait by which distances and room
// are measured. What is not understood gives no term, which weakens play but
// never makes it illegal.
//
// Scores are in points, of which an ordinary piece is worth about 100.
package eval

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// Max bounds a score in either sign.
const Max = 15_000

// Model is what has been derived from a program. Goroutines may share it.
type Model struct {
	Traits
	// CaptureValues has, for each player, what it gains when a piece leaves the board.
	// It is nil for a player who has nothing to gain by capturing.
	CaptureValues [][]int
	// NewEvaluator returns a judge for one goroutine, of the positions that follow
	// from the one that a machine is at.
	NewEvaluator func(engine.Machine) Evaluator
	// NewCaptureGenerator returns a capture generator for one goroutine.
	NewCaptureGenerator func(engine.Machine) CaptureGenerator
}

// Evaluator scores the position that its machine is at.
type Evaluator interface {
	// Scores is how far each player is ahead of the others, good until the next
	// call. The game's start scores zero, however unequal the sides are.
	Scores() []int
}

// CaptureGenerator lists moves for quiescence search, in the position that its
// machine is at.
type CaptureGenerator interface {
	// AppendCaptures appends the legal moves that capture, and as few others as it
	// cheaply can.
	AppendCaptures([]engine.Move) []engine.Move
}

type (
	rest        = bitset.Rest
	set[R rest] = bitset.Set[R]
)

// New derives the evaluation of a program, given a machine at its start.
func New(prog *core.Program, start engine.Machine) *Model {
	p := &plan.Plan{Program: prog, Layout: plan.NewLayout(prog.Board), MayRepeat: true}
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
	*sheet[R]
	plan   *plan.Plan
	traits Traits
	// start is at the start position.
	start engine.Machine
	gaits []*gait[R]
	worth []int
	// stakes is, for each piece, what its owner's goals make of having one more.
	stakes []int
	terms  []term[R]
}

func derive[R rest](p *plan.Plan, start engine.Machine) *Model {
	prog := p.Program
	d := &deriver[R]{sheet: newSheet[R](prog, p.Layout, termEffort), plan: p, start: start, traits: traitsOf(p), stakes: make([]int, len(prog.Pieces))}
	for id := range prog.Pieces {
		d.gaits = append(d.gaits, d.gait(core.PieceID(id)))
	}
	d.appraise()
	for player := range core.PlayerID(prog.Seats()) {
		d.goals(player)
	}
	d.material()
	return &Model{Traits: d.traits, CaptureValues: d.spoils(), NewEvaluator: d.judges(), NewCaptureGenerator: d.captureGenerators()}
}

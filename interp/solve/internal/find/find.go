package find

import (
	"cmp"
	"context"
	"errors"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/value"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// Question is what to look for.
type Question struct {
	// Program has the board that the condition needs.
	Program *core.Program
	// From is the game so far. It is not changed.
	From engine.Machine
	// Conds are what the condition means to each player. One must hold.
	Conds []core.Cond
}

// NewQuestion asks a condition of a game of a program.
func NewQuestion(prog *core.Program, from engine.Machine, asked core.Query) Question {
	extended := *prog
	extended.Board = asked.Board
	return Question{Program: &extended, From: from, Conds: asked.Conds}
}

// Options are what a search may use.
type Options struct {
	Threads int
	Budget  *memory.Budget
	// Depth, if not zero, is the most plies to look for.
	Depth int
	// PositionLimit, if not zero, is the number of positions after which a game that has
	// been found will do.
	PositionLimit uint64
	// Progress, if not nil, is often told what is known so far.
	Progress func(Answer)
	// firstRound, if not zero, replaces defaultFirstRound.
	firstRound int
}

// Answer is what a search found out.
type Answer struct {
	// Position meets the condition. It is nil if none was found.
	Position *core.Position
	// Moves lead to it, on a clone of the question's machine.
	Moves []engine.Move
	// LowerBound is a number of plies that no such game is shorter than.
	LowerBound int
	// Proof says why there is no such position, and is NoProof if there may be one.
	Proof Proof
	// Stopped says why the search left a doubt, and is nil if it left none.
	Stopped error
	// Positions counts those that were looked at.
	Positions uint64
}

// Proof is a reason why no position meets a condition.
type Proof int

// The proofs.
const (
	NoProof Proof = iota
	// ForwardExhausted: no position that can be reached meets it.
	ForwardExhausted
	// BackwardExhausted: some placements meet it, but none comes from the start.
	BackwardExhausted
	// NoPlacement: no way to set out the pieces meets it.
	NoPlacement
	// NoRepetition: it needs a repetition, and no position can occur twice.
	NoRepetition
)

var (
	errDepth         = errors.New("the depth allowed was reached")
	errPositionLimit = errors.New("the search for a shorter one was cut short")
)

// support is every game that a move generator plays from positions alone: a roll is one more
// move that may be made. The searches know no node: they play moves, and use package motion
// only where that has its own support.
var support = core.Support{Tool: "the search for a position", Features: core.Positional | core.Chance}

// Game looks for a shortest game that leads to a position. A search that runs out
// of memory or is cancelled still gives an answer, with the reason in Stopped.
func Game(ctx context.Context, q Question, options Options) (Answer, error) {
	cond := q.condition()
	if err := cmp.Or(support.Check(q.Program), checkHistory(cond)); err != nil {
		return Answer{}, err
	}
	var analysis *motion.Analysis
	if motion.Check(q.Program) == nil {
		analysis = motion.Analyse(q.Program)
	}
	if analysis != nil && !analysis.MayRepeat && readsHistory(cond) {
		cond = withOccurrences(cond, 1)
		if cond == core.Truth(false) {
			return Answer{Proof: NoRepetition}, nil
		}
	}

	// Positions alone tell how soon the condition can be met, unless repetitions
	// open up games. But the game that they give may not be legal, or not meet it.
	var answer Answer
	if !value.RulesOf(q.Program).AffectsPlay && !q.From.Result().Over {
		s := newSearch(q, withAnyHistory(cond), analysis, options)
		defer s.release()
		if err := s.answer.recordStop(s.run(ctx)); err != nil || s.best == nil {
			return s.answer, err
		}
		answer = s.answer
		if !readsHistory(cond) {
			if legal, err := s.replay(&answer); legal || err != nil {
				return answer, err
			}
		}
	}
	d := newDeepener(q, cond, options, answer)
	err := d.answer.recordStop(d.run(ctx))
	return d.answer, err
}

// recordStop notes why a search stopped, and returns the error if it is no such reason.
func (a *Answer) recordStop(err error) error {
	reasons := []error{memory.ErrExhausted, context.Canceled, context.DeadlineExceeded, errTooDeep, errDepth, errPositionLimit, errOnlyPieces}
	for _, reason := range reasons {
		if errors.Is(err, reason) {
			a.Stopped = reason
			return nil
		}
	}
	return err
}

// allows reports whether a game of some length is within the depth.
func (o Options) allows(plies int) bool { return o.Depth == 0 || plies <= o.Depth }

func (o Options) report(a Answer) {
	if o.Progress != nil {
		o.Progress(a)
	}
}

// Package find looks for a position that meets a condition: for a shortest game
// that leads to one, or for any way to set out the pieces.
//
// It searches breadth first from the start and, where the positions sought can
// be listed and the moves taken back, from those too. The condition's formula
// gives a bound that prunes the search, and a guide by which a beam search finds
// longer games early. Nothing is called shortest or impossible without proof.
package find

import (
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
	// Readings are what the condition means to each player. One must hold.
	Readings []core.Cond
}

// NewQuestion asks a condition of a game of a program.
func NewQuestion(prog *core.Program, from engine.Machine, asked core.Query) Question {
	extended := *prog
	extended.Board = asked.Board
	return Question{Program: &extended, From: from, Readings: asked.Conds}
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
	// warmUp, if not zero, replaces firstRound.
	warmUp int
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
	errDepth    = errors.New("the depth allowed was reached")
	errPatience = errors.New("the search for a shorter one was cut short")
)

// Game looks for a shortest game that leads to a position. A search that runs out
// of memory or is cancelled still gives an answer, with the reason in Stopped.
func Game(ctx context.Context, q Question, means Options) (Answer, error) {
	cond := q.condition()
	var survey *motion.Survey
	if len(q.Program.Pieces) <= motion.MaxKinds {
		survey = motion.NewSurvey(q.Program)
	}
	if survey != nil && !survey.Recurs {
		if cond = occurring(cond, 1); cond == core.Truth(false) && core.Contains[core.Repeated](q.condition()) {
			return Answer{Proof: NoRepetition}, nil
		}
	}

	// Positions alone tell how soon the condition can be met, unless repetitions
	// open up games. But the game that they give may not be legal, or not meet it.
	var answer Answer
	if !value.RepetitionAffectsPlay(q.Program) && !q.From.Result().Over {
		s := newSearch(q, hopeful(cond), survey, means)
		defer s.release()
		if err := s.answer.keep(s.run(ctx)); err != nil || s.best == nil {
			return s.answer, err
		}
		if answer = s.answer; !core.Contains[core.Repeated](cond) {
			if legal, err := s.replay(&answer); legal || err != nil {
				return answer, err
			}
		}
	}
	d := newDeepener(q, cond, means, answer)
	err := d.answer.keep(d.run(ctx))
	return d.answer, err
}

// keep notes why a search stopped, and returns the error if it is no such reason.
func (a *Answer) keep(err error) error {
	for _, reason := range []error{memory.ErrExhausted, context.Canceled, context.DeadlineExceeded, errTooDeep, errDepth, errPatience} {
		if errors.Is(err, reason) {
			a.Stopped = reason
			return nil
		}
	}
	return err
}

// allows reports whether a game of some length is within the depth.
func (m Options) allows(plies int) bool { return m.Depth == 0 || plies <= m.Depth }

func (m Options) report(a Answer) {
	if m.Progress != nil {
		m.Progress(a)
	}
}

// Package reason says why a move is allowed, or why it is not.
//
// No rule is known by name. The walker tries the player's lines again, and may
// break a few conditions as it goes. The attempt that spells the typed move with
// the fewest violations shows which rule is in the way, and the position at that
// moment shows why.
package reason

import (
	"errors"
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/notation"
)

// Kind sorts answers, for programs that read them.
type Kind string

// The kinds of answer.
const (
	Allowed    Kind = "allowed"
	Unreadable Kind = "unreadable"
	Ambiguous  Kind = "ambiguous"
	Misspelt   Kind = "spelling"
	Over       Kind = "over"
	NoPass     Kind = "pass"
	WrongTurn  Kind = "turn"
	NoPiece    Kind = "no_piece"
	EmptyHand  Kind = "hand"
	NoLine     Kind = "no_line"
	Direction  Kind = "direction"
	Distance   Kind = "distance"
	Blocked    Kind = "blocked"
	Occupied   Kind = "occupied"
	NoTarget   Kind = "no_target"
	Zone       Kind = "zone"
	Condition  Kind = "condition"
	Must       Kind = "must"
	Longest    Kind = "longest"
	Unfinished Kind = "unfinished"
	Forbidden  Kind = "forbidden"
	NoRule     Kind = "no_rule"
)

// Answer is what the rules say of a typed move.
type Answer struct {
	// Move is a legal move's spelling, or else the typed text: in quotes, if it
	// cannot be read.
	Move string
	Kind Kind
	// Reason is a clause, such as "the fox must capture (line 14): d4xd2".
	Reason string
	// Lines are those that decide the matter, the chief one first.
	Lines []*core.Source
	// Instead is the legal moves that the reason offers.
	Instead []string
}

// String returns the answer as one sentence.
func (a Answer) String() string {
	switch a.Kind {
	case Allowed:
		return a.Move + " is allowed " + a.Reason
	case Ambiguous:
		return a.Move + " " + a.Reason
	}
	return a.Move + " is not allowed: " + a.Reason
}

// explainer explains one typed move in one position.
type explainer struct {
	notation.Options
	words *wording.Describer
	// pattern is the typed move, if it can be read.
	pattern notation.Pattern
	// needsLabels has only the attempts with the typed labels fit.
	needsLabels bool
}

// Explain answers for a move that is typed in a position with some result, and that may
// mean the options with some indexes.
func Explain(options notation.Options, result engine.Result, typed string, matches []int) Answer {
	prog := options.Program
	compact := notation.Compact(prog, typed)
	pattern, unreadable := notation.ReadPattern(prog.Board, typed)
	if bare := notation.Unmarked(prog, compact); unreadable != nil && bare != compact {
		pattern, unreadable = notation.ReadPattern(prog.Board, bare)
	}
	written, isWritten := notation.ReadWritten(prog, options.Position.Turn, compact)
	e := &explainer{Options: options, words: wording.NewDescriber(prog, options.Position.Turn), pattern: pattern}
	move := pattern.Text
	switch {
	case notation.IsPass(typed):
		move = notation.Pass
	case unreadable != nil && isWritten:
		move = notation.Clip(compact, maxExcerpt)
	case unreadable != nil:
		move = notation.Quote(typed)
	}

	var answer Answer
	if isWritten && matches == nil && !result.Over {
		answer, isWritten = e.written(written, unreadable == nil)
	}
	switch {
	case result.Over:
		answer = e.over(result)
	case len(matches) == 1:
		answer, move = e.allowed(&e.Moves[matches[0]]), e.Texts[matches[0]]
	case len(matches) > 1:
		answer = e.ambiguous(matches)
	case isWritten:
	case notation.IsPass(typed):
		answer = e.noPass()
	case errors.Is(unreadable, notation.ErrNoMove):
		answer, move = e.noMove(compact, move)
	case unreadable != nil:
		answer = Answer{Kind: Unreadable, Reason: unreadable.Error()}
	default:
		answer = e.refusal()
	}
	answer.Move = move
	return answer
}

// noMove explains a text without cells, and returns it as it is or else in quotes.
func (e *explainer) noMove(text, quoted string) (Answer, string) {
	if answer, ok := e.cellless(text); ok {
		return answer, text
	}
	return Answer{Kind: Unreadable, Reason: fmt.Sprintf("%v; moves are written like %s", notation.ErrNoMove, e.Texts[0])}, quoted
}

func (e *explainer) ambiguous(matches []int) Answer {
	answer := Answer{Kind: Ambiguous}
	for _, i := range matches {
		answer.Instead = append(answer.Instead, e.Texts[i])
	}
	answer.Reason = "could mean " + notation.List(answer.Instead, "or")
	return answer
}

// refusal explains a move that can be read and is not legal. What the rules
// would give but for a ban or a priority comes before what they would not.
func (e *explainer) refusal() Answer {
	for _, explain := range []func() (Answer, bool){e.nearlyLegal, e.overruled, e.misfit, e.namedDrop, e.nearestViolation} {
		if answer, ok := explain(); ok {
			return answer
		}
	}
	return e.fallback()
}

// nearestRefusal explains a move by the attempts that fit it, if any does.
func (e *explainer) nearestRefusal() (Answer, bool) {
	if answer, ok := e.overruled(); ok {
		return answer, true
	}
	return e.nearestViolation()
}

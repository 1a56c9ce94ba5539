package referee

import (
	"errors"
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/internal/reason"
)

// The errors that package interp exports, and documents.
var (
	ErrOver          = errors.New("the game is over")
	ErrIllegalMove   = errors.New("the move is not legal")
	ErrAmbiguousMove = errors.New("the text could mean several moves")
	ErrBadPosition   = errors.New("the position cannot be read")
)

// ErrForeignMove refuses a move that was listed for another position.
var ErrForeignMove error = classified{ErrIllegalMove, errors.New("the move does not belong to this position")}

var errDisagree = errors.New("the walker and the kernels disagree on this position, which is a fault in roka")

// classified is an error that also matches a sentinel, whose text it does not repeat.
type classified struct {
	sentinel error
	error
}

// Errorf is fmt.Errorf for an error that also matches a sentinel.
func Errorf(sentinel error, format string, args ...any) error {
	return classified{sentinel, fmt.Errorf(format, args...)}
}

func (c classified) Unwrap() []error { return []error{c.sentinel, c.error} }

// illegalMove is a typed move that is no one legal move. Its reason costs a search,
// which is put off until someone reads it.
type illegalMove struct {
	options notation.Options
	result  engine.Result
	typed   string
	// matches are the indexes of the options that the text may mean.
	matches []int
}

func (e *illegalMove) answer() reason.Answer {
	if o := e.options; e.matches == nil && o.IsRoll() {
		return reason.Answer{
			Move: notation.Quote(e.typed), Kind: reason.NoRule, Lines: []*core.Source{o.Moves[0].Line.Source},
			Reason: fmt.Sprintf("%s must roll, and the dice can give %s", o.Program.Players[o.Position.Turn].Name, notation.ListRolls(o.Texts)),
		}
	}
	if e.matches == nil && !e.result.Over && notation.IsShapeMove(e.options.Program, e.typed) {
		return reason.Answer{Move: notation.Quote(e.typed), Kind: reason.NoRule, Reason: "no legal move lays a piece on just those cells, and ends as this does"}
	}
	return reason.Explain(e.options, e.result, e.typed, e.matches)
}

func (e *illegalMove) Error() string { return e.answer().String() }

func (e *illegalMove) Unwrap() error {
	switch {
	case e.result.Over:
		return ErrOver
	case len(e.matches) > 1:
		return ErrAmbiguousMove
	}
	return ErrIllegalMove
}

// Meanings returns the spellings of the moves that an [ErrAmbiguousMove] is about.
func Meanings(err error) (texts []string) {
	if e, ok := errors.AsType[*illegalMove](err); ok {
		for _, i := range e.matches {
			texts = append(texts, e.options.Texts[i])
		}
	}
	return texts
}

package referee

import (
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/internal/reason"
)

// refusal is a typed move that is not legal. Its reason costs a search, which is
// put off until someone reads it.
type refusal struct {
	options notation.Options
	result  engine.Result
	typed   string
}

func (r *refusal) Error() string { return reason.Explain(r.options, r.result, r.typed).String() }

// Is makes a move in a finished game an [ErrOver].
func (r *refusal) Is(target error) bool { return r.result.Over && target == ErrOver }

// Explain says why a typed move is allowed, or why it is not.
func (s *State) Explain(typed string) (reason.Answer, error) {
	options, err := s.Options()
	if err != nil {
		return reason.Answer{}, err
	}
	return reason.Explain(options, s.machine.Result(), typed), nil
}

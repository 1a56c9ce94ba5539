package interp

import "github.com/roka-games/roka/interp/internal/reason"

// Explanation is what the rules say of a typed move.
type Explanation struct {
	// Move is a legal move's spelling, or else the typed text: in quotes, if it
	// cannot be read.
	Move    string
	Allowed bool
	// Kind is one word for programs, such as "allowed", "blocked" or "must".
	// More kinds may be added.
	Kind string
	// Text is the whole answer in a sentence, and Reason its part after the
	// verdict. For a move that is not allowed, Text is [State.ParseMove]'s error.
	Text, Reason string
	// Lines are the lines of the ruleset that decide it, the chief one first.
	Lines []RuleLine
	// Instead is the legal moves that the reason offers, if any.
	Instead []string
}

// RuleLine is a place in a ruleset, with what is written there.
type RuleLine struct {
	File         string
	Line, Column int
	Text         string
}

// Why says which line of the ruleset allows a move, or what forbids it. The error
// is a [*RuleError] if the moves of the position cannot be listed.
func (s *State) Why(move string) (Explanation, error) {
	answer, err := s.inner().Explain(move)
	if err != nil {
		return Explanation{}, err
	}
	e := Explanation{
		Move: answer.Move, Allowed: answer.Kind == reason.Allowed, Kind: string(answer.Kind),
		Text: answer.String(), Reason: answer.Reason, Instead: answer.Instead,
	}
	for _, source := range answer.Lines {
		e.Lines = append(e.Lines, RuleLine{source.File, source.Line, source.Column, source.Text})
	}
	return e, nil
}

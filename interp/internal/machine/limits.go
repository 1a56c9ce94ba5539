package machine

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
)

// Limits on one position. They turn a runaway rule into an error.
const (
	// MaxMoves is about a hundred times what Amazons, among the widest of
	// well-known games, starts with.
	MaxMoves = 200_000
	// MaxDepth bounds the actions of one move, and with them the stack. It
	// leaves room for a chain over every cell of the largest board.
	MaxDepth = 20_000
	// MaxEffort bounds the actions tried, to about a second's work.
	MaxEffort = 5_000_000
)

// RuleError says that a rule went past a limit during play.
type RuleError struct {
	// File, Line and Column are the place of the rule in a piece's block.
	File         string
	Line, Column int
	Message      string
}

func (e *RuleError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// Endless blames a rule for a move that never ends.
func Endless(rule *core.Source) error {
	return blame(rule, "can go on for ever, or for more than %d actions", MaxDepth)
}

// TooMany blames a rule for going past MaxMoves.
func TooMany(rule *core.Source) error {
	return blame(rule, "gives more than %d moves in one position", MaxMoves)
}

// TooHard blames a rule for going past MaxEffort.
func TooHard(rule *core.Source) error {
	return blame(rule, "needs more than %d actions to find the moves of one position", MaxEffort)
}

func blame(rule *core.Source, format string, limit int) error {
	at := rule.Outermost()
	message := fmt.Sprintf("the rule %q %s", at.Text, fmt.Sprintf(format, limit))
	return &RuleError{File: at.File, Line: at.Line, Column: at.Column, Message: message}
}

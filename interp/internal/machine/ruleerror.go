// Package machine declares the error of an engine.Machine. The public
// interp.RuleError is an alias of it, so its import path is part of the released API.
package machine

import "fmt"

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

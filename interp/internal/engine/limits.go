package engine

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/machine"
)

// Limits on one position. They turn a runaway rule into an error.
const (
	// MaxMoves is about a hundred times what Amazons, among the widest of
	// well-known games, starts with.
	MaxMoves = 200_000
	// MaxDepth bounds the actions of one move, and with them the stack. It
	// leaves room for a chain over every cell of the largest board.
	MaxDepth = 20_000
	// MaxEffort bounds the actions tried, to about a second's work. An action
	// counts as several where it works on a large position or many cells.
	MaxEffort = 5_000_000
	// MaxMemory bounds the bytes of the positions that are kept at once: those
	// within one move, or those after each of a position's moves.
	MaxMemory = 512 << 20
)

// ActionCost returns how many actions each one counts as, for the positions that it copies.
func ActionCost(prog *core.Program) int {
	const bytesPerAction = 1024
	return 1 + prog.Start.Size()/bytesPerAction
}

// Depth returns MaxDepth, or less if that many positions would not fit in MaxMemory.
func Depth(prog *core.Program) int { return min(MaxDepth, MaxMemory/max(1, prog.Start.Size())) }

// Endless blames a rule for a move that never ends.
func Endless(rule *core.Source, depth int) error {
	return blame(rule, "can go on for ever, or for more than the limit of %d actions", depth)
}

// TooMany blames a rule for going past MaxMoves.
func TooMany(rule *core.Source) error {
	return blame(rule, "gives more than %d moves in one position, which is the limit", MaxMoves)
}

// TooLarge blames a rule for going past MaxMemory.
func TooLarge(rule *core.Source) error {
	return blame(rule, "gives moves that take more than %d MiB in one position, which is the limit", MaxMemory>>20)
}

// TooHigh blames a rule for going past core.MaxStack.
func TooHigh(rule *core.Source) error {
	return blame(rule, "makes a stack of more than %d pieces, which is the limit", core.MaxStack)
}

// OverBudget blames a rule for going past MaxEffort.
func OverBudget(rule *core.Source) error {
	return blame(rule, "needs more than %d actions to find the moves of one position, which is the limit", MaxEffort)
}

func blame(rule *core.Source, format string, limit int) error {
	at := rule.Outermost()
	message := fmt.Sprintf("the rule %q %s", at.Text, fmt.Sprintf(format, limit))
	return &machine.RuleError{File: at.File, Line: at.Line, Column: at.Column, Message: message}
}

package engine

import "github.com/roka-games/roka/internal/core"

// Kernel names a way of finding the moves of a rule.
type Kernel string

// The kernels, from the fastest.
const (
	Drop    Kernel = "drop"
	Shift   Kernel = "shift"
	Table   Kernel = "table"
	Ray     Kernel = "ray"
	Counted Kernel = "counted ray"
	Flood   Kernel = "flood"
	Search  Kernel = "search"
	Walker  Kernel = "walker"
)

// Assignment says which kernel runs a rule. A program that is left to the Walker has
// just one, for the rule that is too large or that the kernels do not support.
type Assignment struct {
	Rule   *core.Source
	Kernel Kernel
}

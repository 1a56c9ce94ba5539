package core

import "github.com/roka-games/roka/internal/diag"

// Unit is a compilation unit: what a front end makes of a text, and what a public
// ruleset holds.
type Unit struct {
	Program    *Program
	SourceInfo SourceInfo
}

// SourceInfo is what a front end knows about the text of a program. It does not
// affect play, and any part may be missing.
type SourceInfo struct {
	// Warnings finds the warnings about the text. Callers must not change them.
	Warnings func() diag.List
	// Excerpt returns a line of one of the files, counted from one.
	Excerpt func(file string, line int) string
	// Start is the beginning of the ruleset, for what is said of the whole game.
	Start *Source
	// Players holds where each player is declared.
	Players []*Source
	// DeadRules finds the lines and goals that are not in the program, since with
	// these settings they can never apply.
	DeadRules func() []*Source
	// CompileQuery compiles a condition that is written with the text's names.
	CompileQuery QueryCompiler
}

// Quote returns the line that holds a place, or "" if it is not known.
func (s SourceInfo) Quote(file string, line int) string {
	if s.Excerpt == nil {
		return ""
	}
	return s.Excerpt(file, line)
}

// Query is a condition that is no part of a program but uses its names, such as the
// one that `solve --find` looks for.
type Query struct {
	// Conds are what it means to each of the players to whom it means anything.
	Conds []Cond
	// Board is the program's, with any leaps that only the condition uses.
	Board *Board
}

// QueryCompiler compiles a condition for some players. If it means nothing to any
// of them, the error says why.
type QueryCompiler func(text string, players []PlayerID) (Query, error)

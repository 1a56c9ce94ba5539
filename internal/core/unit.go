package core

// Unit is what a front end makes of a text, and what a public ruleset holds.
type Unit struct {
	Program    *Program
	SourceInfo SourceInfo
}

// SourceInfo are what a front end knows about the text of a program, for telling
// its author. They do not affect play, and any may be missing.
type SourceInfo struct {
	// Warnings finds what is doubtful in the text.
	Warnings func() []Warning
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

// Warning is something that a ruleset's author is unlikely to have meant.
type Warning struct {
	Place         *Source
	Message, Hint string
}

// Quote returns the line that holds a place, or "" if it is not known.
func (r SourceInfo) Quote(file string, line int) string {
	if r.Excerpt == nil {
		return ""
	}
	return r.Excerpt(file, line)
}

// Query is a condition that is no part of a program, but has its names.
type Query struct {
	// Conds are what it means to each of the players to whom it means anything.
	Conds []Cond
	// Board is the program's, with any leaps that only the condition uses.
	Board *Board
}

// QueryCompiler compiles a condition for some players. If it means nothing to any
// of them, the error says why.
type QueryCompiler func(text string, players []PlayerID) (Query, error)

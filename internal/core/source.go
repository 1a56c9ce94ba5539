package core

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/diag"
)

// PreludeFile is the File of the places in the prelude.
const PreludeFile = "prelude.roka"

// Source is the place where an operation was written, with the rule calls
// that led to it.
type Source struct {
	File string
	// Line and Column count from one. Column counts characters.
	Line, Column int
	// Text is what was written there, on one line and without comments.
	Text string
	// Rule names the rule whose body holds this place, and Caller is the call
	// to it. Both are zero outside rules.
	Rule   string
	Caller *Source
	// Caption is what the author calls the rule that this place calls, if anything.
	Caption string
	// Prompt is what the author asks of a player who is to do this, if anything.
	Prompt string
	// Merged is set where one line does the work of several that were written,
	// which differ only in their directions.
	Merged []Merged
}

// Merged is one of the written lines that a line stands for.
type Merged struct {
	// Dirs are the directions that it takes first, each differing from the last.
	Dirs   []Dir
	Source *Source
}

// ForDirs returns the written line that gives a move with some directions.
func (s *Source) ForDirs(dirs []Dir) *Source {
	dirs = slices.Compact(slices.Clone(dirs))
	best := Merged{Source: s}
	for _, m := range s.Merged {
		if n := len(m.Dirs); n > len(best.Dirs) && n <= len(dirs) && slices.Equal(m.Dirs, dirs[:n]) {
			best = m
		}
	}
	return best.Source
}

// Outermost returns the first call of the chain: the place in a piece's block.
func (s *Source) Outermost() *Source {
	for s.Caller != nil {
		s = s.Caller
	}
	return s
}

// Authored returns the last call of the chain that the ruleset's author wrote,
// or the first if the whole chain is the prelude's.
func (s *Source) Authored() *Source {
	for s.File == PreludeFile && s.Caller != nil {
		s = s.Caller
	}
	return s
}

// Captioned returns the nearest call of a rule with a caption, among this place and the
// calls that led to it, or nil.
func (s *Source) Captioned() *Source {
	for s != nil && s.Caption == "" {
		s = s.Caller
	}
	return s
}

// Pos returns the place as a diagnostic's position.
func (s *Source) Pos() diag.Pos { return diag.Pos{Filename: s.File, Line: s.Line, Column: s.Column} }

// Calls returns the calls that led to the place, the innermost first.
func (s *Source) Calls() (calls []diag.Call) {
	for ; s.Caller != nil; s = s.Caller {
		calls = append(calls, diag.Call{Name: s.Rule, Pos: s.Caller.Pos()})
	}
	return calls
}

// String returns the place as file:line:column.
func (s *Source) String() string {
	return fmt.Sprintf("%s:%d:%d", s.File, s.Line, s.Column)
}

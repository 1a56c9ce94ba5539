package lang

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/printable"
)

// Ruleset is a game's rules, read and checked. It never changes, and may be
// shared between goroutines.
type Ruleset struct{ rulesetHandle }

type rulesetHandle = opaque.Handle[*core.Unit]

func (rs *Ruleset) program() *core.Program { return opaque.Unwrap(rs).Program }

// Title returns the name of the game as its author wrote it.
func (rs *Ruleset) Title() string { return rs.program().Title }

// About returns the author's description of the game, which may be empty.
func (rs *Ruleset) About() string { return rs.program().About }

// Warnings returns what is doubtful in the ruleset's text but did not stop it
// from loading. A compiled game has further warnings, about its start.
func (rs *Ruleset) Warnings() Diagnostics {
	remarks := opaque.Unwrap(rs).SourceInfo
	if remarks.Warnings == nil {
		return nil
	}
	var all Diagnostics
	for _, w := range remarks.Warnings() {
		at := w.Place
		all = append(all, Diagnostic{
			File: at.File, Line: at.Line, Column: at.Column, Severity: Warning, Via: callOf(at),
			Message: printable.Line(w.Message), Hint: printable.Line(w.Hint), Excerpt: printable.Line(remarks.Quote(at.File, at.Line)),
		})
	}
	return all
}

// callOf returns the call that led to a place, or nil.
func callOf(at *core.Source) *Call {
	caller := at.Caller
	if caller == nil {
		return nil
	}
	return &Call{Name: at.Rule, File: caller.File, Line: caller.Line, Column: caller.Column, Via: callOf(caller)}
}

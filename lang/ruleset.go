package lang

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/opaque"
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
	warnings := opaque.Unwrap(rs).SourceInfo.Warnings
	if warnings == nil {
		return nil
	}
	return diag.Export[Diagnostics](warnings())
}

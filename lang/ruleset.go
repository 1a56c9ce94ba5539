package lang

import (
	"slices"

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

// Notes returns what the author chose, rebuilt or simplified, which may be empty.
func (rs *Ruleset) Notes() string { return rs.program().Notes }

// Family returns the group that the game is listed in, which may be empty. A variant
// is in its parent's unless it names another.
func (rs *Ruleset) Family() string { return rs.program().Family }

// OtherNames returns what else the game is called. A variant inherits none.
func (rs *Ruleset) OtherNames() []string { return slices.Clone(rs.program().OtherNames) }

// ForBeginners reports whether the author calls this a good first game. A variant
// does not inherit that.
func (rs *Ruleset) ForBeginners() bool { return rs.program().ForBeginners }

// Parent returns the name of the ruleset that this one extends, as it was
// written. It is empty if there is none.
func (rs *Ruleset) Parent() string { return rs.program().Parent }

// Warnings returns what is doubtful in the ruleset's text but did not stop it
// from loading. A compiled game has further warnings, about its start.
func (rs *Ruleset) Warnings() Diagnostics {
	warnings := opaque.Unwrap(rs).SourceInfo.Warnings
	if warnings == nil {
		return nil
	}
	return diag.Export[Diagnostics](warnings())
}

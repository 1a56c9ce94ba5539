package lang

import "github.com/roka-games/roka/internal/core"

// Ruleset is a game's rules, read and checked. It never changes, and may be
// shared between goroutines.
type Ruleset core.Sealed

func (rs *Ruleset) program() *core.Program { return (*core.Sealed)(rs).Program() }

// Title returns the name of the game as its author wrote it.
func (rs *Ruleset) Title() string { return rs.program().Title }

// About returns the author's description of the game, which may be empty.
func (rs *Ruleset) About() string { return rs.program().About }

// Warnings returns what is doubtful in the ruleset but did not stop it from
// loading. No check gives a warning at present.
func (rs *Ruleset) Warnings() Diagnostics { return nil }

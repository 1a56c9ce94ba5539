package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// usage is what the checker has seen of how a ruleset's parts are used.
type usage struct {
	// used holds the definitions, rules and parameters whose names were looked up.
	used map[syntax.Statement]bool
	// mentioned holds the names that stood for a thing itself, and not its value.
	mentioned map[string]bool
	fates     map[diag.Pos]*fate
}

func newUsage() usage {
	return usage{make(map[syntax.Statement]bool), make(map[string]bool), make(map[diag.Pos]*fate)}
}

// fate is what became of a line or a goal, for all the players that have it.
type fate struct {
	source *core.Source
	// kept says that it can apply, and variable that settings have a say in that.
	kept, variable bool
}

func (u usage) read(arg *argument) {
	arg.used, u.used[arg.param] = true, true
}

func (u usage) noteFate(source *core.Source, kept, variable bool) {
	source = source.Authored()
	at := source.Pos()
	if u.fates[at] == nil {
		u.fates[at] = &fate{source: source}
	}
	f := u.fates[at]
	f.kept, f.variable = f.kept || kept, f.variable || variable || source.Caller != nil
}

// noting returns a word that records the uses of the statement that declares it.
func (w word) noting(statement syntax.Statement) word {
	compile := w.compile
	w.compile = func(u use) value {
		u.used[statement] = true
		return compile(u)
	}
	return w
}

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
	// referenced holds the names that stood for a thing itself, and not its value.
	referenced map[string]bool
	liveness   map[diag.Pos]*liveness
}

// liveness says whether a line or a goal can apply, for any player that has it.
type liveness struct {
	source *core.Source
	// configurable says that a setting or a caller has a say in whether it is live.
	live, configurable bool
}

func (u usage) read(arg *argument) {
	arg.used, u.used[arg.param] = true, true
}

func (u usage) noteLiveness(source *core.Source, live, configurable bool) {
	source = source.Authored()
	at := source.Pos()
	if u.liveness[at] == nil {
		u.liveness[at] = &liveness{source: source}
	}
	l := u.liveness[at]
	l.live, l.configurable = l.live || live, l.configurable || configurable || source.Caller != nil
}

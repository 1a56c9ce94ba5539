package lang

import (
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// queryCompiler returns a function that compiles conditions with the names of
// the ruleset that has been loaded. Its errors are [Diagnostics].
func (l *loader) queryCompiler(in check.Input) core.QueryCompiler {
	return func(text string, players []core.PlayerID) (core.Query, error) {
		// A loader of its own lets goroutines share the ruleset.
		own := &loader{file: syntax.QueryFile, sources: slices.Clone(l.sources), spellings: maps.Clone(l.spellings)}
		question := own.query(in, text, players)
		if len(own.diags) > 0 {
			return core.Query{}, own.diagnostics()
		}
		return question, nil
	}
}

func (l *loader) query(in check.Input, text string, players []core.PlayerID) core.Query {
	e := syntax.ParseQuery(text, &l.sources, l.spellings, &l.diags)
	if e == nil {
		return core.Query{}
	}
	in.Sources = l.sources
	return check.Query(in, e, players, &l.diags)
}

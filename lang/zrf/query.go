package zrf

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/internal/check"
)

// queryCompiler returns a function that compiles conditions in roka's language,
// with the names of a game. Its errors are [lang.Diagnostics].
func queryCompiler(program *core.Program) core.QueryCompiler {
	return func(text string, players []core.PlayerID) (core.Query, error) {
		query, diags := check.ForeignQuery(program, text, players)
		if len(diags) > 0 {
			return core.Query{}, diag.Export[lang.Diagnostics](diags)
		}
		return query, nil
	}
}

package zrf

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/suggest"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// maxCalls is how many of the macro calls that led to an error are reported:
// the innermost ones and the outermost.
const maxCalls = 12

// export returns errors in the order of the text.
func export(errors diag.List) lang.Diagnostics {
	for _, d := range errors {
		if len(d.Calls) > maxCalls {
			d.Calls = slices.Delete(d.Calls, maxCalls-1, len(d.Calls)-1)
		}
	}
	slices.SortStableFunc(errors, func(a, b *diag.Diagnostic) int { return diag.Compare(a.Pos, b.Pos) })
	return diag.Export[lang.Diagnostics](errors)
}

func (f *File) noVariant(wanted string) lang.Diagnostics {
	titles := xslices.Map(f.variants, func(v *model.Variant) string { return v.Title })
	d := lang.Diagnostic{File: f.name, Message: fmt.Sprintf("there is no variant %q", wanted)}
	switch nearest, ok := suggest.Nearest(wanted, titles); {
	case ok:
		d.Hint = fmt.Sprintf("did you mean %q?", nearest)
	case len(titles) == 1:
		d.Hint = fmt.Sprintf("the file has only one, %q", titles[0])
	default:
		d.Hint = fmt.Sprintf("give a title, or a number from 1 to %d", len(titles))
	}
	return lang.Diagnostics{d}
}

// sourceInfo returns what may later be told to the author of a game that loads.
func (f *File) sourceInfo(game *model.Game, program *core.Program, warnings diag.List) core.SourceInfo {
	info := core.SourceInfo{
		Warnings: func() diag.List { return warnings },
		Excerpt:  f.doc.Line, Start: game.Node.Source(), CompileQuery: queryCompiler(program),
	}
	for _, player := range game.Players {
		info.Players = append(info.Players, player.Node.Source())
	}
	return info
}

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

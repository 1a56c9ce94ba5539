package zrf

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/suggest"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// maxCalls is how many of the macro calls that led to an error are reported.
const maxCalls = 12

// diagnostics returns the errors in the order of the text.
func (f *File) diagnostics(problems *sexp.Problems) lang.Diagnostics {
	var all lang.Diagnostics
	for _, p := range problems.Errors {
		at := p.At.Source()
		all = append(all, lang.Diagnostic{
			File: at.File, Line: at.Line, Column: at.Column, Via: callsTo(at),
			Message: printable.Line(p.Message), Hint: printable.Line(p.Hint), Excerpt: printable.Line(p.At.Excerpt()),
		})
	}
	slices.SortStableFunc(all, func(a, b lang.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
	return all
}

// callsTo returns the macro calls that led to a place. Of a long chain it keeps
// the innermost calls and the outermost.
func callsTo(at *core.Source) *lang.Call {
	var first *lang.Call
	next := &first
	for count := 1; at.Caller != nil; at, count = at.Caller, count+1 {
		if caller := at.Caller; count < maxCalls || caller.Caller == nil {
			*next = &lang.Call{Name: at.Rule, File: caller.File, Line: caller.Line, Column: caller.Column}
			next = &(*next).Via
		}
	}
	return first
}

func (f *File) noVariant(wanted string) lang.Diagnostics {
	var titles []string
	for _, v := range f.variants {
		titles = append(titles, v.Title)
	}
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

// remarks returns what may later be told to the author of a game that loads.
func (f *File) remarks(game *model.Game, program *core.Program, doubts []*sexp.Problem) core.SourceInfo {
	var warnings []core.Warning
	for _, p := range doubts {
		warnings = append(warnings, core.Warning{Place: p.At.Source(), Message: p.Message, Hint: p.Hint})
	}
	r := core.SourceInfo{
		Warnings: func() []core.Warning { return warnings },
		Excerpt:  f.doc.Line, Start: game.Node.Source(), CompileQuery: questionReader(program),
	}
	for _, player := range game.Players {
		r.Players = append(r.Players, player.Node.Source())
	}
	return r
}

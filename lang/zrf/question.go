package zrf

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/problem"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// questionReader returns a function that compiles conditions in roka's language,
// with the names of a game. Its errors are [lang.Diagnostics].
func questionReader(program *core.Program) core.QueryCompiler {
	return func(text string, players []core.PlayerID) (question core.Query, _ error) {
		var sources syntax.Sources
		var problems problem.List
		words := syntax.Spellings{}
		if e := syntax.ParseQuery(text, &sources, words, &problems); e != nil {
			question = check.ForeignQuery(program, sources, words, e, players, &problems)
		}
		if len(problems) > 0 {
			return core.Query{}, mistakesIn(sources, problems)
		}
		return question, nil
	}
}

// mistakesIn returns the diagnostics of a question.
func mistakesIn(sources syntax.Sources, problems problem.List) (all lang.Diagnostics) {
	for _, p := range problems {
		d := lang.Diagnostic{File: syntax.QueryFile, Message: printable.Line(p.Message), Hint: printable.Line(p.Hint)}
		if p.Pos.Line > 0 {
			d.Line, d.Column, d.Excerpt = p.Pos.Line, p.Pos.Column, printable.Line(sources.At(p.Pos).Line(p.Pos.Line))
		}
		all = append(all, d)
	}
	return all
}

package lang

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// failure returns the diagnostics of a ruleset that has errors, each at the line
// to change. The input is zero if reading stopped short of the checker.
func (l *loader) failure(in check.Input) Diagnostics {
	if in.Merged == nil {
		return l.diagnostics()
	}
	checked := slices.DeleteFunc(l.diags[l.syntaxErrors:], func(d *diag.Diagnostic) bool { return !d.Missing && in.Recovery.Guessed(d.Pos) })
	l.diags = l.diags[:l.syntaxErrors+len(checked)]
	l.blameVariants(checked)
	l.diags.Add(slices.DeleteFunc(in.Merged.MissedOverrides(), func(d *diag.Diagnostic) bool { return in.Recovery.Guessed(d.Pos) })...)
	return l.diagnostics()
}

// diagnostics returns what has been reported, in the order of the text.
func (l *loader) diagnostics() Diagnostics {
	l.sort(l.diags)
	for _, d := range l.diags {
		if s, ok := l.settingSources[l.sources.At(d.Pos)]; ok {
			d.Pos, d.Message = diag.Pos{}, fmt.Sprintf("in the setting %s=%s: %s", s.name, s.value, d.Message)
		}
	}
	l.sources.AddExcerpts(l.diags, l.file)
	return diag.Export[Diagnostics](l.diags)
}

func (l *loader) sort(diags diag.List) {
	slices.SortStableFunc(diags, func(a, b *diag.Diagnostic) int {
		return cmp.Or(l.sources.At(a.Pos).Start().Offset-l.sources.At(b.Pos).Start().Offset, a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
}

// sourceInfo returns what can be said of a ruleset that has loaded. Looking for
// warnings is put off until they are asked for, which most commands never do.
func (l *loader) sourceInfo(in check.Input) core.SourceInfo {
	lint := sync.OnceValues(func() (diag.List, []*core.Source) {
		warnings, dead := check.Lint(in)
		warnings.Add(l.hiddenParentErrors()...)
		warnings = append(warnings, l.readingWarnings...)
		l.sort(warnings)
		for _, d := range warnings {
			d.Excerpt = l.excerpt(d.Pos.Filename, d.Pos.Line)
		}
		return warnings, dead
	})
	info := core.SourceInfo{
		Start: sourceAt(in.Merged.Start), Excerpt: l.excerpt, CompileQuery: l.queryCompiler(in),
		Warnings:  func() diag.List { warnings, _ := lint(); return warnings },
		DeadRules: func() []*core.Source { _, dead := lint(); return dead },
	}
	for _, p := range in.Merged.Players {
		info.Players = append(info.Players, sourceAt(p.LastDecl.Pos))
	}
	return info
}

func sourceAt(pos syntax.Pos) *core.Source {
	return &core.Source{File: pos.Filename, Line: pos.Line, Column: pos.Column}
}

func (l *loader) excerpt(file string, line int) string {
	if i := slices.IndexFunc(l.sources, func(s *syntax.Source) bool { return s.Name == file }); i >= 0 {
		return l.sources[i].Line(line)
	}
	return ""
}

// queryCompiler returns a function that compiles conditions with the names of
// the ruleset that has been loaded. Its errors are [Diagnostics].
func (l *loader) queryCompiler(in check.Input) core.QueryCompiler {
	return func(text string, players []core.PlayerID) (core.Query, error) {
		// A loader of its own lets goroutines share the ruleset.
		own := &loader{file: syntax.QueryFile, sources: slices.Clone(l.sources), spellings: maps.Clone(l.spellings)}
		var query core.Query
		if e := syntax.ParseQuery(text, &own.sources, own.spellings, &own.diags); e != nil {
			extended := in
			extended.Sources = own.sources
			query = check.Query(extended, e, players, &own.diags)
		}
		if len(own.diags) > 0 {
			return core.Query{}, own.diagnostics()
		}
		return query, nil
	}
}

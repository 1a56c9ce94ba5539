package lang

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/problem"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// refusal returns the diagnostics of a ruleset that has mistakes, each at the line
// to change. The input is zero if reading stopped short of the checker.
func (l *loader) refusal(in check.Input) Diagnostics {
	if in.Outline == nil {
		return l.diagnostics()
	}
	checked := slices.DeleteFunc(l.problems[l.parsed:], func(p *problem.Problem) bool { return !p.Missing && in.Gaps.Guessed(p.Pos) })
	l.problems = l.problems[:l.parsed+len(checked)]
	l.blameHeirs(checked)
	for _, doubt := range in.Outline.Misses() {
		if doubt.Mild = true; !in.Gaps.Guessed(doubt.Pos) {
			l.problems.Add(doubt)
		}
	}
	return l.diagnostics()
}

// lineOf is a line of a source.
type lineOf struct {
	source *syntax.Source
	line   int
}

// diagnostics returns the problems in the order of the text.
func (l *loader) diagnostics() Diagnostics {
	l.sort(l.problems)
	all := make(Diagnostics, len(l.problems))
	// One line may be as long as the file and hold every mistake, so it is quoted once.
	var quoted lineOf
	var excerpt string
	for i, p := range l.problems {
		d := Diagnostic{File: l.file, Message: printable.Line(p.Message), Hint: printable.Line(p.Hint)}
		if p.Mild {
			d.Severity = Warning
		}
		source := l.sources.At(p.Pos)
		if s, ok := l.given[source]; ok {
			d.Message = printable.Line(fmt.Sprintf("in the setting %s=%s: %s", s.name, s.value, p.Message))
		} else if p.Pos.Line > 0 {
			if at := (lineOf{source, p.Pos.Line}); at != quoted {
				quoted, excerpt = at, printable.Line(source.Line(at.line))
			}
			d.File, d.Line, d.Column, d.Excerpt = source.Name, p.Pos.Line, p.Pos.Column, excerpt
		}
		all[i] = d
	}
	return all
}

func (l *loader) sort(problems problem.List) {
	slices.SortStableFunc(problems, func(a, b *problem.Problem) int {
		return cmp.Or(l.sources.At(a.Pos).Start().Offset-l.sources.At(b.Pos).Start().Offset, a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
}

// remarks returns what can be said of a ruleset that has loaded. Looking for
// warnings is put off until they are asked for, which most commands never do.
func (l *loader) remarks(in check.Input) core.SourceInfo {
	review := sync.OnceValue(func() check.Review {
		review := check.Examine(in)
		review.Doubts.Add(l.inheritedMistakes()...)
		l.sort(review.Doubts)
		return review
	})
	remarks := core.SourceInfo{
		Start: placeOf(in.Outline.Start), Excerpt: l.excerpt, CompileQuery: l.questionReader(in),
		DeadRules: func() []*core.Source { return review().Idle },
		Warnings: func() (all []core.Warning) {
			for _, doubt := range review().Doubts {
				all = append(all, core.Warning{Place: placeOf(doubt.Pos), Message: doubt.Message, Hint: doubt.Hint})
			}
			return all
		},
	}
	for _, p := range in.Outline.Players {
		remarks.Players = append(remarks.Players, placeOf(p.Restated.Pos))
	}
	return remarks
}

func placeOf(pos syntax.Pos) *core.Source {
	return &core.Source{File: pos.Filename, Line: pos.Line, Column: pos.Column}
}

func (l *loader) excerpt(file string, line int) string {
	if i := slices.IndexFunc(l.sources, func(s *syntax.Source) bool { return s.Name == file }); i >= 0 {
		return l.sources[i].Line(line)
	}
	return ""
}

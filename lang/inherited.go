package lang

import (
	"fmt"
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// A variant and its parents are checked as one, which hides who made a mistake.
// That is found by checking them again with something left out.

// maxRechecking bounds that work, in parts compiled and bytes parsed. It is enough
// to try some twenty statements of a variant of chess.
const maxRechecking = 300_000

// rechecker checks a ruleset's files again and again, within a budget.
type rechecker struct {
	*loader
	work int
}

// copy returns a loader that has parsed the same files afresh, since merging
// changes their trees. It returns nil once the budget is spent.
func (r *rechecker) copy() *loader {
	for _, file := range r.files {
		r.work += len(file.Source.Text)
	}
	if r.work > maxRechecking {
		return nil
	}
	again := &loader{file: r.file, sources: slices.Clone(r.sources), words: maps.Clone(r.words), given: make(map[*syntax.Source]setting)}
	for _, file := range r.files {
		again.files = append(again.files, syntax.Parse(file.Source, nil, again.words, new(diag.List)))
	}
	return again
}

// mistakes merges and checks the files of a copy, taking some names on trust.
func (r *rechecker) mistakes(again *loader, trusted []string) diag.List {
	in, ok := again.merge(again.files)
	if !ok {
		return again.diags
	}
	in.Gaps.Trust(trusted...)
	found, work := check.Errors(in)
	r.work += work
	return slices.Concat(again.diags, found)
}

// inheritedMistakes returns the mistakes that the parents have by themselves, in
// a ruleset that has none. A parent may leave a name or a part for its heirs to give.
func (l *loader) inheritedMistakes() (all diag.List) {
	r := rechecker{loader: l}
	for heir := len(l.files) - 1; heir > 0; heir-- {
		again := r.copy()
		if again == nil {
			break
		}
		own := variant.Declared(again.files[:heir])
		trusted := slices.DeleteFunc(variant.Declared(again.files[heir:]), func(name string) bool { return slices.Contains(own, name) })
		again.files = again.files[:heir]
		for _, p := range r.mistakes(again, trusted) {
			if !p.Missing {
				p.Message += "; only the changes in " + l.files[heir].Source.Name + " hide this mistake"
				p.Severity = diag.Warning
				all.Add(p)
			}
		}
	}
	return all
}

// blameHeirs moves each diagnostic in an inherited line to the later statement
// without which it would not arise, if there is one.
func (l *loader) blameHeirs(diags diag.List) {
	r := rechecker{loader: l}
	for heir := len(l.files) - 1; heir > 0; heir-- {
		diags = slices.DeleteFunc(slices.Clone(diags), func(p *diag.Diagnostic) bool {
			return !slices.ContainsFunc(l.files[:heir], func(f *syntax.File) bool { return f.Source.Holds(p.Pos) })
		})
		for _, suspect := range suspects(l.files[heir].Statements) {
			if len(diags) > 0 {
				diags = r.blame(diags, heir, suspect)
			}
		}
	}
}

// blame moves to a statement the diagnostics that it causes, and returns the rest.
func (r *rechecker) blame(diags diag.List, heir int, suspect syntax.Span) diag.List {
	again := r.copy()
	if again == nil {
		return nil
	}
	again.settings = r.settings
	again.files[heir].Statements = without(again.files[heir].Statements, suspect)
	left := r.mistakes(again, nil)
	if left.Full() || slices.ContainsFunc(left, func(p *diag.Diagnostic) bool { return p.Missing }) {
		return diags // The check stopped short, and so proves nothing.
	}
	return slices.DeleteFunc(diags, func(p *diag.Diagnostic) bool {
		if slices.ContainsFunc(left, func(q *diag.Diagnostic) bool { return q.Pos == p.Pos }) {
			return false
		}
		line := r.sources.At(p.Pos).QuoteLine(p.Pos.Line)
		p.Message = fmt.Sprintf("this change breaks the inherited `%s` (%s:%d): %s", line, p.Pos.Filename, p.Pos.Line, p.Message)
		p.Pos, p.Hint = suspect.Pos, "change this line, or restate that one here; "+p.Hint
		return true
	})
}

// suspects returns the statements of a variant that change something, with those
// in a player's block before the block.
func suspects(statements []syntax.Statement) (all []syntax.Span) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *syntax.Game, *syntax.Extends, *syntax.About, *syntax.Version, *syntax.Test, *syntax.Colour:
		case *syntax.Player:
			all = append(append(all, suspects(s.Body)...), s.Span)
		default:
			all = append(all, s.Where())
		}
	}
	return all
}

// without returns statements less the one in a span, which may be a player's.
func without(statements []syntax.Statement, span syntax.Span) []syntax.Statement {
	for _, statement := range statements {
		if player, ok := statement.(*syntax.Player); ok {
			player.Body = without(player.Body, span)
		}
	}
	return slices.DeleteFunc(statements, func(s syntax.Statement) bool { return s.Where() == span })
}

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

// A variant and its parents are checked as one, which hides which file an error is in.
// That is found by checking them again with something left out.

// maxRechecking bounds that work, in parts compiled and bytes parsed. It is enough
// to try some twenty statements of a variant of chess.
const maxRechecking = 300_000

// rechecker checks a ruleset's files again and again, within a budget.
type rechecker struct {
	*loader
	work int
}

// reparse returns a loader that has parsed the same files afresh, since merging
// changes their trees. It returns nil once the budget is spent.
func (r *rechecker) reparse() *loader {
	for _, file := range r.files {
		r.work += len(file.Source.Text)
	}
	if r.work > maxRechecking {
		return nil
	}
	again := &loader{file: r.file, sources: slices.Clone(r.sources), spellings: maps.Clone(r.spellings), settingSources: make(map[*syntax.Source]setting)}
	for _, file := range r.files {
		again.files = append(again.files, syntax.Parse(file.Source, nil, again.spellings, new(diag.List)))
	}
	return again
}

// errors merges and checks reparsed files, assuming that some names are declared.
func (r *rechecker) errors(again *loader, assumed []string) diag.List {
	in, ok := again.merge()
	if !ok {
		return again.diags
	}
	in.Recovery.AssumeDeclared(assumed...)
	found, work := check.Errors(in)
	r.work += work
	return slices.Concat(again.diags, found)
}

// hiddenParentErrors returns the errors that the parents have by themselves, in
// a ruleset that has none. A parent may leave a name or a part for its variants to give.
func (l *loader) hiddenParentErrors() (all diag.List) {
	r := rechecker{loader: l}
	for child := len(l.files) - 1; child > 0; child-- {
		again := r.reparse()
		if again == nil {
			break
		}
		own := variant.Declared(again.files[:child])
		assumed := slices.DeleteFunc(variant.Declared(again.files[child:]), func(name string) bool { return slices.Contains(own, name) })
		again.files = again.files[:child]
		for _, d := range r.errors(again, assumed) {
			if !d.Missing {
				d.Message += "; only the changes in " + l.files[child].Source.Name + " hide this mistake"
				d.Severity = diag.Warning
				all.Add(d)
			}
		}
	}
	return all
}

// blameVariants moves each diagnostic in an inherited line to the later statement
// without which it would not arise, if there is one.
func (l *loader) blameVariants(diags diag.List) {
	r := rechecker{loader: l}
	for child := len(l.files) - 1; child > 0; child-- {
		diags = slices.DeleteFunc(slices.Clone(diags), func(d *diag.Diagnostic) bool {
			return !slices.ContainsFunc(l.files[:child], func(f *syntax.File) bool { return f.Source.Holds(d.Pos) })
		})
		for _, suspect := range suspects(l.files[child].Statements) {
			if len(diags) > 0 {
				diags = r.blame(diags, child, suspect)
			}
		}
	}
}

// blame moves to a statement the diagnostics that it causes, and returns the rest.
func (r *rechecker) blame(diags diag.List, child int, suspect syntax.Span) diag.List {
	again := r.reparse()
	if again == nil {
		return nil
	}
	again.settings = r.settings
	again.files[child].Statements = without(again.files[child].Statements, suspect)
	left := r.errors(again, nil)
	if left.Full() || slices.ContainsFunc(left, func(d *diag.Diagnostic) bool { return d.Missing }) {
		return diags // The check stopped short, and so proves nothing.
	}
	return slices.DeleteFunc(diags, func(d *diag.Diagnostic) bool {
		if slices.ContainsFunc(left, func(other *diag.Diagnostic) bool { return other.Pos == d.Pos }) {
			return false
		}
		line := r.sources.At(d.Pos).QuoteLine(d.Pos.Line)
		d.Message = fmt.Sprintf("this change breaks the inherited `%s` (%s:%d): %s", line, d.Pos.Filename, d.Pos.Line, d.Message)
		d.Pos, d.Hint = suspect.Pos, "change this line, or restate that one here; "+d.Hint
		return true
	})
}

// suspects returns the statements of a variant that change something, with those
// in a player's block before the block.
func suspects(statements []syntax.Statement) (all []syntax.Span) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *syntax.Game, *syntax.Extends, *syntax.About, *syntax.Version, *syntax.Test, *syntax.Colour, *syntax.Notation,
			*syntax.Notes, *syntax.Family, *syntax.Also, *syntax.ForBeginners:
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

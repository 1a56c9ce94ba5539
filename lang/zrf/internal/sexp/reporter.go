package sexp

import "github.com/roka-games/roka/internal/diag"

// maxReports bounds the work on one error that macros repeat without end.
const maxReports = 1000

// Reporter records diagnostics at nodes. Its zero is empty.
type Reporter struct {
	Errors, Warnings diag.List
	// reports counts the errors, duplicates included.
	reports int
}

// Errorf records an error that stops the game from loading. It returns the
// diagnostic, so that a hint can be set.
func (r *Reporter) Errorf(at *Node, format string, args ...any) *diag.Diagnostic {
	r.reports++
	return at.report(&r.Errors, diag.New(diag.Error, at.pos(), format, args...))
}

// Warnf records a warning, as Errorf does an error.
func (r *Reporter) Warnf(at *Node, format string, args ...any) *diag.Diagnostic {
	return at.report(&r.Warnings, diag.New(diag.Warning, at.pos(), format, args...))
}

// Failed reports whether there is an error.
func (r *Reporter) Failed() bool { return len(r.Errors) > 0 }

// Full reports whether it is no longer worth looking for errors.
func (r *Reporter) Full() bool { return r.Errors.Full() || r.reports >= maxReports }

// report adds a diagnostic to a list. A macro's body is read at each call and a
// block for each player, so most are duplicates, and are not worth an excerpt.
func (n *Node) report(list *diag.List, d *diag.Diagnostic) *diag.Diagnostic {
	added := list.AddDistinct(d)
	if added {
		d.Excerpt, d.Calls = n.file.lineAt(n.offset), n.Source().Calls()
	}
	return d
}

func (n *Node) pos() diag.Pos {
	line, column := n.file.position(n.offset)
	return diag.Pos{Filename: n.file.Name, Line: line, Column: column}
}

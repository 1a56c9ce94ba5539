package sexp

import "github.com/roka-games/roka/internal/diag"

// WarnOfCodePages warns of each file that is not Unicode.
func (d *Document) WarnOfCodePages(reporter *Reporter) {
	for _, f := range d.files {
		if f.form.CodePage != nil {
			warning := &diag.Diagnostic{Pos: diag.Pos{Filename: f.Name, Line: f.form.Line, Column: 1}, Severity: diag.Warning}
			warning.Message, warning.Hint = f.form.Warning()
			warning.Excerpt = d.Line(f.Name, f.form.Line)
			reporter.Warnings.AddDistinct(warning)
		}
	}
}

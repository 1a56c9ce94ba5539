package diag

import (
	"slices"

	"github.com/roka-games/roka/internal/printable"
)

// Export converts a list to lang.Diagnostics, with its text made safe to print:
//
//	diag.Export[lang.Diagnostics](list)
//
// The stages that lang imports cannot import it back, and its documentation should
// show no internal type. So lang declares the public types, and the constraints
// here spell out their fields.
func Export[L ~[]D, D publicDiagnostic[S, C], S ~int, C publicCall[C]](list List) (all L) {
	// One line may be as long as the file and hold every error, so it is copied once.
	var excerpt, shown string
	for _, d := range list {
		if d.Excerpt != excerpt {
			excerpt, shown = d.Excerpt, printable.Line(d.Excerpt)
		}
		var via *C
		for _, call := range slices.Backward(d.Calls) {
			via = &C{Name: call.Name, File: call.Pos.Filename, Line: call.Pos.Line, Column: call.Pos.Column, Via: via}
		}
		all = append(all, D{
			File: d.Pos.Filename, Line: d.Pos.Line, Column: d.Pos.Column, Severity: S(d.Severity),
			Message: printable.Line(d.Message), Hint: printable.Line(d.Hint), Excerpt: shown, Via: via,
		})
	}
	return all
}

type publicDiagnostic[S, C any] interface {
	~struct {
		File                   string
		Line, Column           int
		Severity               S
		Message, Hint, Excerpt string
		Via                    *C
	}
}

type publicCall[C any] interface {
	~struct {
		Name, File   string
		Line, Column int
		Via          *C
	}
}

package geometry

import (
	"errors"

	"github.com/roka-games/roka/internal/diag"
)

// errorf returns a diagnostic with no position, which only the caller knows.
func errorf(hint, format string, args ...any) *diag.Diagnostic {
	return diag.New(diag.Error, diag.Pos{}, format, args...).Hintf("%s", hint)
}

// HintFor returns the hint of one of this package's errors.
func HintFor(err error) string {
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return d.Hint
	}
	return ""
}

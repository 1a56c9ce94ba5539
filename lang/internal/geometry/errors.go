package geometry

import (
	"errors"

	"github.com/roka-games/roka/internal/diag"
)

// diagnostic returns an error with no position, which only the caller knows.
func diagnostic(hint, format string, args ...any) *diag.Diagnostic {
	return diag.New(diag.Error, diag.Pos{}, format, args...).Hintf("%s", hint)
}

// buildError is a diagnostic that is returned as an error.
type buildError struct{ *diag.Diagnostic }

func (e buildError) Error() string { return e.Message }

func errorf(hint, format string, args ...any) error {
	return buildError{diagnostic(hint, format, args...)}
}

// HintFor returns the hint of one of this package's errors.
func HintFor(err error) string {
	if e, ok := errors.AsType[buildError](err); ok {
		return e.Hint
	}
	return ""
}

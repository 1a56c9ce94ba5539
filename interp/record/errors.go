package record

import (
	"errors"
	"fmt"

	"github.com/roka-games/roka/internal/printable"
)

var (
	// ErrNotSaved says that a text does not begin as a saved game does.
	ErrNotSaved = errors.New("this is not a saved game")
	// ErrTruncated is the cause of a [DamageError] at a file's early end.
	ErrTruncated = errors.New("the file is cut off here")
	// ErrTooLarge says that a saved game has more than [MaxSize] bytes.
	ErrTooLarge = fmt.Errorf("a saved game may have at most %d bytes", MaxSize)
	// ErrTooManyMoves says that a game is too long to be saved or read.
	ErrTooManyMoves = fmt.Errorf("a saved game may have at most %d moves", maxMoves)
	// ErrNoRules says that there is no ruleset to compile.
	ErrNoRules = errors.New("the rules are missing")
)

// DamageError is the first line of a saved game that cannot be read.
type DamageError struct {
	// Line counts from one.
	Line int
	Err  error
}

// Error returns "line N: " and the cause.
func (e *DamageError) Error() string {
	return printable.Line(fmt.Sprintf("line %d: %v", e.Line, e.Err))
}

// Unwrap returns the cause.
func (e *DamageError) Unwrap() error { return e.Err }

// VersionError says that a game was saved in a later format than this package reads.
type VersionError struct{ Version int }

// Error names both versions.
func (e *VersionError) Error() string {
	return fmt.Sprintf("this saved game is of version %d, and this roka reads up to version %d: open it with a later roka", e.Version, version)
}

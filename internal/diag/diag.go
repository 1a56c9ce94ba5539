// Package diag defines the one type in which every stage, from the lexers to the
// review of played games, reports on a ruleset, and the list that collects them.
//
// A stage records a position, a message and perhaps a hint. The front end that
// holds the text adds the excerpt, and the public API hands the result out through
// [Export].
package diag

import (
	"cmp"
	"fmt"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/suggest"
)

// Pos is a position in a file. Lines and columns count from one, and columns count
// characters. With no Line it stands for the ruleset as a whole.
type Pos = lexer.Position

// Compare orders positions by file name, line and column.
func Compare(a, b Pos) int {
	return cmp.Or(cmp.Compare(a.Filename, b.Filename), a.Line-b.Line, a.Column-b.Column)
}

// Severity says whether a diagnostic stops a ruleset from loading.
type Severity int

// The severities, with the values of those in package lang.
const (
	Error Severity = iota
	Warning
	Note
)

// Diagnostic is one error, warning or note.
type Diagnostic struct {
	Pos      Pos
	Severity Severity
	Message  string
	// Hint, if not empty, says how the ruleset might be fixed.
	Hint string
	// Excerpt is the line of the file that holds Pos.
	Excerpt string
	// Calls are the macro calls that led to Pos, the innermost first.
	Calls []Call
	// Missing says that the error is something left out, so that Pos is only nominal.
	Missing bool

	// dropped says that a List refused it, so it is not worth the search for a hint.
	dropped bool
}

// Call is the use of a macro at a position.
type Call struct {
	Name string
	Pos  Pos
}

// New returns a diagnostic that is in no list.
func New(severity Severity, pos Pos, format string, args ...any) *Diagnostic {
	return &Diagnostic{Pos: pos, Severity: severity, Message: fmt.Sprintf(format, args...)}
}

// Hintf sets the hint.
func (d *Diagnostic) Hintf(format string, args ...any) *Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

// Suggest sets the hint to the candidate nearest to word, if any is near.
func (d *Diagnostic) Suggest(word string, candidates []string) *Diagnostic {
	if d.dropped {
		return d
	}
	if nearest, ok := suggest.Nearest(word, candidates); ok && nearest != word {
		d.Hintf("did you mean `%s`?", nearest)
	}
	return d
}

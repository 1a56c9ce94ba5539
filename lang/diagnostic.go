package lang

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/xslices"
)

// Severity says whether a diagnostic stops a ruleset from loading.
type Severity int

// The severities.
const (
	Error Severity = iota
	Warning
	// Note is for what games that were played suggest, but do not prove.
	Note
)

// String returns "error", "warning" or "note".
func (s Severity) String() string {
	switch s {
	case Warning:
		return "warning"
	case Note:
		return "note"
	}
	return "error"
}

// Diagnostic is one thing that is wrong with a ruleset.
type Diagnostic struct {
	File string
	// Line and Column count from one, and Column counts characters. Both are
	// zero if the mistake has no place in a file, as for a bad [WithSetting].
	Line, Column int
	Severity     Severity
	Message      string
	// Hint, if not empty, says how the mistake might be mended.
	Hint string
	// Excerpt is the line of the file that holds the mistake.
	Excerpt string
	// Via, if not nil, is the call of the macro whose text holds the mistake.
	// Only Zillions files have macros.
	Via *Call
}

// Call is the use of a macro at a place.
type Call struct {
	Name         string
	File         string
	Line, Column int
	// Via, if not nil, is the call of the macro whose text holds this one.
	Via *Call
}

// Error returns "file:line:column: severity: message".
func (d Diagnostic) Error() string {
	place := d.File
	if d.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", d.File, d.Line, d.Column)
	}
	if place != "" {
		place += ": "
	}
	return printable.Line(fmt.Sprintf("%s%s: %s", place, d.Severity, d.Message))
}

// Report returns what Error does and, on further lines, the excerpt with a
// caret under the mistake, the calls and the hint. It does not end in a newline.
func (d Diagnostic) Report() string {
	lines := []string{d.Error()}
	if d.Excerpt != "" {
		shown, before := clipLine([]rune(d.Excerpt), d.Column-1)
		lines = append(lines, "  "+shown, "  "+strings.Repeat(" ", before)+"^")
	}
	for call := d.Via; call != nil; call = call.Via {
		lines = append(lines, printable.Line(fmt.Sprintf("  in `%s`, called at %s:%d:%d", call.Name, call.File, call.Line, call.Column)))
	}
	if d.Hint != "" {
		lines = append(lines, "  hint: "+printable.Line(d.Hint))
	}
	return strings.Join(lines, "\n")
}

// excerptReach is how much of a long line is shown on each side of a mistake.
const excerptReach = 100

// clipLine cuts a line down to the part around one character. It returns that
// part, and the width of what comes before the character.
func clipLine(line []rune, at int) (shown string, before int) {
	at = max(0, min(at, len(line)))
	from, to := max(0, at-excerptReach), min(len(line), at+excerptReach)
	head, tail := printable.Line(string(line[from:at])), printable.Line(string(line[at:to]))
	if from > 0 {
		head = "..." + head
	}
	if to < len(line) {
		tail += "..."
	}
	return head + tail, uniseg.StringWidth(head)
}

// Diagnostics is a list of diagnostics, in the order of the text. It is the
// error that [Load] returns.
type Diagnostics []Diagnostic

// Error returns each diagnostic on a line of its own.
func (ds Diagnostics) Error() string {
	return strings.Join(xslices.Map(ds, Diagnostic.Error), "\n")
}

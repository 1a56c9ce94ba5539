package record

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/printable"
)

// ErrNotSaved says that a text does not begin as a saved game does.
var ErrNotSaved = errors.New("this is not a saved game")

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

var errCutOff = errors.New("the file is cut off here")

// line is a line that says something, without the blanks round it.
type line struct {
	number int
	text   string
}

func (l line) damage(err error) error {
	if err == nil {
		return nil
	}
	return &DamageError{l.number, err}
}

func (l line) damagef(format string, args ...any) error { return l.damage(fmt.Errorf(format, args...)) }

// field reads "key: value". The key is empty if the line has no colon.
func (l line) field() (key, value string, err error) {
	key, value, ok := strings.Cut(l.text, ":")
	if !ok {
		return "", "", nil
	}
	value, err = unescape(strings.TrimSpace(value))
	return tidy(key), value, err
}

// lines is a cursor over a saved game, which skips blank lines and comments.
type lines struct {
	rest string
	// passed counts the lines before rest.
	passed int
}

// next returns the next line, and false if there is none.
func (ls *lines) next() (line, bool) {
	for ls.rest != "" {
		var text string
		text, ls.rest, _ = strings.Cut(ls.rest, "\n")
		ls.passed++
		if text = strings.TrimFunc(text, isBlank); text != "" && text[0] != '#' {
			return line{ls.passed, straightened(text)}, true
		}
	}
	return line{number: ls.passed + 1}, false
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || plaintext.IsInvisible(r) }

// straightened undoes what a word processor does to the signs of the format: the
// blank after a margin, and the marks round a quoted line or value.
func straightened(text string) string {
	if source, ok := strings.CutPrefix(text, margin); ok {
		if r, size := utf8.DecodeRuneInString(source); r != '\t' && unicode.IsSpace(r) {
			return margin + " " + source[size:]
		}
		return text
	}
	_, value, _ := strings.Cut(text, ":")
	if opensCurly(text) || text[0] != '"' && opensCurly(strings.TrimSpace(value)) {
		return plaintext.Normalize(text)
	}
	return text
}

func opensCurly(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return r != '"' && plaintext.IsQuote(r)
}

// whole is next, for where more must follow. It does not trust a line with no
// newline, since a part of one move may be another move.
func (ls *lines) whole() (line, error) {
	terminated := strings.HasSuffix(ls.rest, "\n")
	l, ok := ls.next()
	if !ok || ls.rest == "" && !terminated {
		return l, l.damage(errCutOff)
	}
	return l, nil
}

// sameWords compares texts but for letter case, spacing and how accents and dashes are written.
func sameWords(a, b string) bool { return tidy(a) == tidy(b) }

func tidy(text string) string {
	return plaintext.Fold(strings.Join(strings.Fields(plaintext.Normalize(text)), " "))
}

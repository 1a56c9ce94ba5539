package record

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/plaintext"
)

// line is a line of the file that is neither blank nor a comment, trimmed.
type line struct {
	number int
	text   string
}

// wrap returns an error, if there is one, as a [DamageError] at this line.
func (l line) wrap(err error) error {
	if err == nil {
		return nil
	}
	return &DamageError{l.number, err}
}

func (l line) errorf(format string, args ...any) error { return l.wrap(fmt.Errorf(format, args...)) }

// field reads "key: value". The key is empty if the line has no colon.
func (l line) field() (key, value string, err error) {
	key, value, ok := strings.Cut(l.text, ":")
	if !ok {
		return "", "", nil
	}
	value, err = unescape(strings.TrimSpace(value))
	return fold(key), value, err
}

// scanner is a cursor over a saved game, which skips blank lines and comments.
type scanner struct {
	rest string
	// lineCount counts the lines before rest.
	lineCount int
}

// next returns the next line, and false if there is none.
func (s *scanner) next() (line, bool) {
	for s.rest != "" {
		var text string
		text, s.rest, _ = strings.Cut(s.rest, "\n")
		s.lineCount++
		text = strings.TrimFunc(text, isBlank)
		if text != "" && text[0] != '#' {
			return line{s.lineCount, normalizeSyntax(text)}, true
		}
	}
	return line{number: s.lineCount + 1}, false
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || plaintext.IsInvisible(r) }

// normalizeSyntax undoes what a word processor does to the format's own
// syntax: the blank after a sourcePrefix, and the quotes round a line or a value.
func normalizeSyntax(text string) string {
	if source, ok := strings.CutPrefix(text, sourcePrefix); ok {
		if r, size := utf8.DecodeRuneInString(source); r != '\t' && unicode.IsSpace(r) {
			return sourcePrefix + " " + source[size:]
		}
		return text
	}
	_, value, _ := strings.Cut(text, ":")
	if startsWithCurlyQuote(text) || text[0] != '"' && startsWithCurlyQuote(strings.TrimSpace(value)) {
		return plaintext.Normalize(text)
	}
	return text
}

func startsWithCurlyQuote(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return r != '"' && plaintext.IsQuote(r)
}

// nextTerminated is next, for where more must follow. It does not trust a line
// with no newline, since a prefix of one move may be another move.
func (s *scanner) nextTerminated() (line, error) {
	terminated := strings.HasSuffix(s.rest, "\n")
	l, ok := s.next()
	if !ok || s.rest == "" && !terminated {
		return l, l.wrap(ErrTruncated)
	}
	return l, nil
}

// equalFold compares texts but for letter case, spacing and how accents and dashes are written.
func equalFold(a, b string) bool { return fold(a) == fold(b) }

func fold(text string) string {
	return plaintext.Fold(strings.Join(strings.Fields(plaintext.Normalize(text)), " "))
}

package movelist

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/roka-games/roka/interp/record"
)

// closers has the bracket that ends each kind of remark.
var closers = map[rune]rune{'(': ')', '[': ']', '{': '}'}

// stripComments blanks out what is in brackets, and what follows a # that
// starts a word. It keeps the newlines, and reports a bracket that is never closed.
func stripComments(text string) (string, *record.DamageError) {
	var kept strings.Builder
	var opener rune
	depth, line, opened, previous := 0, 1, 0, '\n'
	inComment := false
	for _, r := range text {
		shown := ' '
		switch {
		case r == '\n':
			line, inComment, shown = line+1, false, r
		case inComment:
		case depth > 0 && r == opener:
			depth++
		case depth > 0 && r == closers[opener]:
			depth--
		case depth > 0:
		case closers[r] != 0:
			opener, opened, depth = r, line, 1
		case r == '#' && unicode.IsSpace(previous):
			inComment = true
		default:
			shown = r
		}
		kept.WriteRune(shown)
		previous = r
	}
	if depth > 0 {
		return kept.String(), &record.DamageError{Line: opened, Err: fmt.Errorf("this %c is never closed", opener)}
	}
	return kept.String(), nil
}

// spacedSeparator is the middle of a move such as "d4 - d5".
var spacedSeparator = regexp.MustCompile(`(\pL\d+)(?: *(-) *| +([xX:]) +)`)

// normalise undoes what typesetting does to a line of moves.
func normalise(line string) string {
	line = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Pd, r) || r == '−' || r == '→':
			return '-'
		case r == '×':
			return 'x'
		case unicode.IsSpace(r) || r == '|' || unicode.Is(unicode.Quotation_Mark, r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, norm.NFC.String(line))
	return spacedSeparator.ReplaceAllString(line, "$1$2$3")
}

// trimAnnotations returns a word without the marks that praise a move or end a sentence.
func trimAnnotations(word string) string {
	return strings.TrimRight(strings.TrimLeft(word, ".…"), "!?+#.:")
}

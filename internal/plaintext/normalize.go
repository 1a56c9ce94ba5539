package plaintext

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Fold returns the form in which names are compared: without letter case, and with
// accents composed. Rulesets, moves and positions must all fold alike.
func Fold(name string) string { return norm.NFC.String(cases.Fold().String(name)) }

// IsQuote reports whether r is a double quotation mark of any country's style.
func IsQuote(r rune) bool { return strings.ContainsRune(`"“”„‟«»″`, r) }

// IsDash reports whether r is a hyphen, or what a word processor makes of one.
func IsDash(r rune) bool { return r == '-' || '\u2010' <= r && r <= '\u2015' || r == '\u2212' }

// IsInvisible reports whether r takes no room and means nothing, as a soft
// hyphen or a zero-width space does. Text copied from a page often holds them.
func IsInvisible(r rune) bool {
	return strings.ContainsRune("\u00AD\u200B\u200E\u200F\u2060\uFEFF", r)
}

// Normalize undoes a word processor's typography. The result has straight quotes,
// hyphens for dashes, ordinary spaces and nothing invisible. It is for moves,
// positions and the like, and not for prose.
func Normalize(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
			return r
		case IsQuote(r):
			return '"'
		case IsDash(r):
			return '-'
		case IsInvisible(r):
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, text)
}

// NormalizeName is Normalize for a name from another program's file. It also
// replaces double quotes, so that the name reads back from a move or a position.
func NormalizeName(name string) string { return strings.ReplaceAll(Normalize(name), `"`, "'") }

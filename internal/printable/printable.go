// Package printable makes text from a user's file safe to show.
package printable

import (
	"strings"
	"unicode"
)

// Text replaces with U+FFFD whatever could command a terminal, reorder the
// text around it or spoil an XML document. Newlines and tabs stay, and
// carriage returns are dropped.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r == '\r':
			return -1
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control, unicode.Noncharacter_Code_Point):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

var breaks = strings.NewReplacer("\t", " ", "\n", "\uFFFD", "\r", "\uFFFD")

// Line is Text for what must stay on one line, with each character in its
// place: a tab becomes a space.
func Line(s string) string { return Text(breaks.Replace(s)) }

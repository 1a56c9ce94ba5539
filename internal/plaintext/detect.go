package plaintext

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// The guesses in this file are those that released versions make, and so users'
// files depend on them. Add no others.

// sniffLen is how many bytes detectUTF16 looks at.
const sniffLen = 4

// detectUTF16 recognises UTF-16 by its byte-order mark, or by the zero bytes of two
// ASCII characters at its start. For other data it returns encoding.Nop. The mark
// decodes as a character, so that a Form can note it.
func detectUTF16(data []byte) encoding.Encoding {
	asciiAt := func(i int) bool {
		return len(data) >= sniffLen && data[i] != 0 && data[1-i] == 0 && data[2+i] != 0 && data[3-i] == 0
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || asciiAt(0):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}) || asciiAt(1):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return encoding.Nop
}

// detectCodePage tells Cyrillic, whose letters come in runs, from a Western
// language, whose accented letters stand among ASCII ones.
func detectCodePage(data []byte) *charmap.Charmap {
	const firstLetter = 0xC0 // in both code pages
	cyrillic, western := 0, 0
	for i := 1; i < len(data); i++ {
		switch low, high := min(data[i-1], data[i]), max(data[i-1], data[i]); {
		case low >= firstLetter:
			cyrillic++
		case high >= firstLetter && ('a' <= low && low <= 'z' || 'A' <= low && low <= 'Z'):
			western++
		}
	}
	if cyrillic > western {
		return charmap.Windows1251
	}
	return charmap.Windows1252
}

// decodeInvalidLines reads as Windows-1250 the lines that are not UTF-8, so that
// one bad byte does not spoil the others. It also reports whether any of those
// others went beyond ASCII.
func decodeInvalidLines(text string) (_ string, mixed bool) {
	var decoded strings.Builder
	for line := range strings.Lines(text) {
		if utf8.ValidString(line) {
			decoded.WriteString(line)
			mixed = mixed || utf8.RuneCountInString(line) < len(line)
			continue
		}
		for _, b := range []byte(line) {
			// As in Windows, the five unassigned bytes are the control characters
			// of the same number, and so can be written back.
			r := charmap.Windows1250.DecodeByte(b)
			if r == utf8.RuneError {
				r = rune(b)
			}
			decoded.WriteRune(r)
		}
	}
	return decoded.String(), mixed
}

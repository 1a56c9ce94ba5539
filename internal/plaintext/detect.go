package plaintext

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Users' saved games depend on the guesses in this file. A change to one needs a
// migration, such as that in package record.

// How many bytes detectUTF16 looks at, and about how many guessCodePage does.
const sniffLen, guessLen = 4, 1 << 16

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

// Windows-1250 and Windows-1252 give many bytes to different letters. Each pattern finds
// those that stand where a language would put them, in lower case as one of the two reads
// them. The libraries for this job weigh the whole text, which in a ruleset is mostly English.
var (
	westernSigns = regexp.MustCompile(`[àåþ]|ñ[aeiouáéíóú]|ã[oe]|õe|œu|[ao]û|où|iè[crm]|ê[tm]r?e|[aeiou]ï|¿.*\?|` +
		`(?:^|[^aeiouyáéíóúýü])[æèø](?:$|[^aeiouyáéíóúýüìù])`)
	centralSigns = regexp.MustCompile(`[űěůę]|\PLč\pL|ő(?:$|[^e])|[čřć][aeiouyáéíóúýěů]|[aeiouyáéíóúý][čřć]|ń(?:$|[^aeiouáéíóú])|ă(?:$|[^oe])|ś[^u]`)
	// centralOnly finds letters that Windows-1252 reads as signs, which would split a word.
	centralOnly = regexp.MustCompile(`[a-z]ż|[ąłľťź][a-z]|[aeiouyó][łľťź]|[a-z]ą`)
	// cyrillicWord is a longer run of letters beyond ASCII than a Latin language has.
	cyrillicWord = regexp.MustCompile(`[а-я]{4}`)
)

// guessCodePage returns the code page of the lines that are not UTF-8. With no
// evidence it is Windows-1250.
func guessCodePage(text string) *charmap.Charmap {
	var invalid []byte
	for line := range strings.Lines(text) {
		if !utf8.ValidString(line) && len(invalid) < guessLen {
			invalid = append(invalid, line[:min(len(line), guessLen)]...)
		}
	}
	count := func(signs *regexp.Regexp, page *charmap.Charmap) int {
		decoded, _ := page.NewDecoder().Bytes(invalid) // It does not fail.
		return len(signs.FindAll(bytes.ToLower(decoded), -1))
	}
	switch {
	case detectCodePage(invalid) == charmap.Windows1251 && count(cyrillicWord, charmap.Windows1251) > 0:
		return charmap.Windows1251
	case count(centralOnly, charmap.Windows1250) == 0 && count(westernSigns, charmap.Windows1252) >= max(1, count(centralSigns, charmap.Windows1250)):
		return charmap.Windows1252
	}
	return charmap.Windows1250
}

// firstInvalidLine returns the number of the first line that is not UTF-8, or zero.
func firstInvalidLine(text string) int {
	return 1 + slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool { return !utf8.ValidString(line) })
}

// decodeInvalidLines reads in a code page the lines that are not UTF-8, so that
// one bad byte does not spoil the others. It also reports whether any of those
// others went beyond ASCII.
func decodeInvalidLines(text string, page *charmap.Charmap) (_ string, mixed bool) {
	var decoded strings.Builder
	for line := range strings.Lines(text) {
		if utf8.ValidString(line) {
			decoded.WriteString(line)
			mixed = mixed || utf8.RuneCountInString(line) < len(line)
			continue
		}
		for _, b := range []byte(line) {
			// As in Windows, the unassigned bytes are the control characters
			// of the same number, and so can be written back.
			r := page.DecodeByte(b)
			if r == utf8.RuneError {
				r = rune(b)
			}
			decoded.WriteRune(r)
		}
	}
	return decoded.String(), mixed
}

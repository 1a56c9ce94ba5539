// Package plaintext reads text as editors on any system save it, and writes it
// back the same way. It also normalizes the spelling of names and punctuation.
//
// The decoders are those of golang.org/x/text. What chooses among them is in
// detect.go.
package plaintext

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

const (
	byteOrderMark = "\uFEFF"
	// endOfFile is what DOS programs put after the last line.
	endOfFile = "\x1a"
)

var newlines = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Form is how a file was saved.
type Form struct {
	// CodePage is how the lines that are not Unicode were read, and Line is the
	// first of them. They are nil and zero if there are none.
	CodePage *charmap.Charmap
	Line     int
	// encoding is UTF-16, Windows-1250, or encoding.Nop for UTF-8.
	encoding encoding.Encoding
	// prefix and suffix are the byte-order and end-of-file marks, if it had them.
	prefix, suffix string
	// newline is the one that ends the first line.
	newline string
}

// Decode returns a file as UTF-8, with LF newlines and no byte-order mark. It reads
// UTF-8 and UTF-16, and takes a line that is neither for Windows-1250.
func Decode(data []byte) string {
	text, _ := Read(data)
	return text
}

// DecodeWindows is Decode for the files of old Windows programs. One that is not
// Unicode is taken, as a whole, for Windows-1251 or Windows-1252.
func DecodeWindows(data []byte) string {
	text, _ := ReadWindows(data)
	return text
}

// ReadWindows is DecodeWindows, and also returns the form, for its warning.
func ReadWindows(data []byte) (string, Form) {
	if utf8.Valid(data) || detectUTF16(data) != encoding.Nop {
		return Read(data)
	}
	page := detectCodePage(data)
	// Decoders replace what they cannot read, and do not fail.
	decoded, _ := page.NewDecoder().Bytes(bytes.TrimPrefix(data, []byte(byteOrderMark)))
	text, form := Read(decoded)
	form.CodePage, form.Line = page, firstInvalidLine(newlines.Replace(string(data)))
	return text, form
}

// Read is Decode, and also returns the form that writes the text back.
func Read(data []byte) (string, Form) {
	form := Form{encoding: detectUTF16(data)}
	text, _ := form.encoding.NewDecoder().String(string(data)) // It does not fail.
	for strings.HasPrefix(text, byteOrderMark) {
		text, form.prefix = text[len(byteOrderMark):], byteOrderMark
	}
	if body, ok := strings.CutSuffix(text, endOfFile); ok {
		text, form.suffix = body, endOfFile
	}
	form.newline, text = firstNewline(text), newlines.Replace(text)
	if utf8.ValidString(text) {
		return text, form
	}
	form.CodePage, form.Line = charmap.Windows1250, firstInvalidLine(text)
	text, mixed := decodeInvalidLines(text)
	if !mixed && form.prefix == "" {
		form.encoding = form.CodePage
	}
	return text, form
}

// firstInvalidLine returns the number of the first line that is not UTF-8, or zero.
func firstInvalidLine(text string) int {
	return 1 + slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool { return !utf8.ValidString(line) })
}

// Warning says how a file that has a CodePage was read, and what to do about it.
func (f Form) Warning() (message, hint string) {
	return "this file is not UTF-8, and is read as " + strings.ReplaceAll(f.CodePage.String(), " ", "-"),
		"that is a guess, and may garble letters; save the file with the encoding UTF-8"
}

func firstNewline(text string) string {
	switch i := strings.IndexAny(text, "\r\n"); {
	case i < 0 || text[i] == '\n':
		return "\n"
	case strings.HasPrefix(text[i:], "\r\n"), strings.HasPrefix(text[i:], "\r\r\n"):
		return "\r\n"
	}
	return "\r"
}

// Encode returns the bytes of a text with LF newlines, saved in this form. No
// character is lost: a text that would not read back from Windows-1250 is written
// in UTF-8.
func (f Form) Encode(text string) []byte {
	text = f.prefix + strings.ReplaceAll(text, "\n", f.newline) + f.suffix
	if f.encoding != charmap.Windows1250 {
		data, _ := f.encoding.NewEncoder().Bytes([]byte(text)) // Unicode holds every character.
		return data
	}
	var data []byte
	for _, r := range text {
		b, ok := charmap.Windows1250.EncodeRune(r)
		if !ok {
			b = byte(r) // It may stand for an unassigned byte.
		}
		data = append(data, b)
	}
	if Decode(data) != Decode([]byte(text)) {
		return []byte(text)
	}
	return data
}

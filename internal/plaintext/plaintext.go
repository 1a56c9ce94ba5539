// Package plaintext reads text as editors on any system save it.
package plaintext

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const (
	byteOrderMark = "\uFEFF"
	// endOfFile is what DOS programs put after the last line.
	endOfFile = "\x1a"
)

var newlines = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode returns a file as UTF-8, with plain newlines and no byte-order mark.
// It reads UTF-8 and UTF-16, and takes a line that is neither for Windows-1250.
// Deciding that a line at a time keeps one bad byte from spoiling other lines.
func Decode(data []byte) string {
	if order, ok := utf16Order(data); ok {
		// Decoders replace what they cannot read, and do not fail.
		data, _ = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data)
	}
	text := strings.TrimSuffix(strings.TrimLeft(string(data), byteOrderMark), endOfFile)
	text = newlines.Replace(text)
	if utf8.ValidString(text) {
		return text
	}
	var decoded strings.Builder
	for line := range strings.Lines(text) {
		if utf8.ValidString(line) {
			decoded.WriteString(line)
			continue
		}
		for _, b := range []byte(line) {
			decoded.WriteRune(charmap.Windows1250.DecodeByte(b))
		}
	}
	return decoded.String()
}

// utf16Order knows UTF-16 by its mark, or by two ASCII characters at its start.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	asciiAt := func(i int) bool {
		return len(data) >= 4 && data[i] != 0 && data[1-i] == 0 && data[2+i] != 0 && data[3-i] == 0
	}
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || asciiAt(0) {
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, bytes.HasPrefix(data, []byte{0xFE, 0xFF}) || asciiAt(1)
}

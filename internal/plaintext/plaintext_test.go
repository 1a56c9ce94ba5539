package plaintext_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/internal/plaintext"
)

var savedAs = map[string]string{
	"UTF-8":                    "a ő\nb\n",
	"UTF-8 with a mark":        "\xef\xbb\xbfa ő\nb\n",
	"Windows newlines":         "a ő\r\nb\r\n",
	"newlines converted twice": "a ő\r\r\nb\r\r\n",
	"old Mac newlines":         "a ő\rb\r",
	"DOS end of file":          "a ő\nb\n\x1a",
	"Windows-1250":             "a \xf5\nb\n",
	"UTF-16":                   "\xff\xfea\x00 \x00\x51\x01\r\x00\n\x00b\x00\n\x00",
	"UTF-16 with no mark":      "a\x00 \x00\x51\x01\n\x00b\x00\n\x00",
	"big-endian UTF-16":        "\xfe\xff\x00a\x00 \x01\x51\x00\n\x00b\x00\n",
	"big-endian, with no mark": "\x00a\x00 \x01\x51\x00\n\x00b\x00\n",
}

func TestDecode(t *testing.T) {
	for name, data := range savedAs {
		assert.Equal(t, "a ő\nb\n", plaintext.Decode([]byte(data)), name)
	}
}

func TestABadByteSpoilsOnlyItsLine(t *testing.T) {
	assert.Equal(t, "róka\nrĂ", plaintext.Decode([]byte("róka\nr\xc3")))
}

func TestAFormWritesTheFileBack(t *testing.T) {
	for name, data := range savedAs {
		if text, form := plaintext.Read([]byte(data)); name != "newlines converted twice" && name != "UTF-16" {
			assert.Equal(t, data, string(form.Encode(text)), name)
		}
	}
}

func TestEncode(t *testing.T) {
	for name, c := range map[string]struct{ file, text, want string }{
		"the first newline holds":      {"a\r\nb\n", "a\nb\n", "a\r\nb\r\n"},
		"UTF-16 keeps its mark":        {"\xff\xfea\x00", "ő\n", "\xff\xfe\x51\x01\n\x00"},
		"a byte that is no letter":     {"\x81\xf5", "\u0081 ő", "\x81 \xf5"},
		"too much for Windows-1250":    {"\xf5", "ő狐", "ő狐"},
		"bytes that would be misread":  {"\xc3\xb3\xf5", "Ăł\nő", "Ăł\nő"},
		"two encodings become the one": {"ó\n\xf5", "ó\nő", "ó\nő"},
	} {
		_, form := plaintext.Read([]byte(c.file))
		assert.Equal(t, c.want, string(form.Encode(c.text)), name)
	}
}

func TestNormalize(t *testing.T) {
	assert.Equal(t, "\"d4-d5\" \"róka\"\t-1\n", plaintext.Normalize("„d4–d5”\u00a0»ró\u00adka«\t\u22121\n"))
}

func FuzzDecode(f *testing.F) {
	for _, data := range savedAs {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, form := plaintext.Read(data)
		assert.True(t, utf8.ValidString(text))
		assert.NotContains(t, text, "\r")
		if !strings.Contains(text, "\x00") && len(text) > 1 && max(text[0], text[1]) < utf8.RuneSelf {
			assert.Equal(t, text, plaintext.Decode(form.Encode(text)))
		}
	})
}

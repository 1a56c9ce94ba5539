package plaintext_test

import (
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

func FuzzDecode(f *testing.F) {
	for _, data := range savedAs {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text := plaintext.Decode(data)
		assert.True(t, utf8.ValidString(text))
		assert.NotContains(t, text, "\r")
	})
}

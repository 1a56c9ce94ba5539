package printable_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/internal/printable"
)

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"róka 狐\tfox\n":  "róka 狐\tfox\n",
		"line\r\n":       "line\n",
		"\x1b[2Jwiped":   "\ufffd[2Jwiped",
		"\u009b2J":       "\ufffd2J",
		"a\u202eb":       "a\ufffdb",
		"bad \xff byte":  "bad \ufffd byte",
		"not XML \uffff": "not XML \ufffd",
	} {
		assert.Equal(t, want, printable.Text(text))
	}
}

func TestLine(t *testing.T) {
	assert.Equal(t, "a b\ufffd\ufffdc\ufffd", printable.Line("a\tb\r\nc\x1b"))
}

package printable

import (
	"strings"

	"github.com/rivo/uniseg"
)

// PageWidth is where prose is wrapped, to fit the smallest usual terminal.
const PageWidth = 79

// Wrap breaks a line of text at spaces to fit the page. The first line starts
// with one indent, and the others with another.
func Wrap(text, first, rest string) string {
	var page strings.Builder
	page.WriteString(first)
	column := len(first)
	for i, word := range strings.Fields(text) {
		width := uniseg.StringWidth(word)
		switch {
		case i == 0:
		case column+1+width > PageWidth:
			page.WriteString("\n" + rest)
			column = len(rest)
		default:
			page.WriteByte(' ')
			column++
		}
		page.WriteString(word)
		column += width
	}
	return page.String() + "\n"
}

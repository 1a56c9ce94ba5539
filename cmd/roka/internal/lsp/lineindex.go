package lsp

import (
	"sort"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"golang.org/x/text/unicode/norm"
)

// lineIndex converts between three ways to name a place in a text with plain newlines:
// offsets in bytes, an editor's positions in units of UTF-16, and the lines and
// columns of diagnostics. A place that is not in the text becomes the nearest one.
type lineIndex struct {
	text string
	// starts holds the offset of each line.
	starts []int
}

func newLineIndex(text string) lineIndex {
	x := lineIndex{text: text, starts: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' {
			x.starts = append(x.starts, i+1)
		}
	}
	return x
}

// line returns a line, counted from zero, and its offset.
func (x lineIndex) line(n int) (text string, start int) {
	if n < 0 || n >= len(x.starts) {
		return "", len(x.text)
	}
	text, _, _ = strings.Cut(x.text[x.starts[n]:], "\n")
	return text, x.starts[n]
}

func (x lineIndex) offset(pos protocol.Position) int {
	line, start := x.line(int(pos.Line))
	units := uint32(0)
	for i, r := range line {
		units += uint32(utf16.RuneLen(r))
		if units > pos.Character {
			return start + i
		}
	}
	return start + len(line)
}

func (x lineIndex) position(offset int) protocol.Position {
	offset = min(offset, len(x.text))
	line := sort.SearchInts(x.starts, offset+1) - 1
	units := 0
	for _, r := range x.text[x.starts[line]:offset] {
		units += utf16.RuneLen(r)
	}
	return protocol.Position{Line: uint32(line), Character: uint32(units)}
}

func (x lineIndex) span(start, end int) protocol.Range {
	return protocol.Range{Start: x.position(start), End: x.position(end)}
}

// offsetOfColumn finds the place of a diagnostic. That counts from one, after the
// byte-order mark is dropped and each letter is composed with its accents.
func (x lineIndex) offsetOfColumn(line, column int) int {
	rest, offset := x.line(max(line-1, 0))
	if offset == 0 {
		unmarked := strings.TrimLeft(rest, "\uFEFF")
		rest, offset = unmarked, len(rest)-len(unmarked)
	}
	for rest != "" {
		size := norm.NFC.NextBoundaryInString(rest, true)
		column -= utf8.RuneCountInString(norm.NFC.String(rest[:size]))
		if column < 1 {
			break
		}
		rest, offset = rest[size:], offset+size
	}
	return offset
}

// characterEnd returns the offset after the character at an offset, on its line.
func (x lineIndex) characterEnd(offset int) int {
	if r, size := utf8.DecodeRuneInString(x.text[offset:]); r != '\n' {
		return offset + size
	}
	return offset
}

package lsp

import (
	"sort"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
	"golang.org/x/text/unicode/norm"
)

// page converts between three ways to name a place in a text with plain newlines:
// offsets in bytes, an editor's positions in units of UTF-16, and the lines and
// columns of diagnostics. A place that is not in the text becomes the nearest one.
type page struct {
	text string
	// starts holds the offset of each line.
	starts []int
}

func newPage(text string) page {
	p := page{text: text, starts: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' {
			p.starts = append(p.starts, i+1)
		}
	}
	return p
}

// line returns a line, counted from zero, and its offset.
func (p page) line(n int) (text string, start int) {
	if n < 0 || n >= len(p.starts) {
		return "", len(p.text)
	}
	text, _, _ = strings.Cut(p.text[p.starts[n]:], "\n")
	return text, p.starts[n]
}

func (p page) offset(pos protocol.Position) int {
	line, start := p.line(int(pos.Line))
	units := uint32(0)
	for i, r := range line {
		units += uint32(utf16.RuneLen(r))
		if units > pos.Character {
			return start + i
		}
	}
	return start + len(line)
}

func (p page) position(offset int) protocol.Position {
	offset = min(offset, len(p.text))
	line := sort.SearchInts(p.starts, offset+1) - 1
	units := 0
	for _, r := range p.text[p.starts[line]:offset] {
		units += utf16.RuneLen(r)
	}
	return protocol.Position{Line: uint32(line), Character: uint32(units)}
}

func (p page) span(start, end int) protocol.Range {
	return protocol.Range{Start: p.position(start), End: p.position(end)}
}

// offsetOfColumn finds the place of a diagnostic. That counts from one, after the
// byte-order mark is dropped and each letter is composed with its accents.
func (p page) offsetOfColumn(line, column int) int {
	rest, offset := p.line(max(line-1, 0))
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
func (p page) characterEnd(offset int) int {
	if r, size := utf8.DecodeRuneInString(p.text[offset:]); r != '\n' {
		return offset + size
	}
	return offset
}

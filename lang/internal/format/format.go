// Package format lays out a ruleset in the one standard way.
//
// It works on tokens, and chooses only the spaces, tabs and empty lines between
// them. Where a line ends is the author's choice, and so is all that stands in a
// comment, a text or a drawing. Any other blank, such as a no-break space, is a
// character that somebody typed: it stays, and counts as the space it looks like.
package format

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/token"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// Text lays out a ruleset that has plain newlines and no error of syntax.
func Text(text string) string {
	lines := dropEmptyLines(split(syntax.Verbatim(text)))
	indent(lines)
	var s spacer
	for _, l := range lines {
		l.render(&s)
	}
	var out strings.Builder
	for len(lines) > 0 {
		n := alignedComments(lines)
		write(&out, lines[:n])
		lines = lines[n:]
	}
	return out.String()
}

// item is a token, with the blanks before it that must be kept.
type item struct {
	token.Token
	blanks string
}

// outputLine is what stands between two newlines that are not in a drawing.
type outputLine struct {
	code []item
	// tail is the comment or, with no text, the end of the line.
	tail item
	// column is where the author put the comment.
	column int
	// level is how many steps the line is indented, and text its code laid out.
	level int
	text  string
}

func split(tokens []token.Token) []*outputLine {
	lines := []*outputLine{{}}
	var written, kept strings.Builder
	for _, t := range append(tokens, token.Token{Kind: token.Newline}) {
		switch l := lines[len(lines)-1]; t.Kind {
		case token.Space:
			kept.WriteString(strings.Trim(t.Text, " \t"))
			written.WriteString(t.Text)
			continue
		case token.Newline:
			l.tail.blanks += kept.String()
			lines = append(lines, &outputLine{})
			written.Reset()
		case token.Comment:
			t.Text = strings.TrimRight(t.Text, " \t")
			l.tail, l.column = item{t, kept.String()}, width(written.String())
		default:
			l.code = append(l.code, item{t, kept.String()})
			written.WriteString(t.Text)
		}
		kept.Reset()
	}
	return lines
}

func (l *outputLine) empty() bool { return l.code == nil && l.tail == item{} }

func (l *outputLine) commented() bool { return l.tail.Kind == token.Comment }

func (l *outputLine) opens() bool { return l.code != nil && l.code[len(l.code)-1].Is("{", "(") }

func (l *outputLine) closes() bool { return l.code != nil && l.code[0].Is("}", ")") }

// dropEmptyLines leaves no two together, and none at either end of the file or
// of a block.
func dropEmptyLines(lines []*outputLine) []*outputLine {
	var kept []*outputLine
	var gap *outputLine
	for _, l := range lines {
		if l.empty() {
			gap = l
			continue
		}
		if gap != nil && kept != nil && !kept[len(kept)-1].opens() && !l.closes() {
			kept = append(kept, gap)
		}
		kept, gap = append(kept, l), nil
	}
	return kept
}

// render lays out the line's code.
func (l *outputLine) render(s *spacer) {
	var text strings.Builder
	for i, it := range l.code {
		spaces := s.before(it.Token)
		if i == 0 {
			spaces = l.level * indentWidth
		}
		text.WriteString(it.after(spaces))
	}
	l.text = text.String()
}

// after returns the item with some spaces before it, less those that its own
// blanks stand for.
func (it item) after(spaces int) string {
	return strings.Repeat(" ", max(0, spaces-width(it.blanks))) + it.blanks + it.Text
}

// alignedComments counts the first lines whose comments the author lined up
// after their code. It is at least one.
func alignedComments(lines []*outputLine) int {
	n := slices.IndexFunc(lines, func(l *outputLine) bool { return l.code == nil || !l.commented() || l.column != lines[0].column })
	if n < 0 {
		return len(lines)
	}
	return max(n, 1)
}

// write puts the comments of some lines in one column, after the longest code.
func write(out *strings.Builder, lines []*outputLine) {
	column := 0
	for _, l := range lines {
		column = max(column, width(l.text)+max(1, width(l.tail.blanks)))
	}
	for _, l := range lines {
		spaces := 0
		switch {
		case l.commented() && l.code == nil:
			spaces = l.level * indentWidth
		case l.commented():
			spaces = column - width(l.text)
		}
		out.WriteString(l.text + l.tail.after(spaces) + "\n")
	}
}

// width returns how many columns the last line of a text takes.
func width(text string) int { return uniseg.StringWidth(text[strings.LastIndexByte(text, '\n')+1:]) }

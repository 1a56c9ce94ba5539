package flatten

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/roka-games/roka/lang/internal/syntax"
)

const indentStep = "  "

// copied returns what is written in a span, with current names for old ones.
func (w *writer) copied(span syntax.Span) string {
	source := w.Sources.At(span.Pos)
	base := source.Start().Offset
	var text strings.Builder
	done := span.Pos.Offset
	first := sort.Search(len(w.renamed), func(i int) bool { return w.renamed[i].Pos.Offset >= done })
	for _, name := range w.renamed[first:] {
		if name.Pos.Offset >= span.EndPos.Offset {
			break
		}
		old, current := source.Text[name.Pos.Offset-base:name.EndPos.Offset-base], w.Annotations.Renamed[name]
		if sentence, ok := w.Annotations.Reworded[name]; ok {
			old, current = syntax.Verbatim(old)[0].Text, quoted(sentence)
		} else if end := strings.IndexFunc(old, endsName); end >= 0 {
			old = old[:end]
		}
		text.WriteString(source.Text[done-base:name.Pos.Offset-base] + current)
		done = name.Pos.Offset + len(old)
	}
	text.WriteString(source.Text[done-base : span.EndPos.Offset-base])
	return strings.TrimSpace(text.String())
}

// endsName reports whether a character may stand between a name and the next token.
func endsName(r rune) bool { return unicode.IsSpace(r) || r == '#' }

// inline is copied, on one line and without comments.
func (w *writer) inline(span syntax.Span) string {
	var copies syntax.Sources
	source := copies.Add("", w.copied(span))
	end := source.Start()
	end.Offset += len(source.Text)
	return copies.Quote(syntax.Span{Pos: source.Start(), EndPos: end})
}

// outdented is copied, with later lines moved left as far as the first is indented.
func (w *writer) outdented(span syntax.Span) string {
	before, _ := w.around(span.Pos)
	indent := before[:len(before)-len(strings.TrimLeftFunc(before, unicode.IsSpace))]
	return strings.ReplaceAll(w.copied(span), "\n"+indent, "\n")
}

// statement returns a whole statement, with the comments above it and its origin.
func (w *writer) statement(span syntax.Span) string {
	return w.commentsAbove(span.Pos) + w.outdented(span) + w.origin(span.Pos)
}

// around returns the part of a place's line that comes before it, and the lines above.
func (w *writer) around(pos syntax.Pos) (before, above string) {
	source := w.Sources.At(pos)
	text := source.Text[:pos.Offset-source.Start().Offset]
	start := strings.LastIndexByte(text, '\n') + 1
	return text[start:], text[:start]
}

func (w *writer) commentsAbove(pos syntax.Pos) string {
	before, above := w.around(pos)
	var comments []string
	for strings.TrimSpace(before) == "" && above != "" {
		start := strings.LastIndexByte(above[:len(above)-1], '\n') + 1
		line := strings.TrimSpace(above[start:])
		if !strings.HasPrefix(line, "#") || strings.Contains(line, `"""`) {
			break
		}
		comments, above = append(comments, line+"\n"), above[:start]
	}
	slices.Reverse(comments)
	return strings.Join(comments, "")
}

func quoted(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}

// block puts some lines in braces after a head. With none, it is the head.
func block(head, body string) string {
	if body == "" {
		return head
	}
	return head + " {\n" + indentStep + strings.ReplaceAll(body, "\n", "\n"+indentStep) + "\n}"
}

func lines(parts ...string) string      { return joined(parts, "\n") }
func paragraphs(parts ...string) string { return joined(parts, "\n\n") }

func joined(parts []string, separator string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

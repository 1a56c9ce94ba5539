package syntax

import (
	"math"
	"sort"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"
	"golang.org/x/text/unicode/norm"
)

// Pos is a place in a source. Its Offset is unique among all of one [Sources],
// so that a place finds its text even if two files have one name.
type Pos = lexer.Position

// Span is a stretch of source. It runs to the start of the next token.
type Span struct{ Pos, EndPos Pos }

// Where returns the span.
func (s Span) Where() Span { return s }

// Source is one text, with plain newlines and composed accents.
type Source struct {
	Name string
	Text string
	base int
}

// Sources is all the texts that make up a ruleset. Its zero is empty.
type Sources []*Source

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Add appends a text.
func (ss *Sources) Add(name, text string) *Source {
	text = norm.NFC.String(newlines.Replace(strings.TrimPrefix(text, "\uFEFF")))
	source := &Source{Name: name, Text: text}
	if n := len(*ss); n > 0 {
		last := (*ss)[n-1]
		source.base = last.base + len(last.Text) + 1
	}
	*ss = append(*ss, source)
	return source
}

// At returns the source that holds a place.
func (ss Sources) At(pos Pos) *Source {
	return ss[sort.Search(len(ss), func(i int) bool { return ss[i].base > pos.Offset })-1]
}

// Quote returns what is written in a span, on one line and without comments.
func (ss Sources) Quote(span Span) string { return ss.QuoteStart(span, math.MaxInt) }

// QuoteStart is Quote, cut short with "..." after some bytes of source.
func (ss Sources) QuoteStart(span Span, limit int) string {
	source := ss.At(span.Pos)
	text := source.Text[span.Pos.Offset-source.base : span.EndPos.Offset-source.base]
	if len(text) > limit {
		text = strings.ToValidUTF8(text[:limit], "") + "\n..."
	}
	var words []string
	for line := range strings.Lines(text) {
		words = append(words, strings.Fields(withoutComment(line))...)
	}
	return strings.Join(words, " ")
}

func withoutComment(line string) string {
	quoted := false
	for i, r := range line {
		if r == '"' {
			quoted = !quoted
		} else if r == '#' && !quoted {
			return line[:i]
		}
	}
	return line
}

// Start returns the place of the first character.
func (s *Source) Start() Pos { return Pos{Filename: s.Name, Offset: s.base, Line: 1, Column: 1} }

// Line returns a line, counted from one, without its newline.
func (s *Source) Line(n int) string {
	for line := range strings.Lines(s.Text) {
		if n--; n == 0 {
			return strings.TrimSuffix(line, "\n")
		}
	}
	return ""
}

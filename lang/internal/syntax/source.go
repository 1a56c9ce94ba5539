package syntax

import (
	"math"
	"sort"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/xslices"
)

// Pos is a place in a source. Its Offset is unique among all of one [Sources],
// so that a place finds its text even if two files have one name.
type Pos = diag.Pos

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

// Add appends a text, which may be saved in any way that [plaintext.Decode] reads.
func (ss *Sources) Add(name, text string) *Source {
	text = norm.NFC.String(plaintext.Decode([]byte(text)))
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

// AddExcerpts gives diagnostics the lines that they point into. Those that have no
// position get the name of a file.
func (ss Sources) AddExcerpts(diags diag.List, file string) {
	for _, d := range diags {
		if d.Pos.Line == 0 {
			d.Pos.Filename = file
		} else {
			d.Excerpt = ss.At(d.Pos).Line(d.Pos.Line)
		}
	}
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
	lines := xslices.Map(strings.Split(text, "\n"), withoutComment)
	return strings.Join(xslices.FlatMap(lines, strings.Fields), " ")
}

func withoutComment(line string) string {
	quoted := false
	for i, r := range line {
		if plaintext.IsQuote(r) {
			quoted = !quoted
		} else if r == '#' && !quoted {
			return line[:i]
		}
	}
	return line
}

// Start returns the place of the first character.
func (s *Source) Start() Pos { return Pos{Filename: s.Name, Offset: s.base, Line: 1, Column: 1} }

// Holds reports whether a place is in the source.
func (s *Source) Holds(pos Pos) bool { return s.base <= pos.Offset && pos.Offset <= s.base+len(s.Text) }

// QuoteLine returns the start of a line as [Sources.Quote] would, less any
// bracket or quotation that it leaves open.
func (s *Source) QuoteLine(n int) string {
	const most = 60
	text := strings.Join(strings.Fields(withoutComment(s.Line(n))), " ")
	text = strings.TrimSuffix(strings.TrimSuffix(text, " {"), ` """`)
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "..."
	}
	return text
}

// Line returns a line, counted from one, without its newline.
func (s *Source) Line(n int) string {
	for line := range strings.Lines(s.Text) {
		n--
		if n == 0 {
			return strings.TrimSuffix(line, "\n")
		}
	}
	return ""
}

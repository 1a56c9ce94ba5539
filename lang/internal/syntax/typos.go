package syntax

import (
	"slices"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/suggest"
)

// innerKeywords are the keywords, other than reserved words and prepositions,
// that do not start a statement.
var innerKeywords = []string{
	"must", "chain", "first", "longest", "repeat", "maybe", "at", "hand", "captured", "captures", "without", "only", "unjoined",
	"opposite", "until", "moved", "move", "per", "cell", "player", "piece", "goal", "since",
	"shaped", "unturned", "stacked", "hidden", "shown", "doubles", "twice", "edges", "points", "figure", "beginners",
}

// plainEnglish holds words that are a typo away from a keyword, but are more
// likely meant as they stand.
var plainEnglish = []string{"the", "them", "they", "one", "two", "has", "any", "for", "with", "fills", "moves"}

const (
	// minTypoLength is the length under which a word is near to too many others.
	minTypoLength = 3
	// typoLookback is how far the parser may get past a misspelt keyword, by taking
	// it for an action and the next word for that action's argument.
	typoLookback = 2
)

// keywordTypo looks, at an error and just before it, for a word whose nearest
// keyword would let the line be read. It returns nil if there is none.
func (p *fileParser) keywordTypo(e syntaxError) *diag.Diagnostic {
	if e.index == e.start || e.block == "test" {
		return nil
	}
	for i := e.index; i >= max(e.start, e.index-typoLookback); i-- {
		t := e.tokens[i]
		if meant, ok := nearKeyword(t); ok && p.parsesWith(e, i, meant) {
			return (&diag.Diagnostic{Pos: t.Pos, Message: misplaced(t, "")}).Hintf("did you mean `%s`?", meant)
		}
	}
	return nil
}

// nearKeyword returns the keyword that a token may be a typo for. Each must be
// near to the other, since a short keyword leaves room for fewer typos.
func nearKeyword(t lexer.Token) (string, bool) {
	if t.Type != tWord || utf8.RuneCountInString(t.Value) < minTypoLength || slices.Contains(plainEnglish, t.Value) {
		return "", false
	}
	meant, _ := suggest.Nearest(t.Value, slices.Concat(reserved, Prepositions, innerKeywords))
	_, near := suggest.Nearest(meant, []string{t.Value})
	return meant, near && meant != t.Value
}

// parsesWith reports whether an error's line can be read with a keyword in place
// of one of its tokens.
func (p *fileParser) parsesWith(e syntaxError, index int, keyword string) bool {
	p.reparsed += len(e.tokens)
	tokens := slices.Clone(e.tokens)
	tokens[index] = lexer.Token{Type: wordType(keyword), Value: keyword, Pos: tokens[index].Pos}
	_, err := parser().ParseFromLexer(peeking(tokens))
	return err == nil || locate(tokens, err).index > max(e.index, e.start+len(e.head()))
}

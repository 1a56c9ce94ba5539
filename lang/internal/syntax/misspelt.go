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
}

// plainEnglish holds words that are a slip away from a keyword, but are more
// likely meant as they stand.
var plainEnglish = []string{"the", "them", "they", "one", "two", "has", "any", "for", "with", "fills", "moves"}

const (
	// shortestSlip is the length under which a word is near to too many others.
	shortestSlip = 3
	// slipReach is how far the parser may get past a misspelt keyword, by taking
	// it for an action and the next word for that action's argument.
	slipReach = 2
)

// misspelt looks, at a mistake and just before it, for a word whose nearest
// keyword would let the line be read. It returns nil if there is none.
func (r *reader) misspelt(m mistake) *diag.Diagnostic {
	if m.index == m.start || m.block == "test" {
		return nil
	}
	for i := m.index; i >= max(m.start, m.index-slipReach); i-- {
		t := m.tokens[i]
		if meant, ok := nearKeyword(t); ok && r.readsWith(m, i, meant) {
			return (&diag.Diagnostic{Pos: t.Pos, Message: misplaced(t, "")}).Hintf("did you mean `%s`?", meant)
		}
	}
	return nil
}

// nearKeyword returns the keyword that a token may be a slip for. Each must be
// near to the other, since a short keyword leaves room for fewer slips.
func nearKeyword(t lexer.Token) (string, bool) {
	if t.Type != tWord || utf8.RuneCountInString(t.Value) < shortestSlip || slices.Contains(plainEnglish, t.Value) {
		return "", false
	}
	meant, _ := suggest.Nearest(t.Value, slices.Concat(reserved, Prepositions, innerKeywords))
	_, near := suggest.Nearest(meant, []string{t.Value})
	return meant, near && meant != t.Value
}

// readsWith reports whether a mistake's line can be read with a keyword in place
// of one of its tokens.
func (r *reader) readsWith(m mistake, index int, keyword string) bool {
	r.reread += len(m.tokens)
	tokens := slices.Clone(m.tokens)
	tokens[index] = lexer.Token{Type: wordType(keyword), Value: keyword, Pos: tokens[index].Pos}
	_, err := parser().ParseFromLexer(peeking(tokens))
	return err == nil || locate(tokens, err).index > max(m.index, m.start+len(m.head()))
}

package syntax

import (
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/token"
)

// Verbatim cuts a text with plain newlines into tokens as the lexer does, but
// drops nothing, composes no accents and reads on past any error.
func Verbatim(text string) []token.Token {
	s := scanner{rest: text, spellings: Spellings{}, diags: new(diag.List)}
	var tokens []token.Token
	var continuing []bool
	for s.rest != "" {
		start := len(text) - len(s.rest)
		read := s.nextVerbatim()
		t := token.Token{Text: text[start : len(text)-len(s.rest)], Offset: start, Value: read.Value}
		t.Kind = kindOf(read, t.Text)
		tokens, continuing = append(tokens, t), append(continuing, continues(read))
	}
	markStatements(tokens, continuing)
	markActions(tokens)
	markPaths(tokens)
	return tokens
}

// nextVerbatim takes at least one character. It returns the zero token for a
// blank or a comment.
func (s *scanner) nextVerbatim() lexer.Token {
	rest := s.rest
	s.tokens = s.tokens[:0] // The second word of a phrase is then a token of its own.
	s.next()
	switch {
	case len(s.tokens) > 0:
		return s.tokens[0]
	case len(s.rest) < len(rest):
		return lexer.Token{}
	}
	// Only a quotation that is never closed stops the lexer.
	s.takeWhile(func(r rune) bool { return r != '\n' })
	return lexer.Token{Type: tString}
}

// tokenKinds leaves out the types whose kind depends on what is written.
var tokenKinds = map[lexer.TokenType]token.Kind{
	tWord: token.Word, tReserved: token.Reserved, tPreposition: token.Reserved, tCell: token.Cell,
	tNumber: token.Number, tSize: token.Number, tString: token.String, tText: token.String,
}

func kindOf(t lexer.Token, text string) token.Kind {
	switch kind, ok := tokenKinds[t.Type]; {
	case ok:
		return kind
	case text == "\n":
		return token.Newline
	case t.Value != "":
		return token.Punct
	case strings.HasPrefix(text, "#"):
		return token.Comment
	}
	return token.Space
}

// markStatements finds where statements start, by the rules of [joinLines] and
// [insertTerminators].
func markStatements(tokens []token.Token, continuing []bool) {
	closer := pairParentheses(tokens)
	ended, newline := true, false
	enclosedUntil := 0
	for i := range tokens {
		t := &tokens[i]
		if !t.IsCode() {
			newline = newline || t.Kind == token.Newline
			continue
		}
		t.StartsStatement = !t.Is(";", "}") && (ended || newline && i > enclosedUntil && !continuing[i])
		ended, newline = t.Is(";", "{", "}"), false
		enclosedUntil = max(enclosedUntil, closer[i])
	}
}

// pairParentheses maps the index of each `(` that is closed to that of its `)`.
func pairParentheses(tokens []token.Token) map[int]int {
	closer := map[int]int{}
	var open []int
	for i, t := range tokens {
		switch last := len(open) - 1; {
		case t.Is("("):
			open = append(open, i)
		case t.Is(")") && last >= 0:
			closer[open[last]], open = i, open[:last]
		case t.Is("{", "}"):
			open = nil
		}
	}
	return closer
}

func markActions(tokens []token.Token) {
	before := slices.Concat(ActionWords, []string{"("})
	actionNext := false
	for i := range tokens {
		if t := &tokens[i]; t.IsCode() {
			t.StartsAction = t.StartsStatement || actionNext
			actionNext = t.Is("then", "else") || t.StartsAction && (t.Is(before...) || t.Kind == token.String)
		}
	}
}

// markPaths finds the words such as e3n that are cells, since they are in a row of cells.
func markPaths(tokens []token.Token) {
	inPaths := false
	for i := range tokens {
		t := &tokens[i]
		long := t.Kind == token.Word && longCell.MatchString(t.Value)
		if t.StartsStatement {
			inPaths = long || t.Kind == token.Cell || t.Is("line", "loops")
		}
		if long && inPaths {
			t.Kind = token.Cell
		}
	}
}

// Keywords returns the reserved words.
func Keywords() []string { return slices.Concat(reserved, Prepositions) }

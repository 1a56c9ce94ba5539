package syntax

import (
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/diag"
)

const (
	// LatestVersion is the version of the language that this package reads.
	LatestVersion = "1"
	// maxTokens bounds the words and signs in a ruleset's files together, which
	// cost far more to parse than comments and texts. Chess has under a thousand.
	maxTokens = 100_000
	// maxReparse bounds the tokens that are parsed again after errors.
	maxReparse = maxTokens
)

// File is a parsed ruleset.
type File struct {
	Source     *Source
	Statements []Statement
	// Recovery is what the file may lack for its errors.
	Recovery Recovery
	// Broken says that so much is missing that checking the rest would mislead.
	Broken bool

	tokens int
}

// Parent returns the name of the ruleset that the file extends, or nil.
func (f *File) Parent() *String {
	for _, statement := range f.Statements {
		if game, ok := statement.(*Game); ok && game.Extends != nil {
			return &game.Extends.Parent
		}
		if extends, ok := statement.(*Extends); ok {
			return &extends.Parent
		}
	}
	return nil
}

// Parse reads as much of a source as it can. The files that extend it count
// towards the limit on its length.
func Parse(source *Source, descendants []*File, spellings Spellings, diags *diag.List) *File {
	file := &File{Source: source}
	tokens, ok := scan(source, spellings, diags)
	file.Broken = !checkVersion(tokens, diags) || !ok || !checkNesting(tokens, diags)
	if file.Broken {
		return file
	}
	tokens = insertTerminators(pairBraces(joinLines(pairParens(tokens, diags)), diags))
	file.tokens = len(tokens)
	file.Broken = !checkLength(tokens, descendants, diags)
	if file.Broken {
		return file
	}
	p := fileParser{file: file, diags: diags}
	for !tokens[0].EOF() && !diags.Full() {
		end := statementEnd(tokens, 0)
		p.statement(tokens[:end])
		tokens = tokens[end:]
	}
	file.Broken = file.Broken || !tokens[0].EOF()
	return file
}

// ParseExpr reads a source that is one expression. It returns nil if it cannot.
func ParseExpr(source *Source, spellings Spellings, diags *diag.List) Expr {
	tokens, ok := scan(source, spellings, diags)
	if !ok || !checkNesting(tokens, diags) {
		return nil
	}
	tokens = pairParens(tokens, diags)
	if slices.ContainsFunc(tokens, isBad) {
		return nil
	}
	p := exprParser{peeking(tokens)}
	e, err := p.expr(precOr)
	switch t := *p.Peek(); {
	case err != nil:
		diags.Errorf(t.Pos, "%s", misplaced(t, ""))
	case !t.EOF():
		diags.Errorf(t.Pos, "%s does not belong here", describe(t))
	default:
		return e
	}
	return nil
}

func checkLength(tokens []lexer.Token, descendants []*File, diags *diag.List) bool {
	room := maxTokens
	for _, descendant := range descendants {
		room -= descendant.tokens
	}
	if len(tokens) > room {
		diags.Errorf(tokens[max(room, 0)].Pos, "the ruleset is too long: the limit is %d words and signs, with all that it extends", maxTokens).
			Hintf("name what is repeated, in a `rule` or a `zone`")
	}
	return len(tokens) <= room
}

// checkVersion looks at tokens, since a later version need not parse.
func checkVersion(tokens []lexer.Token, diags *diag.List) bool {
	depth := 0
	for i, t := range tokens {
		switch {
		case is(t, "{"):
			depth++
		case is(t, "}"):
			depth--
		case depth == 0 && t.Type == tWord && t.Value == "version" && (i == 0 || tokens[i-1].Type == tEnd):
			if n := tokens[i+1]; n.Type == tNumber && n.Value != LatestVersion {
				diags.Errorf(n.Pos, "this ruleset is in version %s of the language, and this roka reads only version %s",
					n.Value, LatestVersion).Hintf("a later version of the language needs a newer roka")
				return false
			}
		}
	}
	return true
}

type topStatement struct {
	Statement Statement `parser:"@@ End"`
}

var parser = sync.OnceValue(func() *participle.Parser[topStatement] {
	return participle.MustBuild[topStatement](
		participle.Lexer(lexerDefinition{}),
		participle.UseLookahead(0),
		participle.Union(statementTypes...),
		participle.Union(boardPartTypes...),
		participle.ParseTypeWith(parseExpr),
		participle.ParseTypeWith(parseAmount),
	)
})

// lexerDefinition tells participle the names of the token types.
type lexerDefinition struct{}

func (lexerDefinition) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{
		"EOF": lexer.EOF, "Word": tWord, "Reserved": tReserved, "Preposition": tPreposition, "Cell": tCell,
		"Number": tNumber, "Size": tSize, "String": tString, "Text": tText, "Punct": tPunct, "End": tEnd, "Bad": tBad,
	}
}

func (lexerDefinition) Lex(string, io.Reader) (lexer.Lexer, error) { return nil, errors.ErrUnsupported }

// sliceLexer is a lexer over tokens that are already known.
type sliceLexer struct {
	tokens []lexer.Token
	last   Pos
}

func (l *sliceLexer) Next() (lexer.Token, error) {
	if len(l.tokens) == 0 {
		return lexer.EOFToken(l.last), nil
	}
	t := l.tokens[0]
	l.tokens, l.last = l.tokens[1:], t.Pos
	return t, nil
}

func peeking(tokens []lexer.Token) *lexer.PeekingLexer {
	lex, _ := lexer.Upgrade(&sliceLexer{tokens: tokens}) // A sliceLexer never fails
	return lex
}

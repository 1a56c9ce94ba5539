// Package syntax parses other programs' game records, and knows nothing of rules.
//
// A file is first split into games by a scan that cannot fail, so that bad syntax
// spoils one game only, and only the games that are wanted need be parsed.
package syntax

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

const (
	// maxGames bounds the memory that the index of a file takes.
	maxGames = 5_000_000
	// maxGameSize is far more than the longest game takes, with comments.
	maxGameSize = 1 << 20
	// maxDepth bounds the parsers' recursion.
	maxDepth = 1000
	// detectionWindow is how much of a file is searched for the sign of a format.
	detectionWindow = 64 << 10
)

// Format is a syntax of records.
type Format int

// The formats.
const (
	// List is moves with no tags, as books print them.
	List Format = iota
	// PGN is also PDN.
	PGN
	// OTG is OpenTafl's.
	OTG
	SGF
)

const (
	// blank is the inside of a character class. It has the end-of-file mark of DOS,
	// and the byte-order mark that joining files leaves.
	blank = `\s\v\pZ\x1a\x{200B}\x{FEFF}`
	quote = `["“”„]`

	pgnTagStart = `\[[` + blank + `]*(\w+)[` + blank + `]*` + quote
	otgTagStart = `\[(event|site|date|round|attackers|defenders|result|compiler|variant|rules|position):`
)

var signature = regexp.MustCompile(`(?m)^[` + blank + `]*(?:` + pgnTagStart + `|` + otgTagStart + `|\([\s;]*;\s*([A-Za-z]+)\s*\[)`)

// Detect tells the format of a file by its first tag.
func Detect(text string) Format {
	for i, name := range signature.FindStringSubmatch(text[:min(len(text), detectionWindow)]) {
		if i > 0 && name != "" {
			return Format(i)
		}
	}
	return List
}

// Span is a part of a file.
type Span struct {
	// Line is that on which it starts.
	Line int
	Text string
}

// Tag is a tag pair, or one value of an SGF property.
type Tag struct {
	Line        int
	Name, Value string
}

// Game is a record without its comments and variations.
type Game struct {
	// Tags are in the order written. In SGF they include the moves.
	Tags []Tag
	// Movetext is the rest, in runs that each lie within a line.
	Movetext []Span
}

// Error is bad syntax.
type Error struct {
	Line int
	Err  error
}

// Parse reads one game. With an error, it also returns what it could read before it.
func Parse(format Format, source Span) (Game, *Error) {
	switch {
	case len(source.Text) > maxGameSize:
		return Game{}, &Error{source.Line, fmt.Errorf("a game may have at most %d bytes", maxGameSize)}
	case format == SGF:
		return parseSGF(source)
	}
	return parseMovetext(format, source)
}

// parse runs a parser on the tokens that come before any bad one.
func parse[T any](parser *participle.Parser[T], source Span) (*T, *Error) {
	tokens, _ := parser.Lexer().(lexer.StringDefinition).LexString("", source.Text) // It only makes the lexer.
	b := &balancer{tokens: tokens, symbols: parser.Lexer().Symbols(), firstLine: source.Line}
	peeker, _ := lexer.Upgrade(b) // A balancer keeps its errors.
	tree, err := parser.ParseFromLexer(peeker)
	if failure, ok := errors.AsType[participle.Error](err); ok && b.err == nil {
		b.err = &Error{failure.Position().Line, fmt.Errorf("bad syntax: %.100s", failure.Message())}
	}
	return tree, b.err
}

// balancer passes on tokens up to the first that is bad or nested too deeply, and then
// closes the parentheses that are open. It numbers lines as the file does.
type balancer struct {
	tokens    lexer.Lexer
	symbols   map[string]lexer.TokenType
	firstLine int
	open      []lexer.Token
	err       *Error
}

// Next implements [lexer.Lexer].
func (b *balancer) Next() (lexer.Token, error) {
	if b.err == nil {
		token, err := b.tokens.Next()
		token.Pos.Line += b.firstLine - 1
		if err == nil {
			err = b.accept(&token)
		}
		if err == nil {
			return token, nil
		}
		b.err = &Error{token.Pos.Line, err}
	}
	if len(b.open) == 0 {
		return lexer.EOFToken(lexer.Position{}), nil
	}
	b.open = b.open[:len(b.open)-1]
	return lexer.Token{Type: b.symbols["Close"], Value: ")"}, nil
}

// accept keeps count of parentheses. With an error, it moves the token to the cause.
func (b *balancer) accept(token *lexer.Token) error {
	switch depth, bad := len(b.open), token.Type == b.symbols["Bad"]; {
	case token.EOF() && depth > 0:
		*token = b.open[depth-1]
		return errors.New("this ( is never closed")
	case token.Type == b.symbols["BadTag"]:
		return errors.New(`this tag should look like [Name "value"]`)
	case bad && (token.Value == "{" || token.Value == "["):
		return fmt.Errorf("this %s is never closed", token.Value)
	case bad, token.Type == b.symbols["Close"] && depth == 0:
		return fmt.Errorf("%q is out of place", token.Value)
	case token.Type == b.symbols["Close"]:
		b.open = b.open[:depth-1]
	case token.Type == b.symbols["Open"] && depth == maxDepth:
		return fmt.Errorf("variations may be nested at most %d deep", maxDepth)
	case token.Type == b.symbols["Open"]:
		b.open = append(b.open, *token)
	}
	return nil
}

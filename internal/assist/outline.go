package assist

import (
	"sort"
	"strings"

	"github.com/roka-games/roka/internal/token"
)

// block is what the statements between a pair of braces are.
type block int

const (
	inFile block = iota
	inPlayer
	inMoves
	inBoard
	inPaths
	inTest
	inNotation
)

// statement is the tokens from one that starts a statement up to its block.
type statement struct {
	tokens []token.Token
	in     block
	// outer is the statement whose block holds this one, if any.
	outer *statement
	// end is the offset after the statement and its block.
	end int
}

// inner returns what the statement's block holds.
func (s *statement) inner() block {
	switch keyword := s.tokens[0]; {
	case keyword.Is("player", "neutral"):
		return inPlayer
	case keyword.Is("board"):
		return inBoard
	case keyword.Is("direction"):
		return inPaths
	case keyword.Is("test"):
		return inTest
	case keyword.Is("notation"):
		return inNotation
	}
	return inMoves
}

// at returns a token of the statement, or the zero token if there is none.
func (s *statement) at(i int) token.Token {
	if i < 0 || i >= len(s.tokens) {
		return token.Token{}
	}
	return s.tokens[i]
}

// player returns the name of the player whose block holds the statement, or "".
func (s *statement) player() string {
	for ; s != nil; s = s.outer {
		if s.in == inPlayer {
			return s.outer.at(1).Value
		}
	}
	return ""
}

// outline is a file's statements, and the names that they declare.
type outline struct {
	file       *File
	statements []*statement
	declared   []declaration
	comments   []token.Token
	// extends is the parent's name, if there is one.
	extends *token.Token
}

func newOutline(file *File, tokens []token.Token) *outline {
	o := &outline{file: file}
	unclosed := unclosedBlocks(tokens)
	var open, current *statement
	for _, t := range tokens {
		// Where a brace is missing, the margin tells where a block was meant to end.
		if t.StartsStatement && unclosed && strings.HasSuffix(file.Text[:t.Offset], "\n") {
			open = nil
		}
		switch {
		case t.Kind == token.Comment:
			o.comments = append(o.comments, t)
		case !t.IsCode() || t.Is(";"):
		case t.Is("{"):
			// Blocks go only two deep: a player's, and a piece's in that.
			if current != nil && (current.outer == nil || current.outer.outer == nil) {
				open = current
			}
			current = nil
		case t.Is("}"):
			open.extendTo(t.End())
			current = nil
			if open != nil {
				open = open.outer
			}
		default:
			if t.StartsStatement || current == nil {
				current = o.begin(open)
			}
			current.add(t)
		}
	}
	o.declareAll()
	return o
}

func unclosedBlocks(tokens []token.Token) bool {
	depth := 0
	for _, t := range tokens {
		if t.Is("{") {
			depth++
		} else if t.Is("}") {
			depth--
		}
	}
	return depth > 0
}

func (o *outline) begin(outer *statement) *statement {
	s := &statement{outer: outer}
	if outer != nil {
		s.in = outer.inner()
	}
	o.statements = append(o.statements, s)
	return s
}

// add appends a token, or joins it to the last if the two are one name.
func (s *statement) add(t token.Token) {
	s.extendTo(t.End())
	if last := s.at(len(s.tokens) - 1); last.Kind == token.Word && isPhrase(last.Value+" "+t.Value) {
		last.Value += " " + t.Value
		last.Text += strings.Repeat(" ", t.Offset-last.End()) + t.Text
		s.tokens[len(s.tokens)-1] = last
		return
	}
	s.tokens = append(s.tokens, t)
}

// extendTo makes the statement, and those round it, run to an offset.
func (s *statement) extendTo(end int) {
	for ; s != nil; s = s.outer {
		s.end = end
	}
}

func (o *outline) rangeOf(t token.Token) Range { return Range{o.file, t.Offset, t.End()} }

// tokenRef is one token of a statement.
type tokenRef struct {
	*statement
	index int
}

func (r tokenRef) token() token.Token { return r.at(r.index) }

// before returns the nth token before the token.
func (r tokenRef) before(n int) token.Token { return r.at(r.index - n) }

// tokenAt returns the token that holds an offset, or else the one that ends
// there. A word wins over the sign after it, as in `count|(`.
func (o *outline) tokenAt(offset int) (tokenRef, bool) {
	n := sort.Search(len(o.statements), func(i int) bool { return o.statements[i].tokens[0].Offset > offset })
	if n == 0 {
		return tokenRef{}, false
	}
	s := o.statements[n-1]
	at := tokenRef{s, sort.Search(len(s.tokens), func(i int) bool { return s.tokens[i].Offset > offset }) - 1}
	if last := at.before(1); at.token().Kind == token.Punct && last.Kind == token.Word && last.End() == offset {
		at.index--
	}
	return at, offset <= at.token().End()
}

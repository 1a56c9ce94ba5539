// Package token describes a ruleset's text as it is written, blanks and comments
// included, for the tools that must keep it so: the formatter and the editor.
package token

import "slices"

// Kind is what a token is.
type Kind int

// The kinds of token.
const (
	Space    Kind = iota // one white space character, other than a newline
	Newline              // whether or not it ends a statement
	Comment              // from # to the end of the line
	Word                 // a name, or a word that is a keyword only in some places
	Reserved             // a joining word or a preposition
	Cell
	Number // also a size, such as 8x8
	String // text in quotes, or a drawing
	Punct  // a bracket, an operator, or any other character
)

// Token is a piece of a text. The tokens of a text hold every byte of it.
type Token struct {
	Kind Kind
	// Text is what is written, at Offset bytes from the start.
	Text   string
	Offset int
	// Value is what the parser reads: a word with its letter case folded, or a
	// text without its quotes.
	Value string
	// StartsStatement marks the first token of a statement, and StartsAction that of
	// a statement or an action.
	StartsStatement, StartsAction bool
}

// End returns the offset after the token.
func (t Token) End() int { return t.Offset + len(t.Text) }

// IsCode reports whether the token is more than white space or a comment.
func (t Token) IsCode() bool { return t.Kind > Comment }

// Is reports whether the token is a word or a sign, and one of those given.
func (t Token) Is(values ...string) bool {
	return t.IsCode() && t.Kind != String && slices.Contains(values, t.Value)
}

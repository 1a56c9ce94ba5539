package format

import (
	"slices"
	"strings"
)

// indentWidth is the spaces in one step of indentation.
const indentWidth = 2

// indent gives each line its level of indentation. A comment on a line of its own goes
// with the code after it, but stays inside a block that ends there.
func indent(lines []*outputLine) {
	scopes := scopeStack{{level: -1}}
	for _, l := range lines {
		if l.code != nil {
			l.level = scopes.levelOf(l)
			scopes.advance(l)
		}
	}
	level := 0
	for _, l := range slices.Backward(lines) {
		switch {
		case l.code == nil:
			l.level = level
		case l.closes():
			level = l.level + 1
		default:
			level = l.level
		}
	}
}

// scope is the inside of a bracket, or of the file.
type scope struct {
	// level is that of the closing bracket, one less than that of the contents.
	level int
	paren bool
	// statement is the level of the line on which the latest statement starts.
	statement int
}

// scopeStack is the scopes that are open, the innermost last.
type scopeStack []scope

func (s scopeStack) levelOf(l *outputLine) int {
	inner, first := s[len(s)-1], l.code[0]
	switch {
	case l.closes():
		return inner.level
	case inner.paren || first.StartsStatement || first.Is(";"):
		return inner.level + 1
	case first.Is("{") || strings.Contains(first.Text, "\n"):
		return inner.statement
	}
	return inner.statement + 1
}

// advance opens and closes the scopes of a line.
func (s *scopeStack) advance(l *outputLine) {
	for _, it := range l.code {
		inner := &(*s)[len(*s)-1]
		if it.StartsStatement {
			inner.statement = l.level
		}
		switch {
		case it.Is("{"):
			*s = append(*s, scope{level: inner.statement})
		case it.Is("("):
			*s = append(*s, scope{level: l.level, paren: true})
		case it.Is("}", ")") && len(*s) > 1:
			*s = (*s)[:len(*s)-1]
		}
	}
}

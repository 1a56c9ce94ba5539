package format

import "github.com/roka-games/roka/internal/token"

// spacer is shown each token of code in turn, and says how far it stands from
// the one before.
type spacer struct {
	// keyword is the first token of the statement, and last and second the two
	// tokens before this one.
	keyword, last, second token.Token
	// tight says that the last token was a dash that takes no space after it.
	tight bool
}

// before returns the number of spaces before a token.
func (s *spacer) before(t token.Token) int {
	if t.StartsStatement {
		s.keyword = t
	}
	spaces := s.spaces(t)
	s.tight = t.Is("-") && !s.subtracts()
	s.second, s.last = s.last, t
	return spaces
}

func (s *spacer) spaces(t token.Token) int {
	switch {
	case s.tight, s.last.Is("(", ":"), t.Is(")", ":", ",", ";"), s.last.Is("{") && t.Is("}"):
		return 0
	case t.Is("(") && s.afterValue() && s.last.Kind == token.Word: // count(geese)
		return 0
	case t.Is("-") && s.last.Kind == token.Cell: // a1-b1
		return 0
	case t.Kind == token.Cell && s.last.Kind == token.Cell && s.second.Is("-"): // a1-b1  a2-b2
		return 2
	}
	return 1
}

// subtracts tells the dash of `n - 1` from those of `add -1`, `point a1 at 0 -1`
// and `a1-b1`.
func (s *spacer) subtracts() bool { return s.afterValue() && !s.keyword.Is("point") }

// afterValue reports whether the last token is a name or a number in an
// expression, or closes one.
func (s *spacer) afterValue() bool {
	if s.last.Kind != token.Word {
		return s.last.Kind == token.Number || s.last.Is(")")
	}
	namesPiece := s.second.StartsStatement && s.second.Is("piece")
	startsFaces := s.keyword.Is("dice") && s.last.Is("of")
	return !s.last.StartsAction && !s.last.Is("at", "without") && !namesPiece && !startsFaces
}

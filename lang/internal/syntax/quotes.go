package syntax

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/plaintext"
)

// A text may stand between quotation marks of any style, since word processors
// change them as they are typed.

// quotation takes a text in quotes, or reports that it is never closed.
func (s *scanner) quotation() {
	pos := s.pos
	if size := tripleAt(s.rest); size > 0 {
		if body, end, ok := closingTriple(s.rest, size); ok {
			s.emit(tText, s.quoted(end)[size:body], pos)
		} else {
			s.reportUnclosedTriple()
		}
		return
	}
	_, size := utf8.DecodeRuneInString(s.rest)
	if body, end, ok := closingQuote(s.rest); ok {
		s.emit(tString, unescape(s.quoted(end)[size:body]), pos)
		return
	}
	if after, _, _ := strings.Cut(s.rest[size:], "\n"); strings.Trim(after, " \t{}") == "" && s.followsClosely() {
		s.diags.Errorf(pos, "this quotation mark closes nothing").Hintf(`each text on this line needs a " at both ends`)
		return
	}
	s.diags.Errorf(pos, "this quotation mark is never closed").
		Hintf(`end the text with " on the same line, or put """ round a text of several lines`)
}

// followsClosely reports whether what comes next touches a word.
func (s *scanner) followsClosely() bool {
	if len(s.tokens) == 0 {
		return false
	}
	last := s.tokens[len(s.tokens)-1]
	return last.Type != tString && last.Pos.Offset+len(last.Value) == s.pos.Offset
}

func (s *scanner) reportUnclosedTriple() {
	s.diags.Errorf(s.pos, `this """ is never closed`).Hintf(`end the text or the drawing with another """`)
}

// quoted takes text that will be shown to people, and so must be only text.
func (s *scanner) quoted(size int) string {
	i := strings.IndexFunc(s.rest[:size], func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' })
	if i < 0 {
		return s.take(size)
	}
	head := s.take(i)
	r, _ := utf8.DecodeRuneInString(s.rest)
	s.diags.Errorf(s.pos, "a text cannot hold the control character %U", r).Hintf("delete it: it cannot be seen, but is at the caret")
	return head + s.take(size-i)
}

// tripleAt returns the size of the three quotation marks that start a text, or
// zero. A curly one between two straight ones is a text of its own.
func tripleAt(text string) (size int) {
	var straight [3]bool
	for i := range straight {
		r, n := utf8.DecodeRuneInString(text[size:])
		if !plaintext.IsQuote(r) {
			return 0
		}
		straight[i], size = r == '"', size+n
	}
	if straight == [3]bool{true, false, true} {
		return 0
	}
	return size
}

// nextTriple returns where the first three quotation marks in a row start, or -1.
func nextTriple(text string) int {
	for i, r := range text {
		if plaintext.IsQuote(r) && tripleAt(text[i:]) > 0 {
			return i
		}
	}
	return -1
}

// closingTriple returns where the body of a long text ends, and where the text
// does. Of more than three quotation marks, the last three close it.
func closingTriple(text string, from int) (body, end int, ok bool) {
	i := nextTriple(text[from:])
	if i < 0 {
		return 0, 0, false
	}
	for body = from + i; ; {
		end = body + tripleAt(text[body:])
		_, size := utf8.DecodeRuneInString(text[body:])
		if tripleAt(text[body+size:]) == 0 {
			return body, end, true
		}
		body += size
	}
}

// closingQuote returns where the body of a text on one line ends, and where the
// text does. A straight mark is closed by the next straight one, if there is one.
// Otherwise the marks round words within the text are passed over in pairs.
func closingQuote(text string) (body, end int, ok bool) {
	straight := text[0] == '"'
	depth, escaped, settled, before := 0, false, false, rune(0)
	for i, r := range text {
		next := i + utf8.RuneLen(r)
		switch {
		case r == '\n':
			return body, end, ok
		case i == 0, escaped, !plaintext.IsQuote(r):
		case straight && r == '"':
			return i, next, true
		case settled:
		case opensWithin(before, text[next:]):
			depth++
		default:
			body, end, ok, settled, depth = i, next, true, depth == 0, depth-1
			if settled && !straight {
				return body, end, ok
			}
		}
		escaped, before = r == '\\' && !escaped, r
	}
	return body, end, ok
}

// opensWithin reports whether a quotation mark stands before a word, and after none.
func opensWithin(before rune, after string) bool {
	r, _ := utf8.DecodeRuneInString(after)
	return (unicode.IsSpace(before) || before == '(') && isWordPart(r)
}

var escapeSequence = regexp.MustCompile(`\\.`)

// unescape drops the backslash before a quotation mark or another backslash.
func unescape(text string) string {
	return escapeSequence.ReplaceAllStringFunc(text, func(pair string) string {
		if r, _ := utf8.DecodeLastRuneInString(pair); r == '\\' || plaintext.IsQuote(r) {
			return string(r)
		}
		return pair
	})
}

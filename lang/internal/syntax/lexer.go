package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/lang/internal/problem"
)

// The types of token.
const (
	tWord        lexer.TokenType = iota + 1 // a name, or a keyword only in some places
	tReserved                               // a word that joins expressions or actions
	tPreposition                            // a word that names an argument
	tCell
	tNumber
	tSize   // 8x8
	tString // "..."
	tText   // """..."""
	tPunct
	tEnd // a newline or semicolon
)

// Prepositions are the words that name a rule's arguments.
var Prepositions = []string{"to", "on", "from", "over", "through", "within", "against", "exactly", "by", "as", "if"}

var reserved = []string{"then", "else", "when", "or", "and", "not", "no", "in", "except", "fill"}

// phrases are pairs of words that are read as one name.
var phrases = map[string]string{"just": "moved", "everyone": "stuck"}

// maxWordLength bounds names and numbers, which messages repeat.
const maxWordLength = 100

// scanner cuts a source into tokens. A character that starts no token becomes
// punctuation, for the parser to refuse.
type scanner struct {
	rest     string
	pos      Pos
	tokens   []lexer.Token
	words    Spellings
	problems *problem.List
	failed   bool
}

// scan returns a source's tokens, the last of them EOF, and whether it could.
func scan(source *Source, words Spellings, problems *problem.List) ([]lexer.Token, bool) {
	s := scanner{rest: source.Text, pos: source.Start(), words: words, problems: problems}
	s.checkEncoding()
	for s.rest != "" && !s.failed {
		s.next()
	}
	return append(s.tokens, lexer.EOFToken(s.pos)), !s.failed
}

func (s *scanner) checkEncoding() {
	for i, r := range s.rest {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(s.rest[i:], "\uFFFD") {
			s.take(i)
			s.fail(s.pos, "this is not UTF-8 text").Hintf("save the file as plain text, with the encoding UTF-8")
			return
		}
	}
}

func (s *scanner) next() {
	pos := s.pos
	switch r, size := utf8.DecodeRuneInString(s.rest); {
	case r == '\n' || r == ';':
		s.emit(tEnd, s.take(size), pos)
	case unicode.IsSpace(r):
		s.take(size)
	case r == '#':
		s.takeWhile(func(r rune) bool { return r != '\n' })
	case strings.HasPrefix(s.rest, `"""`):
		s.text()
	case r == '"':
		s.string()
	case isDigit(r):
		s.number()
	case unicode.IsLetter(r) || r == '_':
		s.word()
	case strings.ContainsRune("<>!=", r) && strings.HasPrefix(s.rest[size:], "="):
		s.emit(tPunct, s.take(2), pos)
	default:
		s.emit(tPunct, s.take(size), pos)
	}
}

func (s *scanner) word() {
	pos := s.pos
	word := s.words.Of(s.takeWhile(isWordPart))
	if last := len(s.tokens) - 1; last >= 0 && s.tokens[last].Type == tWord && phrases[s.tokens[last].Value] == word {
		s.tokens[last].Value += " " + word
		return
	}
	switch {
	case isCell(word):
		s.emit(tCell, word, pos)
	case slices.Contains(reserved, word):
		s.emit(tReserved, word, pos)
	case slices.Contains(Prepositions, word):
		s.emit(tPreposition, word, pos)
	default:
		s.emit(tWord, word, pos)
	}
}

func (s *scanner) number() {
	pos := s.pos
	digits := s.takeWhile(isDigit)
	r, size := utf8.DecodeRuneInString(s.rest)
	switch more := len(s.rest) > size && isDigit(rune(s.rest[size])); {
	case more && strings.ContainsRune("xX×", r):
		s.take(size)
		s.emit(tSize, digits+"x"+s.takeWhile(isDigit), pos)
	case more && r == '.':
		s.emit(tNumber, digits+s.take(size)+s.takeWhile(isDigit), pos)
	default:
		s.emit(tNumber, digits, pos)
	}
}

var unescape = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

func (s *scanner) string() {
	for i := 1; i < len(s.rest) && s.rest[i] != '\n'; i++ {
		if strings.HasPrefix(s.rest[i:], `\"`) || strings.HasPrefix(s.rest[i:], `\\`) {
			i++
		} else if s.rest[i] == '"' {
			pos := s.pos
			s.emit(tString, unescape.Replace(s.quoted(i + 1)[1:i]), pos)
			return
		}
	}
	s.fail(s.pos, "this quotation mark is never closed").
		Hintf(`end the text with " on the same line, or put """ round a text of several lines`)
}

func (s *scanner) text() {
	const quotes = len(`"""`)
	length := strings.Index(s.rest[quotes:], `"""`)
	if length < 0 {
		s.fail(s.pos, `this """ is never closed`).Hintf(`end the text with another """`)
		return
	}
	for strings.HasPrefix(s.rest[quotes+length+quotes:], `"`) {
		length++
	}
	pos := s.pos
	s.emit(tText, s.quoted(quotes + length + quotes)[quotes:quotes+length], pos)
}

// quoted takes text that will be shown to people, and so must be only text.
func (s *scanner) quoted(size int) string {
	i := strings.IndexFunc(s.rest[:size], func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' })
	if i < 0 {
		return s.take(size)
	}
	head := s.take(i)
	r, _ := utf8.DecodeRuneInString(s.rest)
	s.fail(s.pos, "a text cannot hold the control character %U", r)
	return head + s.take(size-i)
}

func (s *scanner) emit(kind lexer.TokenType, value string, pos Pos) {
	if kind != tString && kind != tText && utf8.RuneCountInString(value) > maxWordLength {
		s.fail(pos, "this word is too long: the limit is %d characters", maxWordLength)
	}
	s.tokens = append(s.tokens, lexer.Token{Type: kind, Value: value, Pos: pos})
}

func (s *scanner) fail(pos Pos, format string, args ...any) *problem.Problem {
	s.failed = true
	return s.problems.Addf(pos, format, args...)
}

func (s *scanner) take(size int) string {
	taken := s.rest[:size]
	s.rest = s.rest[size:]
	s.pos.Advance(taken)
	return taken
}

func (s *scanner) takeWhile(keep func(rune) bool) string {
	if i := strings.IndexFunc(s.rest, func(r rune) bool { return !keep(r) }); i >= 0 {
		return s.take(i)
	}
	return s.take(len(s.rest))
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isWordPart(r rune) bool {
	const nonJoiner, joiner = '\u200C', '\u200D' // part of words in Persian and Indic scripts
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || r == '_' || r == nonJoiner || r == joiner
}

// isCell reports whether a word is one letter followed by digits.
func isCell(word string) bool {
	r, size := utf8.DecodeRuneInString(word)
	return unicode.IsLetter(r) && len(word) > size && strings.TrimFunc(word[size:], isDigit) == ""
}

func is(t lexer.Token, punct string) bool { return t.Type == tPunct && t.Value == punct }

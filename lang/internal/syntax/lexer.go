package syntax

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/plaintext"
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
	tBad // stands for an error that has been reported, and fits nowhere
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
	rest      string
	pos       Pos
	tokens    []lexer.Token
	spellings Spellings
	diags     *diag.List
	// searches counts the looks for a text that lacks its opening quotes.
	searches int
}

// scan returns a source's tokens, the last of them EOF, and whether it is text.
func scan(source *Source, spellings Spellings, diags *diag.List) ([]lexer.Token, bool) {
	start := scanner{rest: source.Text, pos: source.Start(), spellings: spellings, diags: diags}
	if !start.checkIsText() {
		return []lexer.Token{lexer.EOFToken(start.pos)}, false
	}
	known := len(*diags)
	tokens, ok := start.all(false)
	if len(*diags) > known && hasUnpairedTriple(source.Text) {
		*diags = (*diags)[:known]
		return start.all(true)
	}
	return tokens, ok
}

// all returns the tokens from here on, and whether it got to the end. If told
// that one """ is missing, it looks for the text that lacks it.
func (s scanner) all(unpaired bool) ([]lexer.Token, bool) {
	for s.rest != "" && !s.diags.Full() {
		if unpaired && s.repairTriple() {
			unpaired = false
			continue
		}
		left := len(s.rest)
		s.next()
		if len(s.rest) == left {
			s.skipUnclosed()
		}
	}
	return append(s.tokens, lexer.EOFToken(s.pos)), s.rest == ""
}

// documents holds how the files of word processors begin.
var documents = map[string]string{
	"PK\x03\x04": "a word processor's document", "ĐĎ\x11ŕ": "a word processor's document",
	`{\rtf`: "rich text", "%PDF-": "a PDF document",
}

func (s *scanner) checkIsText() bool {
	const hint = "save it as plain text, with a name that ends in .roka"
	for start, kind := range documents {
		if strings.HasPrefix(s.rest, start) {
			s.diags.Errorf(s.pos, "this file is %s, not plain text", kind).Hintf(hint)
			return false
		}
	}
	i := strings.IndexByte(s.rest, 0)
	if i >= 0 {
		s.take(i)
		s.diags.Errorf(s.pos, "this file is not plain text: it holds the character NUL").Hintf(hint)
	}
	return i < 0
}

// next takes one token, blank or comment. It takes nothing only at a quotation
// mark that is never closed.
func (s *scanner) next() {
	pos := s.pos
	switch r, size := utf8.DecodeRuneInString(s.rest); {
	case r == '\n' || r == ';':
		s.emit(tEnd, s.take(size), pos)
	case unicode.IsSpace(r), r > unicode.MaxASCII && plaintext.IsInvisible(r):
		s.take(size)
	case r == '#':
		s.takeWhile(func(r rune) bool { return r != '\n' })
	case isDigit(r):
		s.number()
	case unicode.IsLetter(r) || r == '_':
		s.word()
	case plaintext.IsQuote(r):
		s.quotation()
	case plaintext.IsDash(r):
		s.take(size)
		s.emit(tPunct, "-", pos)
	case strings.ContainsRune("<>!=", r) && strings.HasPrefix(s.rest[size:], "="):
		s.emit(tPunct, s.take(2), pos)
	default:
		s.emit(tPunct, s.take(size), pos)
	}
}

func (s *scanner) word() {
	pos := s.pos
	word := s.spellings.Of(plaintext.Normalize(s.takeWhile(func(r rune) bool { return isWordPart(r) || plaintext.IsInvisible(r) })))
	if last := len(s.tokens) - 1; last >= 0 && s.tokens[last].Type == tWord && phrases[s.tokens[last].Value] == word {
		s.tokens[last].Value += " " + word
		return
	}
	s.emit(wordType(word), word, pos)
}

func wordType(word string) lexer.TokenType {
	switch {
	case isCell(word):
		return tCell
	case slices.Contains(reserved, word):
		return tReserved
	case slices.Contains(Prepositions, word):
		return tPreposition
	}
	return tWord
}

func (s *scanner) number() {
	pos := s.pos
	digits := s.takeWhile(isDigit)
	if s.digitAfter(".") {
		s.emit(tNumber, digits+s.take(1)+s.takeWhile(isDigit), pos)
		return
	}
	kind, lengths := tNumber, []string{digits}
	for s.digitAfter("xX×") {
		s.takeWhile(func(r rune) bool { return !isDigit(r) })
		kind, lengths = tSize, append(lengths, s.takeWhile(isDigit))
	}
	s.emit(kind, strings.Join(lengths, "x"), pos)
}

// digitAfter reports whether one of some signs comes next, and then a digit.
func (s *scanner) digitAfter(signs string) bool {
	r, size := utf8.DecodeRuneInString(s.rest)
	return strings.ContainsRune(signs, r) && len(s.rest) > size && isDigit(rune(s.rest[size]))
}

func (s *scanner) emit(kind lexer.TokenType, value string, pos Pos) {
	if kind != tString && kind != tText && utf8.RuneCountInString(value) > maxWordLength {
		s.diags.Errorf(pos, "this word is too long: the limit is %d characters", maxWordLength).Hintf("choose a shorter name")
		kind, value = tBad, ""
	}
	s.tokens = append(s.tokens, lexer.Token{Type: kind, Value: value, Pos: pos})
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

var longCell = regexp.MustCompile(`^[a-z][0-9]+([ns][ew]?|[ew]|_[0-9]+)$`)

// isLongCell reports whether a word could name an edge, a joint or a cell of a layer, as
// e3n, e3ne and e3_2 do. Such a word may also be any other name.
func isLongCell(t lexer.Token) bool { return t.Type == tWord && longCell.MatchString(t.Value) }

func is(t lexer.Token, punct string) bool { return t.Type == tPunct && t.Value == punct }

func isNewline(t lexer.Token) bool { return t.Type == tEnd && t.Value == "\n" }

// isWord reports whether a token is one of some words that are not reserved.
func isWord(t lexer.Token, words ...string) bool {
	return t.Type == tWord && slices.Contains(words, t.Value)
}

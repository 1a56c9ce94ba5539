package syntax

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// lookahead is how far the start of a tag or of an SGF game is looked for.
const lookahead = 200

var (
	tagStarts = map[Format]*regexp.Regexp{PGN: regexp.MustCompile(`^` + pgnTagStart), OTG: regexp.MustCompile(`^` + otgTagStart)}
	wholeTag  = regexp.MustCompile(`^` + pgnTag)
	// A tag may be bad, and still start a game.
	badTagStart = regexp.MustCompile(`^\[(\pL+)`)
	firstNumber = regexp.MustCompile(`^0*1[.)]`)
	namesCell   = regexp.MustCompile(`^\pL+\d`)
	// A transcript is cells with nothing between them: f5d6c3.
	transcript = regexp.MustCompile(`^\pL\d+\pL\w`)
	sgfTree    = regexp.MustCompile(`^\(\s*;`)
	sgfRoot    = regexp.MustCompile(`^\(\s*;\s*(?:[A-Z]+\[[^\]]*\]\s*)*(?:FF|GM|SZ)\[`)

	terminators = []string{"1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "2-0", "0-2", "1-1", "*"}
)

// IsTerminator reports whether a word is a result in any game.
func IsTerminator(word string) bool { return slices.Contains(terminators, word) }

// Split returns the games of a file, of which there is at least one. A game starts at
// its tags, or at a first move after a result. In a list, startsGame, unless it is nil,
// is asked whether a transcript starts another game than the text before it.
func Split(format Format, text string, startsGame func(before, transcript string) bool) ([]Span, error) {
	s := splitter{format: format, text: text, line: 1, startsGame: startsGame}
	step := s.stepMovetext
	if format == SGF {
		step = s.stepSGF
	}
	for s.at < len(text) && len(s.games) < maxGames {
		s.at += step(text[s.at:])
	}
	s.cut(len(text))
	if len(s.games) > maxGames {
		return nil, fmt.Errorf("a file may have at most %d games", maxGames)
	}
	return s.games, nil
}

// splitter scans a file. Its steps return how many bytes they have passed.
type splitter struct {
	format     Format
	text       string
	startsGame func(before, transcript string) bool
	games      []Span
	// at is where the scan is. The present game began at start, which is on line.
	at, start, line int
	// lineStart is where the line began, and midLine says that it has had a word.
	lineStart int
	midLine   bool
	seen
}

// seen is what the scan has passed of one game.
type seen struct {
	firstTag string
	begun    bool
	depth    int
	// ended says that there was a result, inside endDepth parentheses.
	ended    bool
	endDepth int
	inValue  bool
}

// cut ends the present game, and leaves out the blank lines before it.
func (s *splitter) cut(end int) {
	whole := s.text[s.start:end]
	game := strings.TrimLeftFunc(whole, unicode.IsSpace)
	line := s.line
	if game != "" {
		line += strings.Count(whole[:len(whole)-len(game)], "\n")
	}
	s.games = append(s.games, Span{line, game})
	s.skipTo(end)
}

func (s *splitter) skipTo(start int) {
	s.line += strings.Count(s.text[s.start:start], "\n")
	s.start, s.seen = start, seen{}
}

func (s *splitter) stepMovetext(rest string) int {
	switch c := rest[0]; {
	case c == '\n':
		s.lineStart, s.midLine = s.at+1, false
	case c <= ' ':
	case c == '[':
		return s.passBracket(rest)
	case c == '{':
		return commentLength(rest, "{}")
	case c == '%' || c == ';' && s.format == PGN || c == '#' && s.format != PGN:
		return lengthTo(rest, "\n")
	case c == '(':
		s.depth++
	case c == ')':
		s.ended = s.ended && s.depth != s.endDepth
		s.depth = max(s.depth-1, 0)
	default:
		length := lengthTo(rest, " \t\n{[();")
		s.passWord(rest[:length], rest[:min(length+1, len(rest))])
		return length
	}
	return 1
}

// passWord is given a word, and the word with the character after it.
func (s *splitter) passWord(word, extended string) {
	switch first := word[0] <= '1' && firstNumber.MatchString(extended); {
	case first && s.ended && s.depth == s.endDepth:
		s.cut(s.at)
		s.begun = true
	case s.begun && IsTerminator(word):
		s.ended, s.endDepth = true, s.depth
	case s.begun && s.format == List && s.startsGame != nil && s.start < s.lineStart && transcript.MatchString(word):
		if s.startsGame(s.text[s.start:s.lineStart], word) {
			s.cut(s.lineStart)
		}
		s.begun, s.lineStart = true, s.start // One transcript to a line is asked about.
	case !s.begun && s.firstTag != "":
		s.begun = strings.ContainsFunc(word, func(r rune) bool { return r == '*' || unicode.IsNumber(r) })
	case !s.begun: // It may be a heading.
		s.begun = first || (!s.midLine || s.format == List) && namesCell.MatchString(word)
	}
	s.midLine = true
}

// passBracket passes a tag or a comment.
func (s *splitter) passBracket(rest string) int {
	var tag []string
	if window := rest[:min(len(rest), lookahead)]; s.format != List {
		tag = tagStarts[s.format].FindStringSubmatch(window)
		if tag == nil && s.format == PGN && !s.midLine {
			tag = badTagStart.FindStringSubmatch(window)
		}
	}
	if tag != nil && (s.begun || tag[1] == s.firstTag) {
		s.cut(s.at)
	}
	if tag != nil && s.firstTag == "" {
		s.firstTag = tag[1]
	}
	if tag == nil || s.format != PGN {
		return commentLength(rest, "[]")
	}
	if whole := wholeTag.FindString(rest); whole != "" {
		return len(whole)
	}
	return lengthTo(rest, "\n")
}

// lengthTo returns where the first of some characters is after a text's first byte, or
// else the text's length.
func lengthTo(text, chars string) int {
	if i := strings.IndexAny(text[1:], chars); i >= 0 {
		return i + 1
	}
	return len(text)
}

// commentLength returns the length of a comment in a pair of brackets. It is one if the
// next bracket does not close it, so that it cannot hide the games that follow.
func commentLength(text, pair string) int {
	if end := lengthTo(text, pair); end < len(text) && text[end] == pair[1] {
		return end + 1
	}
	return 1
}

func (s *splitter) stepSGF(rest string) int {
	c, window := rest[0], rest[:min(len(rest), lookahead)]
	// A root node starts a game even if the last has left a bracket open.
	if c == '(' && (s.depth == 0 && !s.inValue && sgfTree.MatchString(window) || (!s.inValue || s.at == s.lineStart) && sgfRoot.MatchString(window)) {
		if s.begun {
			s.cut(s.at)
		}
		s.skipTo(s.at)
		s.begun = true
	}
	switch {
	case c == '\n':
		s.lineStart = s.at + 1
	case !s.begun:
	case s.inValue && c == '\\':
		return 2
	case s.inValue || c == '[':
		s.inValue = c != ']'
	case c == '(':
		s.depth++
	case c == ')':
		s.depth = max(s.depth-1, 0)
	}
	return 1
}

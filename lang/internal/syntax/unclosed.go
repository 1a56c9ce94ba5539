package syntax

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/roka-games/roka/internal/plaintext"
)

// Where a quotation mark lacks its partner, the scanner guesses what was meant to
// be text, so that it is not read as rules and the rules after it are.

// maxStrayLines is how many lines a text in single quotation marks may be taken
// to run over.
const maxStrayLines = 30

// longTexts are the keywords that a text in triple quotes may follow, once each.
var longTexts = []string{"about", "notes", "board", "setup"}

// skipUnclosed passes over a text that has been reported as never closed.
func (s *scanner) skipUnclosed() {
	if tripleAt(s.rest) > 0 {
		s.skipText(nextStatement(s.rest))
		return
	}
	line, _, _ := strings.Cut(s.rest, "\n")
	if end := strayEnd(s.rest, len(line)); end > 0 {
		s.skipText(end)
	} else if brace := strings.IndexAny(line, "{}"); brace >= 0 {
		s.skipText(brace)
	} else {
		s.skipText(len(line))
	}
}

// skipText puts one token, which no statement takes, in the place of some text.
func (s *scanner) skipText(size int) {
	pos := s.pos
	words := strings.FieldsFunc(strings.ToLower(s.take(size)), func(r rune) bool { return !isWordPart(r) })
	if slices.Contains(words, "extends") {
		s.emit(tWord, "extends", pos)
	}
	s.emit(tBad, "", pos)
}

// strayEnd returns the end of the later line that closes a text with a lone
// quotation mark, if one does so before the next statement, or else zero.
func strayEnd(text string, end int) int {
	lines := 0
	for line := range strings.Lines(text[end:]) {
		typed := strings.TrimSpace(plaintext.Normalize(line))
		lines++
		if lines > maxStrayLines || startsStatement(line) {
			break
		}
		if quotes := strings.Count(typed, `"`); quotes%2 == 1 && strings.HasSuffix(typed, `"`) {
			return end + len(strings.TrimSuffix(line, "\n"))
		} else if quotes > 0 {
			break
		}
		end += len(line)
	}
	return 0
}

// statementLike matches the lines that are rules, and neither prose nor drawing.
var statementLike = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*(?:(?:` + strings.Join(keywords[""], "|") + `)\b.*(?:[{="]|\bwhen\b| at [a-z]\d)|player \w+\s*$|})`)
})

func startsStatement(line string) bool {
	return statementLike().MatchString(strings.ToLower(plaintext.Normalize(line)))
}

// nextStatement returns the end of the line before the first statement that
// follows a text's first line.
func nextStatement(text string) (end int) {
	for line := range strings.Lines(text) {
		if end > 0 && startsStatement(line) {
			return end - 1
		}
		end += len(line)
	}
	return end
}

func hasUnpairedTriple(text string) bool {
	return strings.Count(plaintext.Normalize(text), `"""`)%2 == 1
}

// repairTriple, in a file with one """ too few, reports whether it is missing from
// the text that comes next, and passes over that text if so. Left alone, that text
// would run on to the start of another, and the last would get the blame.
func (s *scanner) repairTriple() bool {
	size, last := tripleAt(s.rest), len(s.tokens)-1
	if size > 0 {
		body, _, closed := closingTriple(s.rest, size)
		if !closed || !opensText(s.rest[:body]) {
			return false
		}
		s.reportUnclosedTriple()
		s.skipUnclosed()
		return true
	}
	if last < 0 || !isWord(s.tokens[last], longTexts...) || last > 0 && s.tokens[last-1].Type != tEnd {
		return false
	}
	return s.repairOpening(s.tokens[last].Value)
}

// opensText reports whether the last line of some text is a keyword that a long
// text follows.
func opensText(before string) bool {
	line := strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:])
	return slices.Contains(longTexts, strings.ToLower(line))
}

// repairOpening reports whether the text after a keyword lacks its opening """, and
// passes over it if so.
func (s *scanner) repairOpening(keyword string) bool {
	if s.pos.Offset-s.tokens[len(s.tokens)-1].Pos.Offset != len(keyword) {
		return false // This keyword has been looked at.
	}
	s.searches++
	if s.searches > len(longTexts) {
		return false
	}
	body, end, closed := closingTriple(s.rest[:nextStatement(s.rest)], 0)
	if !closed || strings.TrimSpace(s.rest[:body]) == "" || strings.ContainsRune(s.rest[:body], '{') {
		return false
	}
	s.diags.Errorf(s.pos, `the """ after `+"`%s`"+` is missing`, keyword).
		Hintf(`a drawing or a long text needs three quotation marks at each end`)
	s.skipText(end)
	return true
}

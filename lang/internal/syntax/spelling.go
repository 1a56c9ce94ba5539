package syntax

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"github.com/roka-games/roka/internal/plaintext"
)

// Spellings gives one spelling, in lower case, to all the words of a ruleset
// that differ only in letter case.
type Spellings map[string]string

// Of returns the spelling of a word. It is the folded word, but keeps the two
// small letters that folding would turn into misspellings.
func (s Spellings) Of(word string) string {
	folded := strings.ToLower(word)
	spelling := folded
	if utf8.RuneCountInString(word) < len(word) {
		folded = plaintext.Fold(word)
		spelling = norm.NFC.String(cases.Lower(language.Und).String(word))
		if !strings.ContainsAny(spelling, "ßς") {
			spelling = folded
		}
	}
	if _, known := s[folded]; !known {
		s[folded] = spelling
	}
	return s[folded]
}

// Respell returns the spelling of a name from another language. An underscore
// joins the parts that could be words, and the rest is left out, so that
// `never-moved?` is `never_moved`.
func (s Spellings) Respell(name string) string {
	parts := strings.FieldsFunc(norm.NFC.String(name), func(r rune) bool { return !isWordPart(r) })
	return s.Of(strings.Join(parts, "_"))
}

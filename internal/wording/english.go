package wording

import (
	"fmt"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"
	"github.com/gertd/go-pluralize"

	"github.com/roka-games/roka/internal/xslices"
)

// series joins items as a sentence does: "a, b or c".
func series(items []string, conjunction string) string { return english.WordSeries(items, conjunction) }

// sentence gives a clause its capital and its full stop.
func sentence(clause string) string { return capitalized(clause) + "." }

func capitalized(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(r)) + text[size:]
}

// phrase joins the parts that are not empty.
func phrase(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

// humanize turns a name such as full_board into words.
func humanize(name string) string { return phrase(strings.ReplaceAll(name, "_", " ")) }

var grammar = sync.OnceValue(pluralize.NewClient)

// Plural returns the plural of a noun.
func Plural(noun string) string { return grammar().Plural(noun) }

// Indefinite puts "a" or "an" before a noun.
func Indefinite(noun string) string {
	if r, _ := utf8.DecodeRuneInString(noun); strings.ContainsRune("aeiouAEIOU", r) && !strings.HasPrefix(noun, "uni") {
		return "an " + noun
	}
	return "a " + noun
}

// Counted writes a number with a noun. Unlike english.Plural, it does not group digits.
func Counted(n int, noun string) string { return fmt.Sprint(n, " ", english.PluralWord(n, noun, "")) }

// either picks the first text if a condition holds, and else the second.
func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// head is a noun, with what stands before it.
type head struct {
	one, many string
	// definite says that one is a whole noun phrase, which takes no article: "the king", "d4".
	definite bool
}

// noun is a noun phrase: some heads that are alternatives, and what follows them.
type noun struct {
	heads []head
	after string
}

func common(one, many string) noun { return noun{heads: []head{{one: one, many: many}}} }

func proper(name string) noun { return noun{heads: []head{{name, name, true}}} }

func (n noun) with(more string) noun {
	n.after = phrase(n.after, either(n.after != "" && more != "", "and", ""), more)
	return n
}

func (n noun) definite() bool { return len(n.heads) == 1 && n.heads[0].definite }

// a gives any one of the things: "an empty cell or the king".
func (n noun) a() string {
	return n.say(func(h head) string { return either(h.definite, h.one, Indefinite(h.one)) })
}

// bare gives the things with no article: "empty cells".
func (n noun) bare() string { return n.say(func(h head) string { return h.many }) }

// single gives one of the things with no article.
func (n noun) single() string {
	return n.say(func(h head) string { return strings.TrimPrefix(h.one, "the ") })
}

func (n noun) every() string { return n.quantified("every") }

func (n noun) quantified(word string) string {
	if n.definite() {
		return n.a()
	}
	return word + " " + n.single()
}

func (n noun) say(form func(head) string) string {
	heads := series(xslices.Map(n.heads, form), "or")
	if len(n.heads) > 1 && n.after != "" {
		return heads + " (either way " + n.after + ")"
	}
	return phrase(heads, n.after)
}

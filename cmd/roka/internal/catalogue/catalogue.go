// Package catalogue lists the shipped games by family, and searches them.
package catalogue

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// Entry is what a list says of a game.
type Entry struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Summary is the first paragraph of the about.
	Summary      string   `json:"summary,omitempty"`
	Family       string   `json:"family,omitempty"`
	Also         []string `json:"also,omitempty"`
	ForBeginners bool     `json:"for_beginners,omitempty"`
	Parent       string   `json:"parent,omitempty"`
}

// EntryOf returns the entry of any ruleset.
func EntryOf(name string, rs *lang.Ruleset) Entry {
	summary, _, _ := strings.Cut(rs.About(), "\n\n")
	return Entry{name, rs.Title(), strings.Join(strings.Fields(summary), " "), rs.Family(), rs.OtherNames(), rs.ForBeginners(), rs.Parent()}
}

// Shipped returns the shipped games by family, and then by title. Each is followed by
// its variants. The list must not be changed.
var Shipped = sync.OnceValues(func() ([]Entry, error) {
	var entries []Entry
	for _, name := range rulesets.Names() {
		ruleset, err := rulesets.Load(name)
		if err != nil {
			return nil, err
		}
		entries = append(entries, EntryOf(name, ruleset))
	}
	byTitle := func(a, b Entry) int { return cmp.Compare(a.Title, b.Title) }
	all := slices.Clone(entries)
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Family, b.Family), slices.CompareFunc(a.Lineage(all), b.Lineage(all), byTitle))
	})
	return entries, nil
})

// Lineage returns the game's ancestors among some entries of its family, the furthest first,
// and then the game.
func (e Entry) Lineage(among []Entry) []Entry {
	i := slices.IndexFunc(among, func(parent Entry) bool { return parent.Name == e.Parent && parent.Family == e.Family })
	if i < 0 {
		return []Entry{e}
	}
	return append(among[i].Lineage(among), e)
}

// Matches reports whether each word of a query is in one of the game's names or in its
// family, whatever the case, accents and punctuation.
func (e Entry) Matches(query string) bool {
	names := strings.Join(xslices.Map(append([]string{e.Name, e.Title, e.Family}, e.Also...), letters), " ")
	return !slices.ContainsFunc(strings.Fields(query), func(word string) bool { return !strings.Contains(names, letters(word)) })
}

// letters returns a text's letters and digits, in lower case and without accents.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(text))
}

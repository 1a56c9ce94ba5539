package assist

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// glossaryText has a heading in brackets for each [Kind], and under it a line for
// each word: the word, an example and a sentence, with " | " between them.
//
//go:embed glossary.txt
var glossaryText string

// glossary is the words that are built in, and so have no declaration to show.
var glossary = sync.OnceValue(func() []declaration {
	var words []declaration
	add := func(symbol Symbol) { words = append(words, declaration{Symbol: symbol, key: symbol.Name}) }
	var kind Kind
	for line := range strings.Lines(glossaryText) {
		line = strings.TrimSpace(line)
		if fields := strings.Split(line, " | "); len(fields) == 3 {
			add(Symbol{Name: fields[0], Kind: kind, Detail: fields[1], Doc: fields[2]})
		} else if line != "" {
			kind = Kind(strings.Trim(line, "[]"))
		}
	}
	for _, colour := range core.NamedColours {
		add(Symbol{Name: colour.Name, Kind: Colour, Detail: "colour fox = " + colour.Name, Doc: "The colour " + colour.Colour.String() + "."})
	}
	return words
})

// Glossary returns the keywords and the built-in names.
func Glossary() []Symbol {
	return xslices.Map(glossary(), func(word declaration) Symbol { return word.Symbol })
}

// phrases are the names that are two words.
var phrases = sync.OnceValue(func() []declaration {
	return xslices.Filter(glossary(), func(x declaration) bool { return strings.Contains(x.key, " ") })
})

func isPhrase(words string) bool {
	return slices.ContainsFunc(phrases(), func(x declaration) bool { return x.key == words })
}

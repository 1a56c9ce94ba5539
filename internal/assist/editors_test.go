package assist_test

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/assist"
)

func readFile(t *testing.T, path string) string {
	text, err := os.ReadFile("../../" + path)
	require.NoError(t, err)
	return string(text)
}

// standardWords returns the keywords and the standard names, with each phrase
// taken apart, in alphabetical order.
func standardWords(t *testing.T) []string {
	prelude, _ := draft(readFile(t, "lang/prelude.roka"))
	words := []string{"one", "move", "twice"} // of `for one move` and `doubles twice`
	for _, term := range append(assist.Glossary(), prelude.Declarations()...) {
		if term.Kind != assist.Colour && term.Kind != assist.Goal {
			words = append(words, strings.Fields(term.Name)...)
		}
	}
	return sorted(words)
}

func sorted(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }

func TestTheTextMateGrammarColoursTheStandardWords(t *testing.T) {
	var grammar struct{ Patterns []struct{ Match string } }
	require.NoError(t, json.Unmarshal([]byte(readFile(t, "docs/editors/vscode/roka.tmLanguage.json")), &grammar))
	var words []string
	for _, pattern := range grammar.Patterns {
		if list := regexp.MustCompile(`\(([a-z][a-z_|\\+]+)\)`).FindStringSubmatch(pattern.Match); list != nil {
			words = append(words, strings.Split(strings.ReplaceAll(list[1], `\s+`, "|"), "|")...)
		}
	}
	assert.Equal(t, standardWords(t), sorted(words))
}

func TestNeovimColoursTheStandardWords(t *testing.T) {
	var words []string
	for line := range strings.Lines(readFile(t, "docs/editors/neovim/syntax/roka.vim")) {
		if strings.HasPrefix(line, "syntax keyword ") {
			words = append(words, strings.Fields(line)[3:]...)
		}
	}
	assert.Equal(t, standardWords(t), sorted(words))
}

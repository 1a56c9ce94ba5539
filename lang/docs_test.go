package lang_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/internal/check"
)

var (
	exampleBlock = regexp.MustCompile("(?s)```roka\n(.*?)```")
	exampleTitle = regexp.MustCompile(`(?m)^game "(.*?)"`)
)

// docExamples returns the rulesets in the language's pages, each under the name
// that its title gives it.
func docExamples(t testing.TB) map[string]string {
	pages, err := filepath.Glob("../docs/language/*.md")
	require.NoError(t, err)
	examples := make(map[string]string)
	for _, page := range pages {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, block := range exampleBlock.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r\n", "\n"), -1) {
			title := exampleTitle.FindStringSubmatch(block[1])
			require.NotNil(t, title, "an example in %s has no title", page)
			name := strings.ReplaceAll(strings.ToLower(title[1]), " ", "-")
			require.NotContains(t, examples, name)
			examples[name] = block[1]
		}
	}
	require.NotEmpty(t, examples)
	return examples
}

// runTests runs a ruleset's tests on the kernels and on the walker.
func runTests(t *testing.T, file, text string, opts ...lang.Option) {
	t.Helper()
	rules, err := lang.Load(file, []byte(text), opts...)
	require.NoError(t, err)
	for _, engine := range [][]interp.Option{nil, {interp.WalkerOnly()}} {
		game, err := interp.Compile(rules, engine...)
		require.NoError(t, err)
		results := game.RunTests()
		require.NotEmpty(t, results)
		for _, result := range results {
			assert.NoError(t, result.Err, "%s:%d: %s", result.File, result.Line, result.Name)
		}
	}
}

func TestDocExamplesPassTheirTests(t *testing.T) {
	examples := docExamples(t)
	for name, text := range examples {
		t.Run(name, func(t *testing.T) { runTests(t, name+".roka", text, from(examples)) })
	}
}

func TestEveryWordHasAnExample(t *testing.T) {
	prelude, err := os.ReadFile("prelude.roka")
	require.NoError(t, err)
	words := check.BuiltIn()
	for _, declared := range regexp.MustCompile(`(?m)^(?:rule|zone|condition) (\w+)`).FindAllSubmatch(prelude, -1) {
		words = append(words, string(declared[1]))
	}
	var all strings.Builder
	for _, text := range docExamples(t) {
		all.WriteString(text)
	}
	code := regexp.MustCompile(`"[^"]*"|#.*`).ReplaceAllString(all.String(), "")
	for _, word := range words {
		assert.True(t, regexp.MustCompile(`\b`+word+`\b`).MatchString(code), "no example uses %q", word)
	}
}

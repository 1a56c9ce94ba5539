package lang_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/assist"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// TestGlossaryHasEveryWord holds what an editor explains to what the language has.
func TestGlossaryHasEveryWord(t *testing.T) {
	words := slices.Concat(check.BuiltIn(), syntax.Keywords())
	for file, pattern := range map[string]string{
		"internal/syntax/grammar.go":  `'(\w+)':Word`,
		"internal/check/notation.go":  `\t\{"(\w+)", `,
		"internal/check/selftests.go": `name: "(\w+)"`,
	} {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		found := regexp.MustCompile(pattern).FindAllSubmatch(source, -1)
		require.NotEmpty(t, found, file)
		for _, match := range found {
			words = append(words, string(match[1]))
		}
	}
	known := []string{"one", "move", "moved", "twice"} // These only finish what `for`, `until` or `doubles` begins.
	for _, term := range assist.Glossary() {
		known = append(known, term.Name)
	}
	assert.Subset(t, known, words, "add the word to internal/assist/glossary.txt")
}

func TestGlossaryExamplesParse(t *testing.T) {
	frames := [][2]string{{"", ""}, {"board { ", " }"}, {"rule r { ", " }"}, {`test "t" { `, " }"}, {"notation { ", " }"}, {"zone z = ", ""}, {"rule r { slide ", " }"}}
	for _, term := range assist.Glossary() {
		assert.Contains(t, term.Detail, term.Name)
		assert.True(t, slices.ContainsFunc(frames, func(frame [2]string) bool {
			_, err := lang.Format("", []byte(frame[0]+term.Detail+frame[1]))
			return err == nil
		}), term.Detail)
	}
}

package lang_test

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/token"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/internal/syntax"
)

func formatted(t require.TestingT, text string) string {
	out, err := lang.Format("test.roka", []byte(text))
	require.NoError(t, err)
	return string(out)
}

// layouts returns the samples of the style: each untidy text, and then its tidy form.
func layouts(t testing.TB) []txtar.File {
	archive, err := txtar.ParseFile("internal/format/testdata/layouts.txtar")
	require.NoError(t, err)
	return archive.Files
}

func TestFormatLayouts(t *testing.T) {
	for pair := range slices.Chunk(layouts(t), 2) {
		t.Run(pair[0].Name, func(t *testing.T) {
			tidy := string(pair[1].Data)
			assert.Equal(t, tidy, formatted(t, string(pair[0].Data)))
			assert.Equal(t, tidy, formatted(t, tidy))
		})
	}
}

func TestFormatBlanks(t *testing.T) {
	for before, after := range map[string]string{
		"":                                       "",
		" \n\t\n":                                "",
		"\u200bplayer \u200b  a\u00adb":          "\u200bplayer \u200ba\u00adb\n",
		"player a":                               "player a\n",
		"player a \t\n# b \t\n":                  "player a\n# b\n",
		"player a {\n\t\tstarts\n}":              "player a {\n  starts\n}\n",
		"setup \"\"\" \n\t. . \n\n\n \"\"\" ":    "setup \"\"\" \n\t. . \n\n\n \"\"\"\n",
		"player\u00a0a  \u00a0 { }\u00a0 ":       "player\u00a0a\u00a0{}\u00a0\n",
		"player a {\n\u00a0starts\u00a0#\n}\n":   "player a {\n \u00a0starts\u00a0#\n}\n",
		"player a\r\nplayer b\nplayer c\r":       "player a\r\nplayer b\r\nplayer c\r\n",
		"player  a\rplayer b":                    "player a\rplayer b\r",
		"player  a\r\r\nplayer b\r\r\n\x1a":      "player a\r\nplayer b\r\n\x1a",
		"player  a # \x81\xff\xfe is no letter ": "player a # \x81\xff\xfe is no letter\n",
	} {
		assert.Equal(t, after, formatted(t, before), "%q", before)
	}
}

func TestFormatKeepsTheFileAsItWasSaved(t *testing.T) {
	const (
		untidy = "game   \"Róka és őz\"\n\n\nPLAYER róka{\n        starts   # Ő kezd – „mindig”.  \n}"
		tidy   = "game \"Róka és őz\"\n\nPLAYER róka {\n  starts # Ő kezd – „mindig”.\n}\n"
	)
	encoded := func(e encoding.Encoding) func(string) string {
		return func(text string) string {
			data, err := e.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			require.NoError(t, err)
			return data
		}
	}
	for name, save := range map[string]func(string) string{
		"CRLF":                  encoded(unicode.UTF8),
		"byte-order mark":       encoded(unicode.UTF8BOM),
		"UTF-16":                encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16, big end first": encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16 with no mark":   encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"Windows-1250":          encoded(charmap.Windows1250),
		"decomposed accents":    norm.NFD.String,
	} {
		assert.Equal(t, save(tidy), formatted(t, save(untidy)), name)
	}
}

func TestFormatRefusals(t *testing.T) {
	deep := "zone z = " + strings.Repeat("(\n", 90) + strings.Repeat("#\n", lang.MaxFileSize/100) + "a1" + strings.Repeat(")", 90)
	for text, want := range map[string]string{
		"player a {\n  starts\n":                "test.roka:1:10: error: ",
		"player a\nzone = a1\n":                 "test.roka:2:6: error: ",
		strings.Repeat("#", lang.MaxFileSize+1): "is too large",
		"\xff\xfe#\x00\x00\xd8 \x00":            "cannot be laid out", // half a character of UTF-16
		deep:                                    "would be too large",
	} {
		out, err := lang.Format("test.roka", []byte(text))
		assert.Nil(t, out)
		require.ErrorAs(t, err, new(lang.Diagnostics))
		assert.ErrorContains(t, err, want)
	}
}

func TestShippedFilesAreFormatted(t *testing.T) {
	for _, pattern := range []string{"prelude.roka", "../rulesets/*.roka", "testdata/examples/*.roka"} {
		files, err := filepath.Glob(pattern)
		require.NoError(t, err)
		require.NotEmpty(t, files)
		for _, file := range files {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			assert.Equal(t, string(text), formatted(t, string(text)), "run roka fmt on %s", file)
		}
	}
}

// TestFormatUndoesAnySpacing holds that the layout depends on nothing but the
// tokens and the line breaks, and that the game stays the same.
func TestFormatUndoesAnySpacing(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		require.NoError(t, seed.Set("1"))
	}
	docs := docExamples(t)
	rapid.Check(t, func(t *rapid.T) {
		text := docs[rapid.SampledFrom(slices.Sorted(maps.Keys(docs))).Draw(t, "example")]
		blanks := rapid.SampledFrom([]string{"", "", " ", "   ", "\t"})
		var untidy strings.Builder
		for _, piece := range syntax.Verbatim(text) {
			untidy.WriteString(piece.Text)
			if piece.Kind != token.Space {
				untidy.WriteString(blanks.Draw(t, "blanks"))
			}
		}
		tidy := formatted(t, untidy.String())
		require.Equal(t, formatted(t, text), tidy)

		rules, err := lang.Load("test.roka", []byte(tidy), from(docs))
		require.NoError(t, err)
		game, err := interp.Compile(rules)
		require.NoError(t, err)
		for _, result := range game.RunTests() {
			require.NoError(t, result.Err)
		}
	})
}

// FuzzFormat holds that any file is refused, or loses nothing but white space,
// is then left alone, and loads if it did before.
func FuzzFormat(f *testing.F) {
	for _, file := range layouts(f) {
		f.Add(file.Data)
	}
	f.Add([]byte("extends  \"small\"\r\n\u00a0# r\xf3ka"))
	f.Add([]byte("\xff\xfe#\x00 \x00\x00\xd8 \x00\n\x00\n\x00"))
	f.Add([]byte(`board"""""""""`))
	space := regexp.MustCompile(`[ \t\n]`)
	f.Fuzz(func(t *testing.T, src []byte) {
		out, err := lang.Format("test.roka", src)
		if err != nil {
			require.ErrorAs(t, err, new(lang.Diagnostics))
			return
		}
		require.Equal(t, space.ReplaceAllString(plaintext.Decode(src), ""), space.ReplaceAllString(plaintext.Decode(out), ""))
		require.Equal(t, string(out), formatted(t, string(out)))
		_, before := lang.Load("test.roka", src, from(nil))
		_, after := lang.Load("test.roka", out, from(nil))
		require.Equal(t, before == nil, after == nil, "before: %v; after: %v", before, after)
	})
}

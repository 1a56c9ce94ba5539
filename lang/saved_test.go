package lang_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

// hungarian has accents in a name, a symbol, a title and a drawing.
const hungarian = `game "Róka és a \"ludak\""
about """
  Győz, aki bírja.
"""
board """
Ő - . - .
| \ | / |
. - . - ú
"""
setting erő = 3 - 1
player róka { piece róka "Ő" { slide exactly erő } }
player lúd { piece lúd "ú" { step } }
test "első" { legal "a2-c2" }
`

func encoded(e encoding.Encoding) func(string) string {
	return func(s string) string {
		s, _ = e.NewEncoder().String(s)
		return s
	}
}

// quotedBy puts other marks in the place of each pair of straight ones.
func quotedBy(open, shut string) func(string) string {
	return func(s string) string {
		s = regexp.MustCompile(`(?s)"""(.*?)"""`).ReplaceAllString(s, strings.Repeat(open, 3)+"$1"+strings.Repeat(shut, 3))
		return regexp.MustCompile(`"((?:[^"\\\n]|\\.)*)"`).ReplaceAllString(s, open+"$1"+shut)
	}
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

var savedForms = map[string]func(string) string{
	"CRLF":                 replacing("\n", "\r\n"),
	"CR":                   replacing("\n", "\r"),
	"a byte-order mark":    func(s string) string { return "\uFEFF" + s },
	"UTF-16":               encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"big-endian UTF-16":    encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
	"Windows-1250":         encoded(charmap.Windows1250),
	"decomposed accents":   norm.NFD.String,
	"curly quotes":         quotedBy("“", "”"),
	"Hungarian quotes":     quotedBy("„", "”"),
	"German quotes":        quotedBy("„", "“"),
	"angle quotes":         quotedBy("»", "«"),
	"en dashes":            replacing("-", "–"),
	"no-break spaces":      replacing(" ", "\u00A0"),
	"invisible characters": replacing("{ step", "{\u200B st\u00ADep", "\n.", "\n\u200B."),
	"no last newline":      strings.TrimSpace,
	"trailing blanks":      replacing("\n", " \t\n"),
	"deeper indents":       replacing("\n", "\n  \t  "),
	"a brace on its line":  replacing(" {", "\n{"),
	"capitals":             replacing("player", "PLAYER", "step", "Step", " or ", " OR ", "a1", "A1", "7x7", "7X7", " fox ", " Fox "),
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	texts := map[string]string{"hungarian": hungarian}
	for name := range examples {
		texts[name] = readExample(t, name)
	}
	for name, text := range texts {
		want, moves := load(t, text), openingMoves(t, text)
		for form, change := range savedForms {
			t.Run(name+" with "+form, func(t *testing.T) {
				got := load(t, change(text))
				assert.Equal(t, want.Board, got.Board)
				assert.Equal(t, starting(want), starting(got))
				assert.True(t, strings.EqualFold(want.Title+want.About, got.Title+got.About), got.Title+got.About)
				assert.Equal(t, moves, openingMoves(t, change(text)))
				game, err := interp.Compile(opaque.Wrap[lang.Ruleset](&core.Unit{Program: got}))
				require.NoError(t, err)
				for _, result := range game.RunTests() {
					assert.NoError(t, result.Err)
				}
			})
		}
	}
}

func TestQuotesWithinQuotes(t *testing.T) {
	for written, title := range map[string]string{
		`"The “Fox” Game"`: "The “Fox” Game", `“The “Fox” Game”`: "The “Fox” Game", `„A »róka« játék”`: "A »róka« játék",
		`„A „róka“ játék“`: "A „róka“ játék", `"Mixed”`: "Mixed", `“Mixed"`: "Mixed", `"”"`: "”", `“Open “quote”`: "Open “quote",
		`“””Long”””`: "Long", `"""Say “hi”"""`: "Say “hi”", `« Le renard »`: "Le renard",
	} {
		assert.Equal(t, title, load(t, "game "+written+"\nextends “small”").Title, written)
	}
}

func TestAParentIsFoundHoweverItsNameIsSpelt(t *testing.T) {
	parents := from(map[string]string{"ro\u0301ka-1": `game "Apart" extends "small"`, "a–b": `game "Dashed" extends "small"`})
	assert.Equal(t, "Apart", load(t, "extends „róka–1”", parents).Title)
	assert.Equal(t, "Dashed", load(t, `extends "a–b"`, parents).Title)
}

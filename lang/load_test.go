package lang_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

func readExample(t testing.TB, name string) string {
	src, err := os.ReadFile(filepath.Join("testdata", "examples", name+".roka"))
	require.NoError(t, err)
	return string(src)
}

// openingMoves returns the legal moves at the start of a ruleset.
func openingMoves(t *testing.T, text string, opts ...lang.Option) []string {
	t.Helper()
	game, err := interp.Compile(opaque.Wrap[lang.Ruleset](&core.Unit{Program: load(t, text, opts...)}))
	require.NoError(t, err)
	state := game.Start()
	var moves []string
	for _, move := range state.Moves() {
		moves = append(moves, state.MoveText(move))
	}
	return moves
}

// The numbers of cells and of first moves are those of testdata/reference.
var examples = map[string]struct{ cells, moves int }{
	"fortress": {33, 9}, "fox-and-geese": {33, 3}, "fox-and-geese-17": {33, 3}, "hare-and-hounds": {11, 7},
	"lines-of-action": {64, 36}, "tablut": {81, 72}, "two-foxes-20-hounds": {50, 15},
}

func TestExamplesLoadUnchanged(t *testing.T) {
	for name, want := range examples {
		text := readExample(t, name)
		assert.Len(t, load(t, text).Board.Points, want.cells, name)
		assert.Len(t, openingMoves(t, text), want.moves, name)
	}
}

func TestNamesInAnyScript(t *testing.T) {
	p := load(t, "board { grid 2x2 }\nplayer Ro\u0301ka { piece ЛИСА at a1 }\nplayer 鵞鳥 { piece हंस at b2 }\nwins by Győzelem when RÓKA in лиса in b2")
	assert.Equal(t, map[string]string{"róka лиса": "a1", "鵞鳥 हंस": "b2"}, starting(p))
	assert.Equal(t, "győzelem", p.Players[0].Goals[0].Reason)
}

func TestOwnNamesHideStandardOnes(t *testing.T) {
	const text = `
board { grid 3x3 }
zone side = a1:a3
zone empty = c3
zone march = side or side(north)
rule march { step north within march }
rule jump { step east }
player north { piece line at a1 { march; jump }; piece drop 1 in hand { drop on empty } }
player first { piece counter at c1; piece mark; piece row; piece first }
wins by capture when no counter and count(north) > 0 and row(2, row or line)`
	assert.ElementsMatch(t, []string{"a1-a2", "a1-b1", "@c3"}, openingMoves(t, text))
}

func TestArgumentsKeepTheirMeaning(t *testing.T) {
	const text = `
extends "small"
zone area = a2
zone twice(cells) = beside(beside(cells, north), north)
rule reach(goal, within area = board) { fly to goal in area }
player fox { piece fox { reach area; reach beside(twice(twice(c1) or b1), east) within c1:c4 } }`
	assert.ElementsMatch(t, []string{"a1-a2", "a1-c3"}, openingMoves(t, text))
}

func TestTitleAndAbout(t *testing.T) {
	rules, err := lang.Load("games/mine.roka", []byte("extends \"small\"\nabout \"\"\"\n    One # \"line\".\n\n      Two.\n  \"\"\""), from(nil))
	require.NoError(t, err)
	assert.Equal(t, "Small", rules.Title())
	assert.Equal(t, "One # \"line\".\n\n  Two.", rules.About())
	assert.Empty(t, rules.Warnings())
	assert.Equal(t, "test", load(t, "board { grid 1x1 }; player solo { piece peg }").Title)
	assert.Equal(t, `The "Fox"`, load(t, `game "The \"Fox\"" extends "small"`).Title)
}

func TestWithSetting(t *testing.T) {
	const text = `extends "small"`
	assert.Equal(t, []string{"a1-b2"}, openingMoves(t, text, lang.WithSetting("ways", "north"), lang.WithSetting("WAYS", " diagonal ")))
	assert.Equal(t, []core.Setting{{Name: "fewest", Value: "1 + 2"}, {Name: "ways", Value: "orthogonal"}},
		load(t, text, lang.WithSetting("fewest", "1 + 2")).Settings)

	for _, bad := range []struct{ name, value, message, hint string }{
		{"fewst", "1", "there is no setting called `fewst`", "did you mean `fewest`?"},
		{"size", "1", "there is no setting called `size`", "the settings are: fewest, ways"},
		{"fewest", "north", "in the setting fewest=north: `north` is a direction, but a number is needed here", "numbers are written like `3` or `count(mine)`"},
		{"fewest", "", "in the setting fewest=: something is missing here", ""},
		{"fewest", "1; starts", "in the setting fewest=1; starts: `;` does not belong here", ""},
		{"ways", "nort", "in the setting ways=nort: nothing is called `nort`", "did you mean `north`?"},
	} {
		assert.Equal(t, lang.Diagnostics{{File: "test.roka", Message: bad.message, Hint: bad.hint}},
			refusal(t, text, lang.WithSetting(bad.name, bad.value)))
	}
}

func TestMistakeInParentNamesItsFile(t *testing.T) {
	d := refusal(t, "extends \"flawed\"\nsetting fewest = 3", from(map[string]string{"flawed": "extends \"small\"\nwins when fox in e5"}))
	assert.Equal(t, "flawed.roka:2:18: error: e5 is not on the board", d.Error())
}

func TestMistakeIsPlacedInTheParentThatMadeIt(t *testing.T) {
	d := refusal(t, `extends "holed"`, from(map[string]string{"holed": "extends \"small\"\nboard { grid 4x4 without a1 }"}))
	assert.ErrorContains(t, d, "holed.roka:2:1: error: this change breaks the inherited")
}

func TestReplacedLinesOfAParentAreChecked(t *testing.T) {
	parents := from(map[string]string{
		"flawed":   "extends \"small\"\nsetting ways = nroth",
		"abstract": "player solo { piece peg at home { step } }",
	})
	rules, err := lang.Load("test.roka", []byte("extends \"flawed\"\nsetting ways = north"), parents)
	require.NoError(t, err)
	assert.EqualError(t, rules.Warnings(), "flawed.roka:2:16: warning: nothing is called `nroth`; only the changes in test.roka hide this mistake")

	rules, err = lang.Load("test.roka", []byte("extends \"abstract\"\nboard { grid 3x3 }\nzone home = a1"), parents)
	require.NoError(t, err)
	assert.Empty(t, rules.Warnings(), "a parent may leave parts to its heirs")
}

func TestResolver(t *testing.T) {
	var asked []string
	failing := lang.WithResolver(func(name, from string) (string, []byte, error) {
		if asked = append(asked, from+" wants "+name); name == "parent" {
			return "dir/parent.roka", []byte(`extends "locked"`), nil
		}
		return "", nil, errors.New("permission denied")
	})
	assert.Equal(t, `dir/parent.roka:1:9: error: the ruleset "locked" cannot be read: permission denied`,
		refusal(t, `extends "parent"`, failing).Error())
	assert.Equal(t, []string{"test.roka wants parent", "dir/parent.roka wants locked"}, asked)

	_, err := lang.Load("test.roka", []byte(`extends "small"`))
	assert.ErrorContains(t, err, `there is no ruleset called "small"`)

	_, err = lang.Load("small.roka", []byte(`extends "small"`), from(nil))
	assert.NoError(t, err, "a different text under the same name is not a circle")
}

func TestTextThatIsNotText(t *testing.T) {
	for text, want := range map[string]string{
		"PK\x03\x04\x14\x00":                               "1:1: error: this file is a word processor's document, not plain text",
		"\xd0\xcf\x11\xe0\xa1":                             "1:1: error: this file is a word processor's document, not plain text",
		`{\rtf1\ansi game}`:                                "1:1: error: this file is rich text, not plain text",
		"game\x00":                                         "1:5: error: this file is not plain text: it holds the character NUL",
		"about \"\x1b[2J\"\nextends \"small\"":             "1:8: error: a text cannot hold the control character U+001B",
		"zone z = \x1b[2J # \u202E\nextends \"small\"":     "1:10: error: a value should come here, not the invisible character U+001B",
		"board \"\"\"\n.\t.\n\"\"\"\nplayer p { piece q }": "2:2: error: a tab in a drawing has no certain width",
	} {
		d := refusal(t, text)[0]
		assert.Equal(t, "test.roka:"+want, d.Error())
		assert.False(t, strings.ContainsFunc(d.Report(), func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }), "%q", d.Report())
	}
}

func TestCaretStandsUnderTheMistake(t *testing.T) {
	wide := lang.Diagnostic{File: "f", Line: 1, Column: 4, Message: "m", Excerpt: "鵞鳥\tx"}
	assert.Equal(t, "f:1:4: error: m\n  鵞鳥 x\n       ^", wide.Report())

	long := lang.Diagnostic{File: "f", Line: 1, Column: 301, Severity: lang.Warning, Excerpt: strings.Repeat("a", 300) + "X" + strings.Repeat("b", 300)}
	lines := strings.Split(long.Report(), "\n")
	assert.Equal(t, "f:1:301: warning: ", lines[0])
	assert.Less(t, len(lines[1]), 220)
	assert.Equal(t, strings.Index(lines[1], "X"), strings.Index(lines[2], "^"))
}

func TestNamesKeepTheirSmallLetters(t *testing.T) {
	p := load(t, `board { grid 2x2 }
		player Weiß { piece Stein at a1 { ﬂank } }
		player ΛΎΚΟΣ { piece stein at b2 }
		setting Größe = 1
		wins when count(WEISS) > GRÖSSE and no λύκος`, lang.WithSetting("GRÖSSE", "2"))
	assert.Equal(t, "weiß", p.Players[0].Name)
	assert.Equal(t, "λύκος", p.Players[1].Name)
	assert.Equal(t, []core.Setting{{Name: "größe", Value: "2"}}, p.Settings)
}

func TestAYesOrNoSettingTakesNothingElse(t *testing.T) {
	for _, value := range []string{"1", "a1", "true"} {
		got := refusal(t, "extends \"small\"\nsetting bold = no", lang.WithSetting("bold", value))
		assert.EqualError(t, got, "test.roka: error: in the setting bold="+value+": `bold` is either `yes` or `no`")
	}
}

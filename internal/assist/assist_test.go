package assist_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/assist"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/lang"
)

const parent = `game "Parent"
about "Foxes and geese."
# Where the geese start.
# They may not be few.
setting flock = a1:c1
setting fewest = 5 # Too few to win.
zone den = c3
player fox { piece fox at d4 { step } }
player geese {
  zone home = a1
  piece goose at flock {
    step
  }
  wins by siege when stuck
}
`

// draft outlines a text in which ^ marks the cursor.
func draft(marked string) (*assist.Draft, int) {
	before, after, _ := strings.Cut(marked, "^")
	return opaque.Unwrap(lang.NewDraft("own", before+after, func(name, _ string) (string, []byte, error) {
		text, ok := map[string]string{"parent": parent, "loop": `extends "loop"; zone z = a1`}[name]
		if !ok {
			return "", nil, fs.ErrNotExist
		}
		return name, []byte(text), nil
	})), len(before)
}

// summary gives each term's kind, and its file and line unless it is standard.
func summary(terms []assist.Symbol) string {
	var parts []string
	for _, term := range terms {
		switch file := term.Range.File; {
		case file == nil:
			parts = append(parts, string(term.Kind))
		case file.Name == "prelude.roka":
			parts = append(parts, "prelude's "+string(term.Kind))
		default:
			parts = append(parts, fmt.Sprintf("%s %s:%d", term.Kind, file.Name, 1+strings.Count(file.Text[:term.Range.Start], "\n")))
		}
	}
	return strings.Join(parts, ", ")
}

const variant = "extends \"parent\"\n"

func TestLookup(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"wins when mine in ^Den\nzone DEN = a1", "set of cells own:2"},
		{"zone ro\u0301ka = a1\nzone b = r\u00f3ka^", "set of cells own:1"},
		{variant + "wins when d^en", "set of cells parent:7"},
		{variant + "wins when d^en\nzone den = a1", "set of cells own:3"},
		{`extends "par^ent"`, "game parent:1"},
		{`extends „par^ent”`, "game parent:1"},
		{`extends "mis^sing"`, ""},
		{`extends "loop"; wins when ^z`, "set of cells loop:1"},

		{"die pips = 1 to 6\nmoves { roll pi^ps }", "number own:1"},
		{"moves {\n  use pips as n then race track by ^n\n}", "parameter own:2"},
		{"trait size = tall or short\nwins when row(4, ta^ll)", "set of cells own:1"},
		{"trait size = tall or short\npiece block with si^ze", "trait own:1"},
		{"player a { direction track { a1:a4 } }\npiece man { step tr^ack }", "directions own:1"},

		// One word, by where it stands.
		{"^board { grid 3x3 }", "statement"},
		{"zone z = ^board", "set of cells"},
		{"board { ^line a1-a2 }", "part of a board"},
		{"zone z = ^line", "prelude's set of cells"},
		{"rule r { must ^first drop }", "word before an action"},
		{"zone z = first^(2, a1:a3)", "set of cells"},
		{"rule r { go north then (^step) }", "prelude's action"},
		{"rule r { ^step }\nrule step { fly }\nzone step = a1", "action own:2"},
		{"rule r { fly to ^step }\nrule step { fly }\nzone step = a1", "set of cells own:3"},
		{"zone empty = a1\nwins when ^empty", "set of cells own:1"},
		{"wins when just  ^moved", "condition"},
		{variant + "wins when ^fox", "piece parent:8"},
		{variant + "test \"t\" { winner ^fox }", "player parent:8"},
		{variant + "test \"t\" { winner geese by ^siege }", "goal parent:14"},
		{"without goal ^repetition", "prelude's goal"},
		{variant + "rename piece ^goose to hen", "piece parent:11"},
		{variant + "rename piece goose to hen\nwins when ^hen", "piece own:2"},
		{"board { direction up opposite down { a1-a2 } }\nrule r { step ^down }", "directions own:1"},
		{"player white\ncolour board = ^white", "colour"},

		// Names that only some places see.
		{"zone ways = a1\nrule r(ways = all, to goal = beside(a, b)) {\n step ^ways }", "parameter own:2"},
		{"rule r(to goal = beside(a, b)) { step ^b }", ""},
		{"rule r(ways) { step }\nrule s { step ^ways }", ""},
		{"rule r {\n remember enemy as near\n  then capture ^near }", "parameter own:2"},
		{"rule r {\n remember enemy as near\n capture ^near }", ""},
		{"player a { zone z = a1 }\nplayer b { zone z = a2; wins when ^z }\nzone z = a3", "set of cells own:2"},
		{"player a { zone z = a1 }\nplayer b { zone z = a2 }\nwins when ^z", "set of cells own:1, set of cells own:2"},

		// Broken text.
		{"rule r {\n  fly to ^z\nzone z = a1", "set of cells own:3"},
		{"wins when count(^z\nzone z = a1", "set of cells own:2"},
		{"about \"open\n} ) zone\nzone z = a1\nwins when ^z", "set of cells own:3"},
		{"# ^step", ""},
		{`about "^step"`, ""},
		{"^", ""},
	} {
		d, offset := draft(c.text)
		use, _ := d.Lookup(offset)
		assert.Equal(t, c.want, summary(use.Symbols), c.text)
	}
}

func TestADeclarationKnowsWhatItReplaces(t *testing.T) {
	d, offset := draft(variant + "setting ^flock = a1")
	use, _ := d.Lookup(offset)
	assert.Equal(t, "setting own:2", summary(use.Symbols))
	assert.Equal(t, "setting parent:5", summary(use.Inherited))
}

func TestUsageAndMeaning(t *testing.T) {
	for text, want := range map[string][2]string{
		variant + "wins when ^flock":  {"setting flock = a1:c1", "Where the geese start. They may not be few."},
		variant + "wins when ^fewest": {"setting fewest = 5", "Too few to win."},
		variant + "wins when ^den":    {"zone den = c3", ""},
		variant + "wins when ^goose":  {"piece goose at flock {\n  step\n}", ""},
		`extends "^parent"`:           {`game "Parent"`, "Foxes and geese."},
		"rule r { ^fly }":             {"rule fly(to goal = empty)", "Go to any cell, wherever it is."},
	} {
		d, offset := draft(text)
		use, ok := d.Lookup(offset)
		require.True(t, ok, text)
		assert.Equal(t, want, [2]string{use.Symbols[0].Detail, use.Symbols[0].Doc})
	}
}

func games() []string { return []string{"parent", "hex"} }

func TestComplete(t *testing.T) {
	for _, c := range []struct{ text, typed, offered, withheld string }{
		{"^", "", "game player wins", "step starts empty"},
		{"player a {\n  st^", "st", "starts piece zone", "game step"},
		{"board { ^ }", "", "grid rings", "piece"},
		{"test \"t\" {\n  ^\n}", "", "legal winner", "step"},
		{"rule hunt { jump }\npiece p { must ^}", "", "hunt jump become chain", "empty piece"},
		{"piece p {\n  step\n  th^\n}", "th", "then slide", "north"},
		{"piece p { step then sl^ide }", "sl", "slide", "north"},
		{"setting ways = all\nrule r(way) { step no^ }", "no", "way ways north to", "slide"},
		{variant + "wins when count(^", "", "fox goose flock den mine", "step wins"},
		{variant + "wins when fox ^", "", "in except", "step"},
		{variant + "setting f^", "f", "flock fewest", "den f"},
		{variant + "player ^", "", "fox geese", "goose"},
		{variant + "without goal ^", "", "siege blockade", "fox"},
		{variant + "test \"t\" { winner ^", "", "fox", "goose"},
		{"piece bird figure go^", "go", "goose none", "at empty"},
		{"colour board = ^", "", "green none", "empty"},
		{`extends "pa^`, "pa", "parent hex", "game"},
		{`extends "p^a"`, "pa", "parent", ""},
		{`extends "^"`, "", "parent", ""},
		{`extends "hex"^`, "", "", "parent"},
		{`about "^"`, "", "", "parent game"},
		{"zone z = # ^", "", "", "empty"},
		{"zone z = a1^", "", "", "all"},
	} {
		d, offset := draft(c.text)
		choice := d.Complete(offset, games)
		var names []string
		for _, term := range choice.Symbols {
			names = append(names, term.Name)
		}
		assert.Equal(t, c.typed, strings.Replace(c.text, "^", "", 1)[choice.Start:choice.End], c.text)
		assert.Subset(t, names, strings.Fields(c.offered), c.text)
		for name := range strings.FieldsSeq(c.withheld) {
			assert.NotContains(t, names, name, c.text)
		}
	}
}

func TestATextPastTheLimitGetsNoHelp(t *testing.T) {
	d, offset := draft(strings.Repeat("#", lang.MaxFileSize) + "\nzone z = ^empty")
	_, found := d.Lookup(offset)
	assert.False(t, found)
	assert.Empty(t, d.Complete(offset, games).Symbols)
}

// FuzzDraft holds that every place in an answer is in its file, whatever the text.
func FuzzDraft(f *testing.F) {
	f.Add(parent, uint16(70))
	f.Add(variant+"rule r(a, to b = c(d)) { remember a as e then just\n moved }}{{{ # f\n\"\"\"", uint16(50))
	f.Add("extends „", uint16(9))
	f.Fuzz(func(t *testing.T, text string, at uint16) {
		text = strings.ReplaceAll(text, "^", "")
		d, _ := draft(text)
		offset := int(at) % (len(text) + 1)
		choice := d.Complete(offset, games)
		require.True(t, 0 <= choice.Start && choice.Start <= offset && offset <= choice.End && choice.End <= len(text))
		use, _ := d.Lookup(offset)
		for _, term := range append(d.Declarations(), use.Symbols...) {
			if p := term.Range; p.File != nil {
				require.True(t, 0 <= p.Start && p.Start <= p.End && p.End <= len(p.File.Text))
			}
		}
	})
}

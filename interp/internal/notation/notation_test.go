package notation

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/lang"
)

func program(t *testing.T, rules string) *core.Program {
	t.Helper()
	ruleset, err := lang.Load("t.roka", []byte("game \"T\"\nboard { grid 5x2 }\n"+rules))
	require.NoError(t, err)
	return opaque.Unwrap(ruleset).Program
}

const everyField = `
	marker flag
	counter pot
	counter score per player
	counter seeds per cell
	clock quiet since capture
	player one {
		piece man at a1
		piece king at b1
	}
	player two { piece man at e2 }
	player three { piece man at e1 }
	piece man { step north }
	piece king { stack east }`

func TestEveryFieldIsWrittenAndRead(t *testing.T) {
	const text = "one: man a1 a2, king c1, 2 man in hand; two: man e2; three: ; d1: 2 one man, two man, one king; turn: two; flag: b1 d2; " +
		"pot: -3; score: two 4; seeds: b1 7; quiet: 5; last mover: three; dropped out: three"
	prog := program(t, everyField)
	pos, err := Parse(prog, text)
	require.NoError(t, err)
	assert.Equal(t, text, Format(prog, pos))
	for field := range core.AllFields.Each() {
		blank := prog.NewPosition(0)
		blank.Last = 0
		assert.False(t, pos.Equal(blank, field), "the text says nothing of field %#x", field)
	}
}

func TestParseIsLenient(t *testing.T) {
	prog := program(t, everyField)
	pos, err := Parse(prog, "TURN: Two\n One: King A1:b2 ;;")
	require.NoError(t, err)
	assert.Equal(t, "one: king a1 a2 b1 b2; two: ; three: ; turn: two", Format(prog, pos))
}

func TestParseNamesTheMistake(t *testing.T) {
	prog := program(t, everyField)
	for text, want := range map[string]string{
		"one: a1":                       "say which kind of piece stands on a1",
		"one: man a1; two: man a1":      "two pieces stand on a1",
		"flag: f9":                      `there is no cell "f9"`,
		"scor: one 1":                   "did you mean score?",
		"pot: 1; pot: 2":                `"pot" is given twice`,
		"quiet: -1":                     "not a whole number from 0",
		"turn: two; dropped out: two":   "cannot have the turn",
		"dropped out: two three":        "at least two players",
		"one: man a1, many man in hand": `"many"`,
	} {
		_, err := Parse(prog, text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestDifferences(t *testing.T) {
	prog := program(t, everyField)
	want, err := Parse(prog, "one: man a1; pot: 2")
	require.NoError(t, err)
	got, err := Parse(prog, "one: 1 man in hand; turn: two")
	require.NoError(t, err)
	assert.Equal(t, []string{
		"a1 should hold the man of one, but is empty",
		"one should have 0 man in hand, but has 1",
		`"turn" should be one, but is two`,
		`"pot" should be 2, but is left out`,
	}, Differences(prog, want, got))
	assert.Contains(t, Differences(prog, got, want), `"pot" is 2, which the test does not give`)
}

func TestSpell(t *testing.T) {
	for line, want := range map[string][]string{
		"slide north":                      {"a1-a2"},
		"chain jump east":                  {"a1xc1xe1"},
		"drop on a2":                       {"@a2"},
		"step north then remove enemy":     {"a1-a2xb1", "a1-a2xd1"},
		"step north then maybe capture b1": {"a1-a2,b1", "a1-a2"},
	} {
		prog := program(t, "player one { piece man at a1 1 in hand }\nplayer two { piece wall at b1 d1 }\npiece man { "+line+" }")
		analysis, err := walker.Analyse(prog, prog.Start, nil)
		require.NoError(t, err)
		assert.Equal(t, want, Spell(prog, analysis.Moves).Texts, line)
	}
}

func TestMatchTriesEverLooserReadings(t *testing.T) {
	legal := []string{"a1-a2", "a1xc3", "@b2", "b7-b8=queen", "b7-b8=rook"}
	for typed, want := range map[string][]int{
		"a1-a2": {0}, "12. A1–A2": {0}, "a1c3": {1}, "b2": {2}, "b7b8q": {3}, "b7-b8": {3, 4}, "a1": nil,
	} {
		assert.Equal(t, want, Match(typed, legal), typed)
	}
	assert.Equal(t, []string{"a1-a2", "@b2", "pass"}, Split("1. a1-a2, @b2; 2)pass"))
}

func TestReadPattern(t *testing.T) {
	board := program(t, everyField).Board
	pattern, err := ReadPattern(board, "A1:c1=king")
	require.NoError(t, err)
	assert.Equal(t, Pattern{Cells: []core.Cell{0, 2}, Signs: []string{"", "x"}, Label: "king", Text: "A1:c1=king"}, pattern)
	_, err = ReadPattern(board, "a1-h8")
	assert.EqualError(t, err, "there is no cell h8 on this board")
	_, err = ReadPattern(board, "?!")
	assert.ErrorIs(t, err, ErrNoMove)
}

package record_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/rulesets"
)

// sample is a saved game of version 1. Users' files must open for good, so it
// is never edited.
func sample(t testing.TB) string {
	text, err := os.ReadFile(filepath.Join("..", "..", "testdata", "formats", "version-1.save"))
	require.NoError(t, err)
	return string(text)
}

func read(text string) (*record.Record, *interp.State, error) {
	return record.Read(strings.NewReader(text))
}

func written(t require.TestingT, r *record.Record, state *interp.State) string {
	var text strings.Builder
	require.NoError(t, r.Write(&text, state))
	return text.String()
}

// begin starts a game between humans.
func begin(t require.TestingT, source string) (*record.Record, *interp.State) {
	rules, game, err := record.Gather(record.File{Name: "game.roka", Text: []byte(source)}, rulesets.Resolve)
	require.NoError(t, err)
	state := game.Start()
	return &record.Record{Rules: rules, Players: slices.Repeat([]string{"human"}, len(game.Players())), Start: state.String()}, state
}

func play(t *testing.T, r *record.Record, state *interp.State, moves string) {
	t.Helper()
	for _, text := range state.Game().SplitMoves(moves) {
		move, err := state.ParseMove(text)
		require.NoError(t, err)
		r.Moves = append(r.Moves, state.MoveText(move))
		require.NoError(t, state.Play(move))
	}
}

func TestAVersion1SaveOpens(t *testing.T) {
	r, state, err := read(sample(t))
	require.NoError(t, err)
	assert.Equal(t, "róka: c3; tyúkok: d4; turn: tyúkok", state.String())
	assert.Equal(t, []string{"human", "computer:easy"}, r.Players)
	assert.Equal(t, []record.Setting{{Name: "futás", Value: "2"}}, r.Rules.Settings)
	assert.Equal(t, strings.Fields("a1-c1 d4-d3 c1-a1 d3-d4 a1-c1 c4-c3 c1xc3"), r.Moves)
	assert.Equal(t, "\ufeff# Written on Windows.\r\ngame \"Róka és a tyúkok\" extends \"yard\"\r\n\r\nsetting futás = 1 \r\n"+
		"player róka { piece róka { slide orthogonal exactly futás to empty or enemy } }", string(r.Rules.Files[0].Text))

	result, over := r.Result(state)
	assert.True(t, over)
	assert.Equal(t, interp.Result{Winner: "róka", Losers: []string{"tyúkok"}, Reason: "resignation"}, result)
	assert.Equal(t, sample(t), written(t, r, state))
}

func TestASaveWithDiceAndStacksOpens(t *testing.T) {
	text, err := os.ReadFile(filepath.Join("..", "..", "testdata", "formats", "version-1-dice.save"))
	require.NoError(t, err)
	r, state, err := read(string(text))
	require.NoError(t, err)
	assert.Equal(t, "red: a1; blue: d1; c1: blue, 2 red; turn: red; pips: 2 2 2 2", state.String())
	assert.Equal(t, uint64(1<<64-1), r.Seed)
	assert.Equal(t, string(text), written(t, r, state))

	_, _, err = read(strings.Replace(string(text), "roll:3-1", "roll:4-1", 1))
	assert.ErrorContains(t, err, `line 23: "roll:4-1" is not allowed: blue must roll, and the dice can give 1-1, 2-1, 2-2, 3-1, 3-2 or 3-3`)
	_, _, err = read(strings.Replace(string(text), "seed: ", "seed: 9", 1))
	assert.ErrorContains(t, err, "line 7: the seed should be a whole number")
}

func TestASaveOpensAsEditorsLeaveIt(t *testing.T) {
	text := sample(t)
	encoded := func(e encoding.Encoding) string {
		data, err := e.NewEncoder().String(text)
		require.NoError(t, err)
		return data
	}
	for name, edited := range map[string]string{
		"CRLF":            strings.ReplaceAll(text, "\n", "\r\n"),
		"byte-order mark": "\ufeff" + text,
		"trailing blanks": strings.ReplaceAll(text, "\n", " \t\n"),
		"indented":        strings.ReplaceAll(text, "\n", "\n   "),
		"double spaced":   "\n" + strings.ReplaceAll(text, "\n", "\n\n"),
		"no last newline": strings.TrimSuffix(text, "\n"),
		"comments":        "# From Anna.\n" + strings.Replace(text, "7. ", "# The end is near.\n7. ", 1) + "# Well played",
		"capitals":        strings.NewReplacer("roka saved", "ROKA Saved", "moves:", "Moves:", "human", "Human", "c1xc3", "C1XC3", "\nend", "\nEND").Replace(text),
		"UTF-16":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"Windows-1250":    encoded(charmap.Windows1250),
	} {
		r, state, err := read(edited)
		require.NoError(t, err, name)
		assert.Equal(t, text, written(t, r, state), name)
	}

	r, _, err := read(norm.NFD.String(text))
	require.NoError(t, err)
	assert.Equal(t, "tyúkok", r.Resigned)
}

func TestEveryShippedGameReadsBack(t *testing.T) {
	for _, name := range rulesets.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source, _ := rulesets.Source(name)
			r, state := begin(t, string(source))
			rng := rand.New(rand.NewPCG(1, 2))
			for moves := state.Moves(); len(moves) > 0 && state.Plies() < 60; moves = state.Moves() {
				play(t, r, state, state.MoveText(moves[rng.IntN(len(moves))]))
			}
			again, reached, err := read(written(t, r, state))
			require.NoError(t, err)
			assert.Equal(t, r, again)
			assert.Equal(t, state.String(), reached.String())
		})
	}
}

// A file that no ruleset asks for is kept too, which lets any bytes be tried.
func TestAnyTextSurvivesWhole(t *testing.T) {
	r, state := begin(t, `game "Copy" extends "tic-tac-toe"`)
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"\n", "\r", "\r\n", " ", "\t", "|", `"`, `\`, "#", "moves:", "end", "\x00", "\x1a", "\xff", "\ufeff", "\u00a0", "\u0085",
	}))
	texts := rapid.Map(rapid.SliceOf(pieces), func(parts []string) string { return strings.Join(parts, "") })
	for seed := range 300 {
		name, text := texts.Example(2*seed), texts.Example(2*seed+1)
		r.Rules.Files = append(r.Rules.Files[:2], record.File{Name: name, Text: []byte(text)})
		again, _, err := read(strings.ReplaceAll(written(t, r, state), "\n", " \r\n"))
		require.NoError(t, err)
		require.Equal(t, name, again.Rules.Files[2].Name)
		require.Equal(t, text, string(again.Rules.Files[2].Text))
	}
}

func TestRepetitionsSurvive(t *testing.T) {
	r, state := begin(t, `game "Copy" extends "fox-and-geese"`)
	play(t, r, state, "d4-d3 a5-a4 d3-d4 a4-a5 d4-d3 a5-a4 d3-d4")
	r, state, err := read(written(t, r, state))
	require.NoError(t, err)
	play(t, r, state, "a4-a5")
	assert.Contains(t, written(t, r, state), "\nresult: nobody won by repetition\n")
}

func TestResigningAmongThree(t *testing.T) {
	r, state := begin(t, `game "Three"
board { grid 5x5 }
player one { piece man at a1 { step } }
player two { piece man at c3 { step } }
player three { piece man at e5 { step } }
loses when mine in a2`)
	r.Resigned = "two"
	result, _ := r.Result(state)
	assert.Equal(t, interp.Result{Losers: []string{"two"}, Reason: "resignation"}, result)

	play(t, r, state, "a1-a2")
	assert.Contains(t, written(t, r, state), "\nresult: three won by resignation; lost: one, two\n")

	r.Resigned = "one"
	assert.ErrorContains(t, r.Write(new(bytes.Buffer), state), "one cannot resign")
}

func TestWriteRefusesWhatReadWould(t *testing.T) {
	for want, spoil := range map[string]func(*record.Record){
		"rules are missing": func(r *record.Record) { r.Rules.Files = nil },
		"has 1 players":     func(r *record.Record) { r.Players = r.Players[:1] },
		"is not a player":   func(r *record.Record) { r.Players[0] = "robot" },
		"has 1 moves":       func(r *record.Record) { r.Moves = []string{"@a1"} },
		"no player is":      func(r *record.Record) { r.Resigned = "y" },
		"at most":           func(r *record.Record) { r.Rules.Files[0].Text = make([]byte, record.MaxSize/4) },
	} {
		r, state := begin(t, `game "Copy" extends "tic-tac-toe"`)
		spoil(r)
		var file bytes.Buffer
		require.ErrorContains(t, r.Write(&file, state), want)
		assert.Zero(t, file.Len())
	}
}

func TestDamageIsPlaced(t *testing.T) {
	const nothing = -1
	for _, c := range []struct {
		old, new, message string
		intact            int
	}{
		{"game: R", "variant: R", `line 3: "variant: Róka és a tyúkok" is not known`, nothing},
		{"game: R", "| R", `line 3: a line that starts with "rules:"`, nothing},
		{"róka = human", "róka = humen", `line 4: "humen" is not a player`, nothing},
		{"róka = human", "fox = human", "line 4: the players should be róka, tyúkok", nothing},
		{"róka = human", "róka", "line 4: a name, = and a value", nothing},
		{"player: tyúkok = computer:easy", "", "line 25: who plays tyúkok", nothing},
		{"setting: futás = 2", "setting: futás = 2\nsetting: pace = 2\nsetting: futás = 2", "line 7: there is no setting called `pace`", nothing},
		{"start: róka: a1", "start: róka: z9", "line 7: in the position", nothing},
		{"start:", "# start:", "line 25: the start should be given", nothing},
		{"\nrules: yard", "start: róka: a1\nrules: yard", "line 16: the start is given twice", nothing},
		{`1 \r\n"`, `1 \r\n`, "line 14: this text in quotation marks", nothing},
		{"grid 4x4", "gird 4x4", "line 19: in the rules: ", nothing},
		{"| board", "board", `line 19: "board { grid 4x4 }" is not a line`, nothing},
		{"| board", "| \x00\x00", "line 19: this line holds something other than text", nothing},
		{`game "Yard"`, `game "Yard" extends "chess"`, `line 18: in the rules: there is no ruleset called "chess"`, nothing},
		{"3. c1-a1", "3. c1-a2", `line 28: c1-a2 is not allowed`, 2},
		{"3. c1-a1\n", "", `line 28: move 3 should be here, not "4. d3-d4"`, 2},
		{"3. c1-a1", "\x1b[2J", `line 28: move 3 or the result should be here, not "\x1b[2J"`, 2},
		{"resigned: tyúkok", "resigned: geese", `line 34: no player is called "geese"`, 7},
		{"resigned: tyúkok", "", `line 35: the moves give the result "unfinished"`, 7},
		{"\nend", "\nfin", `line 36: "end" should be here`, 7},
		{"\nend", "\nend\n8. d4-d3", "line 37: there is more after the end", 7},
	} {
		r, state, err := read(strings.Replace(sample(t), c.old, c.new, 1))
		require.ErrorAs(t, err, new(*record.DamageError), c.new)
		require.ErrorContains(t, err, c.message)
		if c.intact == nothing {
			assert.Nil(t, r, c.new)
			continue
		}
		assert.Len(t, r.Moves, c.intact, c.new)
		assert.Equal(t, c.intact, state.Plies(), c.new)
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	text := sample(t)
	whole, _, err := read(text)
	require.NoError(t, err)
	for size := strings.Index(text, "\n"); size < len(text)-1; size++ {
		r, _, err := read(text[:size])
		require.ErrorContains(t, err, "cut off", size)
		if _, moves, ok := strings.Cut(text[:size], "moves:\n"); ok {
			intact := min(strings.Count(moves, "\n"), len(whole.Moves))
			assert.True(t, slices.Equal(whole.Moves[:intact], r.Moves), size)
		}
	}
}

func TestWhatIsNotASave(t *testing.T) {
	for _, text := range []string{"", "\n\n", "d4-d3 d5-d4", `game "Chess"`, "\x89PNG\r\n", "roka saved game, version 0\n"} {
		_, _, err := read(text)
		assert.ErrorIs(t, err, record.ErrNotSaved, text)
	}
}

func TestALaterVersionIsRefused(t *testing.T) {
	_, _, err := read("roka saved game, version 3\nanything at all")
	assert.ErrorContains(t, err, "of version 3, and this roka reads up to version 2")
}

func TestErrorsCanBeMatched(t *testing.T) {
	header, _, _ := strings.Cut(sample(t), "moves:\n")
	for want, text := range map[error]string{
		record.ErrTruncated:    header,
		record.ErrTooLarge:     header + strings.Repeat("\n", record.MaxSize),
		record.ErrTooManyMoves: header + "moves:\n" + strings.Repeat("1. a1-c1\n", 100_001),
		record.ErrNoRules:      "roka saved game, version 1\nmoves:\n",
	} {
		_, _, err := read(text)
		assert.ErrorIs(t, err, want)
	}

	_, _, err := read("roka saved game, version 7\n")
	var later *record.VersionError
	require.ErrorAs(t, err, &later)
	assert.Equal(t, 7, later.Version)
}

func TestLimits(t *testing.T) {
	head, _, _ := strings.Cut(sample(t), "moves:\n")
	for want, rest := range map[string]string{
		"at most 16777216 bytes": strings.Repeat("\n", record.MaxSize),
		"at most 100000 moves":   "moves:\n" + strings.Repeat("1. a1-c1\n", 100_001),
		"at most 10000 players":  strings.Repeat("setting: a = 1\n", 10_001),
		"at most 1048576 bytes":  strings.Repeat("| # Once more.\n", 100_000),
	} {
		_, _, err := read(head + rest)
		assert.ErrorContains(t, err, want)
	}
}

// Whatever can be read, whole or in part, is written so that it reads the same.
func FuzzRead(f *testing.F) {
	text := sample(f)
	f.Add(text)
	f.Add(text[:len(text)-90])
	r, state := begin(f, `game "Copy" extends "tic-tac-toe"`)
	f.Add(written(f, r, state))
	f.Fuzz(func(t *testing.T, text string) {
		r, state, err := read(text)
		if damage, ok := errors.AsType[*record.DamageError](err); ok {
			assert.Positive(t, damage.Line)
		}
		if r == nil {
			require.Error(t, err)
			return
		}
		again, reached, err := read(written(t, r, state))
		require.NoError(t, err)
		assert.Equal(t, r, again)
		assert.Equal(t, state.String(), reached.String())
	})
}

package study

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func csvOf(t testing.TB, s *Results) string {
	var text strings.Builder
	require.NoError(t, s.WriteCSV(&text))
	return text.String()
}

func cellsOf(t *testing.T, text string) [][]string {
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	require.NoError(t, err)
	return rows
}

func read(text string) (*Results, error) {
	var r Reader
	err := r.Read("a.csv", strings.NewReader(text))
	return r.Results(), err
}

func TestNoCellIsAFormula(t *testing.T) {
	for _, name := range []string{"=1+1", "+x", "-x", "@x", "'x", `a,"b"`} {
		s := studyOf(scores{1})
		s.entries[0].Game, s.games[0].opening, s.options.Seed = name, "@d4 @e5", 1<<64-1
		s.games[0].firstMove, s.games[0].forfeit, s.entries[0].WeightsID = "11-15", name, "1234567890123456"
		s.games[0].thinking = []thinking{{time.Second, 3}, {}}
		text := csvOf(t, s)
		for _, cell := range cellsOf(t, text)[1] {
			assert.NotRegexp(t, `^[-=+@\t\r]|^\d{16}`, cell)
		}
		again, err := read(text)
		require.NoError(t, err)
		assert.Equal(t, s, again)
	}
}

func TestFilesSurviveASpreadsheet(t *testing.T) {
	s := studyOf(scores{2, 1, 1, 1}, scores{1})
	s.entries[0].Sides[0] = "róka"
	text := csvOf(t, s)
	saved := func(separator rune, change func(rows [][]string)) string {
		var out strings.Builder
		rows, w := cellsOf(t, text), csv.NewWriter(&out)
		change(rows)
		w.Comma, w.UseCRLF = separator, true
		require.NoError(t, w.WriteAll(rows))
		return out.String()
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(saved('\t', func([][]string) {}))
	require.NoError(t, err)
	lines := strings.SplitAfter(text, "\n")

	for name, variant := range map[string]string{
		"byte order mark": "\ufeff" + text,
		"UTF-16 and tabs": utf16,
		"title":           "My match,,\n\n" + text + ",,,\n",
		"joined":          strings.Join(slices.Insert(lines, 3, lines[0]), ""),
		"sorted":          saved(';', func(rows [][]string) { slices.Reverse(rows[1:]) }),
		"other columns": saved(',', func(rows [][]string) {
			for i := range rows {
				slices.Reverse(rows[i])
				rows[i] = append(rows[i], "note")
			}
		}),
	} {
		again, err := read(variant)
		if assert.NoError(t, err, name) {
			assert.Equal(t, text, csvOf(t, again), name)
		}
	}
}

func TestDamagedFilesAreRefused(t *testing.T) {
	text := csvOf(t, studyOf(scores{1, 1}))
	last := strings.LastIndex(text, "game,n=1")
	for _, c := range []struct{ old, damage, want string }{
		{"roka-match-2", "roka-match-3", "a.csv:3: the format roka-match-3 is of a later roka"},
		{",roka-match-2", "", "a.csv:3: the row is cut short"},
		{"seed=0", "seed=1", "a.csv:3: this is not of the same match as a.csv:2: it has seed=1, not seed=0"},
		{"rules=r", "rules=s", "other rules"},
		{"entries=1", "entries=0", "not as roka wrote it"},
		{"n=1,2,", "n=1,1,", "a.csv:3: game 1 of game n=1 is there twice: it is also at a.csv:2"},
		{"n=1,2,", "n=1,1001,", `number must be a whole number from 1 to 1000, in plain digits, but it is "1001"`},
		{"n=1,2,", "n=2,2,", "not those of its earlier rows"},
		{"win,geese", "win,ducks", "winner must be one of fox, geese"},
		{"win,geese", "draw,geese", "winner must be empty"},
		{"win,geese", "won,geese", "result must be one of"},
		{"trap,2,", "trap,,", "plies must be"},
		{"trap", "", "reason must be"},
		{"trap", "tr\xe1p", "reason must be in UTF-8"},
		{"trap", `"trap`, "a.csv:3: extraneous or missing \""},
		{"fox; geese", "geese", "sides must be"},
		{",0,,,,,", ",0,d4,,,,", `first_move must be empty, or begin with "move "`},
		{",0,,,,,", ",0,,wabc,,,", `a.csv:3: this game of game n=1 was played with the weights "abc", and the earlier ones with ""`},
		{",0,,,,,", ",0,,,5 us / 1,,", "thinking must be"},
		{",0,,,,,", ",0,,,5 us / 1; -5 us / 1,,", "thinking must be"},
		{",0,,,,,", ",0,,,5 us / 1; 5.5 us / 1,,", "thinking must be"},
		{"sprt=0,0", "sprt=0,5", "not as roka wrote it"},
	} {
		_, err := read(text[:last] + strings.Replace(text[last:], c.old, c.damage, 1))
		assert.ErrorContains(t, err, c.want)
	}
	_, err := read(strings.Replace(text, "plies,", "moves,", 1))
	assert.EqualError(t, err, "a.csv: the column plies is missing")
	_, err = read(strings.ReplaceAll(text, "\n", "\r"))
	assert.ErrorContains(t, err, "carriage return")
}

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("../../../../testdata/formats/" + name)
	require.NoError(t, err)
	return string(text)
}

// The figures were counted in the samples' rows.
func TestEachVersionIsRead(t *testing.T) {
	first, err := read(sample(t, "match-1.csv"))
	require.NoError(t, err)
	assert.Contains(t, first.Text(), "Score of random: 0% (0 to 49)")
	assert.ErrorContains(t, first.ByFirstMove(), "not recorded")
	again, err := read(csvOf(t, first))
	require.NoError(t, err)
	assert.Equal(t, first, again)

	second, err := read(sample(t, "match-2.csv"))
	require.NoError(t, err)
	require.NoError(t, second.ByFirstMove())
	summaries, _ := second.Summaries()
	got := summaries[0]
	assert.Equal(t, "2652661c70f2", got.Weights)
	assert.Equal(t, tally{0, 0, 0, 0, 2}, got.Comparison.Pairs)
	assert.InDelta(t, 50, got.SPRT.Elo1, 0)
	assert.InDelta(t, 84e-6, *got.Players[0].SecondsPerMove, 1e-9)
	assert.Len(t, got.FirstMoves, 2)
	assert.Len(t, got.Forfeits, 4)
}

// endless is a row that never ends.
type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return copy(buffer, "xxxxxxxxxxxxxxxx"), nil }

func TestEndlessRowIsRefused(t *testing.T) {
	for _, start := range []string{"", csvOf(t, studyOf(scores{1}))} {
		err := new(Reader).Read("a.csv", io.MultiReader(strings.NewReader(start), endless{}))
		assert.ErrorContains(t, err, "longer than the limit")
	}
}

func FuzzRead(f *testing.F) {
	swapped := studyOf(scores{1, 1}, scores{0, 0, 1, 1})
	swapped.options.Swap = true
	f.Add(csvOf(f, swapped))
	f.Add(csvOf(f, studyOf(scores{1})))
	f.Add(sample(f, "match-1.csv"))
	f.Add(sample(f, "match-2.csv"))
	f.Fuzz(func(t *testing.T, text string) {
		s, err := read(text)
		if err != nil || s == nil {
			return
		}
		_ = s.ByFirstMove() // It is refused for some.
		assert.NotEmpty(t, s.Text())
		assert.NoError(t, s.WritePlot(io.Discard))
		summaries, _ := s.Summaries()
		_, err = json.Marshal(summaries)
		assert.NoError(t, err)
		games := 0
		for _, summary := range summaries {
			games += summary.Draws + summary.Losses + summary.Unfinished
			for _, wins := range summary.Wins {
				games += wins
			}
		}
		assert.Equal(t, s.Played(), games)
	})
}

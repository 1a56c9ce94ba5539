package study

import (
	"encoding/xml"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The bounds solve (p - k/n)² = z² p(1 - p)/n, which defines the interval.
func TestIntervalIsWilsons(t *testing.T) {
	for _, s := range []proportion{{0, 1}, {1, 1}, {0, 20}, {1, 29}, {81, 263}, {999, 1000}} {
		low, high := s.interval()
		assert.Less(t, low, high)
		for _, p := range []float64{low, high} {
			assert.InDelta(t, 1.96*1.96*p*(1-p)/float64(s.of), (p-s.value())*(p-s.value()), 1e-4/float64(s.of), "%d of %d", s.count, s.of)
		}
	}
}

func TestSharesAreNeverRoundedToAllOrNone(t *testing.T) {
	assert.Equal(t, "71% (66 to 76)", proportion{213, 300}.String())
	assert.Equal(t, "99.9%", proportion{999, 1000}.percent())
	assert.Equal(t, "99.5%", proportion{199, 200}.percent())
	assert.Equal(t, "0.001%", proportion{1, 100_000}.percent())
	assert.Equal(t, "100%", proportion{5000, 5000}.percent())
}

// scores are the wins of fox and geese, the draws and the unfinished games.
type scores [4]int

func studyOf(entries ...scores) *Results {
	s := &Results{options: Options{Players: []string{"random", "random"}, Games: 1000, MaxPlies: 1000}, rules: "r", version: "v1", planned: 1000}
	for entry, counts := range entries {
		s.entries = append(s.entries, Entry{Game: "game", Settings: []Setting{{"n", string(rune('1' + entry))}}, Sides: []string{"fox", "geese"}})
		number := 0
		for kind, r := range []gameResult{{reason: "feast"}, {winner: 1, reason: "trap"}, {ending: drawn, reason: "tie"}, {ending: unfinished}} {
			for range counts[kind] {
				number++
				r.entry, r.number, r.plies, r.choices, r.moveHash = entry, number, number, int64(3*number), uint64(number)
				s.games = append(s.games, r)
			}
		}
	}
	return s
}

func TestVerdict(t *testing.T) {
	for want, entries := range map[string][]scores{
		"The geese side wins 71% (66 to 76), clearly ahead of fox at 29%.":                                  {{87, 213}},
		"The fox side wins 45% (36 to 55), not clearly ahead of geese at 40%, with 10% drawn and 5% unfini": {{45, 40, 10, 5}},
		"Nobody wins, with 100% unfinished.":                                                                {{0, 0, 0, 9}},
		"The most even is n=2, where the geese side wins 55%":                                               {{90, 10}, {45, 55}, {10, 90}},
		"The most even is n=3,":               {{0, 0, 0, 100}, {1, 1, 0, 98}, {45, 55}},
		"None is even; the nearest is n=1,":   {{70, 30}, {}, {10, 90}},
		"No side wins a game in any of them.": {{0, 0, 5}, {0, 0, 0, 5}},
	} {
		assert.Contains(t, verdict(studyOf(entries...).stats()), want)
	}
}

// Of the 1,024 ways to toss ten coins, 1 + 10 + 45 have two heads or fewer.
func TestSignTest(t *testing.T) {
	for p, want := range map[proportion]float64{{8, 10}: 112.0 / 1024, {2, 10}: 112.0 / 1024, {4, 4}: 2.0 / 16, {5, 10}: 1, {0, 0}: 1} {
		assert.InDelta(t, want, p.signTest(), 1e-12, "%d of %d", p.count, p.of)
	}
}

// The worst case is one fair row among others that are plainly not.
func TestNoneIsEvenIsSeldomSaidOfAFairGame(t *testing.T) {
	const sweeps = 2000
	random := rand.New(rand.NewPCG(1, 2))
	row := func(sides, games int, firstAlsoWins float64) entryStats {
		e := entryStats{games: games, sides: slices.Repeat([]outcomeCount{{proportion: proportion{of: games}}}, sides)}
		for range games {
			winner := random.IntN(sides)
			if random.Float64() < firstAlsoWins {
				winner = 0
			}
			e.sides[winner].count++
		}
		return e
	}
	noneIsEven := func(rows ...entryStats) bool { return strings.HasPrefix(verdict(rows), "None is even") }
	for _, sides := range []int{2, 3, 6, 8} {
		for _, games := range []int{4, 30, 200} {
			amongUnfair, amongFair := 0, 0
			for range sweeps {
				fair := row(sides, games, 0)
				if noneIsEven(fair, row(sides, games, 1)) {
					amongUnfair++
				}
				if noneIsEven(fair, row(sides, games, 0), row(sides, games, 0)) {
					amongFair++
				}
			}
			assert.LessOrEqual(t, max(amongUnfair, amongFair), sweeps/20, "%d sides, %d games", sides, games)
		}
		assert.True(t, noneIsEven(row(sides, 200, 0.4), row(sides, 200, 0.4)), "%d sides", sides)
	}
}

func TestLengthsAndBranching(t *testing.T) {
	got := studyOf(scores{2, 1, 1, 1}).stats()[0]
	assert.Equal(t, []int{1, 2, 3, 4, 5}, []int{got.length(0), got.length(25), got.length(50), got.length(75), got.length(100)})
	assert.InDelta(t, 3, got.meanPlies(), 0)
	assert.InDelta(t, 3, got.branching(), 0)
}

func TestPlotKeepsTextAsText(t *testing.T) {
	s := studyOf(scores{3, 1}, scores{}, scores{1, 1, 1, 1})
	s.entries[0].Game = "<script>\x1b&\xff"
	var svg strings.Builder
	require.NoError(t, s.WritePlot(&svg))

	var picture struct {
		Texts  []string   `xml:"text"`
		Dots   []struct{} `xml:"circle"`
		Script []struct{} `xml:"script"`
	}
	require.NoError(t, xml.Unmarshal([]byte(svg.String()), &picture))
	assert.Subset(t, picture.Texts, []string{"<script>\ufffd&\ufffd n=1", "fox 75%", "unfinished 25%"})
	assert.Len(t, picture.Dots, 2*(4+1), "four shares and a mean, for each entry that has games")
	assert.Empty(t, picture.Script)
}

package study

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The figures are from LLR_logistic in fishtest (official-stockfish/fishtest, b8eecff2).
func TestLLRIsFishtests(t *testing.T) {
	for _, c := range []struct {
		test     SPRT
		points   tally
		llr      float64
		accepted hypothesis
	}{
		{SPRT{0, 5}, tally{1200, 2500, 1300}, 1.843080, ""},
		{SPRT{0, 10}, tally{30, 220, 480, 260, 45}, 3.082230, h1},
		{SPRT{-5, 5}, tally{40, 0, 25}, -0.431741, ""},
		{SPRT{0, 50}, tally{0, 0, 0, 0, 12}, 1.603349, ""},
		{SPRT{0, 20}, tally{0, 30, 0}, -1.768916, ""},
		{SPRT{100, 200}, tally{1, 2, 10, 8, 20}, 3.587590, h1},
	} {
		status := c.test.status(c.points)
		assert.InDelta(t, c.llr, status.LLR, 1e-5, "%v", c.points)
		assert.Equal(t, c.accepted, status.Accepted, "%v", c.points)
	}
}

// The figures are from get_elo in fishtest, whose normal interval is sound for many games.
func TestEloIsFishtests(t *testing.T) {
	for _, c := range []struct {
		points      tally
		elo, margin float64
	}{
		{tally{1200, 2500, 1300}, 6.9496, 6.8105},
		{tally{30, 220, 480, 260, 45}, 11.7535, 9.1722},
	} {
		low, high := c.points.interval()
		assert.InDelta(t, c.elo, elo(c.points.score()), 1e-4)
		assert.InDelta(t, c.margin, (elo(high)-elo(low))/2, 0.03)
	}
}

// The bounds are from SciPy's binomtest(k, n).proportion_ci(method="wilson").
func TestScoreWithoutDrawsHasWilsonsInterval(t *testing.T) {
	for _, c := range []struct {
		points    tally
		low, high float64
		elo       string
	}{
		{tally{0, 0, 10}, 0.72247, 1, "at least +166"},
		{tally{40, 0, 0}, 0, 0.08762, "at most -407"},
		{tally{3, 0, 37}, 0.80136, 0.97416, "+436 (+242 to +631)"},
	} {
		low, high := c.points.interval()
		assert.InDeltaSlice(t, []float64{c.low, c.high}, []float64{low, high}, 1e-4)
		assert.Equal(t, c.elo, c.points.eloText())
	}
	// A score of 50% + d is likeliest with wins of 2d and no losses, so d = z²/2(n + z²).
	assert.Equal(t, "50% (36 to 64)", tally{0, 10, 0}.scoreText())
}

func TestOnlyWholePairsCount(t *testing.T) {
	games := []gameResult{
		{number: 1, winner: 0}, {number: 2, winner: 1}, // The first player wins both.
		{number: 4, winner: 1},
		{number: 5, ending: unfinished}, {number: 6, winner: 0},
		{number: 7, ending: drawn},
	}
	options := Options{Players: []string{"a", "b"}, Swap: true}
	assert.Equal(t, tally{1, 2, 3}, options.tally(games))
	options.RandomPlies = 1
	assert.Equal(t, tally{0, 1, 0, 0, 1}, options.tally(games))
}

// The first side wins both games of 42 pairs, and one player both games of the other 8.
func TestALeadIsJudgedByPairsIfGamesArePaired(t *testing.T) {
	s := studyOf(scores{100})
	for i := 1; i < 16; i += 2 {
		s.games[i].winner = 1
	}
	s.options.Swap = true
	assert.Contains(t, verdict(s.stats()), ", not clearly ahead")
	s.options.RandomPlies = 1
	assert.Contains(t, verdict(s.stats()), ", clearly ahead")
}

func TestSPRTSeldomErrs(t *testing.T) {
	const runs, draws = 300, 0.2
	options := Options{Players: []string{"a", "b"}, Swap: true, SPRT: SPRT{0, 100}}
	for truth, lead := range map[hypothesis]float64{h0: 0, h1: 100} {
		wrong := 0
		random := rand.New(rand.NewPCG(1, 2))
		for range runs {
			test := newSequence(options)
			for number := 1; !test.decided; number++ {
				r := gameResult{number: number, winner: number % 2}
				if luck := random.Float64(); luck < draws {
					r.ending = drawn
				} else if luck < draws/2+scoreAt(lead) {
					r.winner = 1 - r.winner
				}
				test.add(finishedGame{gameResult: r})
			}
			if options.SPRT.status(test.points).Accepted != truth {
				wrong++
			}
		}
		assert.InDelta(t, significance, float64(wrong)/runs, 0.035, truth)
	}
}

func TestSPRTStopsAlikeWhateverOrderGamesEndIn(t *testing.T) {
	// With no losses the LLR is n ln(s1/s0), and ln 19 / ln(0.64/0.5) is 11.9 games.
	test, counted := newSequence(Options{Players: []string{"a", "b"}, Swap: true, SPRT: SPRT{0, 100}}), []int{}
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(40) {
		for _, game := range test.add(finishedGame{gameResult: gameResult{number: i + 1, winner: i % 2}}) {
			counted = append(counted, game.number)
		}
	}
	assert.Equal(t, []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, counted)
}

func FuzzParseSPRT(f *testing.F) {
	for _, text := range []string{"0,10", " -1.5, 2 ", "5,5", "NaN,1", "0,Inf", "1", "-1000,1000"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if test, err := ParseSPRT(text); err == nil {
			require.Less(t, test.Elo0, test.Elo1)
			assert.InDelta(t, 0, test.status(tally{0, 0, 1}).LLR, 10)
		}
	})
}

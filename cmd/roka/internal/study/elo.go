package study

import (
	"fmt"
	"math"

	"github.com/roka-games/roka/internal/wording"
)

// elo is the difference in logistic Elo that gives a score. It is infinite at 0 and 1.
func elo(score float64) float64 { return 400 * math.Log10(score/(1-score)) }

func scoreAt(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// compares reports whether the match gives the first player a score against the second.
func (o Options) compares() bool { return o.Swap && len(o.Players) == 2 }

// paired reports whether the games of a round share their opening, and so are one sample.
func (o Options) paired() bool { return o.RandomPlies > 0 }

// tally counts the first player's points in some games of one entry, which are in order.
// A game that nobody won is half a point. If games are paired, only whole pairs count.
func (o Options) tally(games []gameResult) tally {
	halves := func(r gameResult) int {
		switch {
		case r.ending != won:
			return 1
		case o.playerAt(r.winner, r.number) == 0:
			return 2
		}
		return 0
	}
	if !o.paired() {
		t := make(tally, 3)
		for _, r := range games {
			t[halves(r)]++
		}
		return t
	}
	t := make(tally, 5)
	for i := 1; i < len(games); i++ {
		if o.round(games[i-1].number) == o.round(games[i].number) {
			t[halves(games[i-1])+halves(games[i])]++
		}
	}
	return t
}

// scoreText is as in "71% (66 to 76)".
func (t tally) scoreText() string {
	low, high := t.interval()
	p := proportion{of: t.samples()}
	return fmt.Sprintf("%s%% (%s to %s)", p.hundredths(t.score()), p.hundredths(low), p.hundredths(high))
}

// eloText is as in "+156 (+115 to +200)", or gives the one bound that is finite.
func (t tally) eloText() string {
	points := func(score float64) string { return fmt.Sprintf("%+d", int(math.Round(elo(score)))) }
	switch low, high := t.interval(); t.score() {
	case 0:
		return "at most " + points(high)
	case 1:
		return "at least " + points(low)
	default:
		return fmt.Sprintf("%s (%s to %s)", points(t.score()), points(low), points(high))
	}
}

// scoreLines are the lines of a report that compare two players.
func (e entryStats) scoreLines() string {
	if e.points.samples() == 0 {
		return ""
	}
	pairs := ""
	if e.paired {
		pairs = ", over " + wording.Counted(e.points.samples(), "pair") + " of games"
	}
	return fmt.Sprintf("Score of %s: %s%s\nElo: %s\n", e.players[0].name, e.points.scoreText(), pairs, e.points.eloText())
}

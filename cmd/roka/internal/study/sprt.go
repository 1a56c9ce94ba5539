package study

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// maxElo bounds a hypothesis. It is a score of 99.7%.
const maxElo = 1000

// llrBound is Wald's, for errors of either kind at the level of significance.
var llrBound = math.Log((1 - significance) / significance)

// SPRT is a sequential probability ratio test of whether the first player is ahead of the
// second by Elo0, which is H0, or by Elo1, which is H1. Its zero is no test.
type SPRT struct{ Elo0, Elo1 float64 }

// ParseSPRT reads a test as in "0,10".
func ParseSPRT(text string) (SPRT, error) {
	first, second, _ := strings.Cut(text, ",")
	elo0, err0 := strconv.ParseFloat(strings.TrimSpace(first), 64)
	elo1, err1 := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if s := (SPRT{elo0, elo1}); err0 == nil && err1 == nil && s.valid() {
		return s, nil
	}
	return SPRT{}, fmt.Errorf("write two differences in Elo, the lower first, as in 0,10; each may be up to %d either way", maxElo)
}

func (s SPRT) valid() bool { return -maxElo <= s.Elo0 && s.Elo0 < s.Elo1 && s.Elo1 <= maxElo }

// Given reports whether there is a test.
func (s SPRT) Given() bool { return s != SPRT{} }

// sprtStatus is how a test stands.
type sprtStatus struct {
	Elo0   float64    `json:"elo0"`
	Elo1   float64    `json:"elo1"`
	LLR    float64    `json:"llr"`
	Bounds [2]float64 `json:"bounds"`
	// Accepted is empty while the test is undecided.
	Accepted hypothesis `json:"accepted"`
}

type hypothesis string

const (
	h0 hypothesis = "H0"
	h1 hypothesis = "H1"
)

func (s SPRT) status(points tally) sprtStatus {
	status := sprtStatus{Elo0: s.Elo0, Elo1: s.Elo1, LLR: points.llr(scoreAt(s.Elo0), scoreAt(s.Elo1)), Bounds: pair(-llrBound, llrBound)}
	if status.LLR <= -llrBound {
		status.Accepted = h0
	} else if status.LLR >= llrBound {
		status.Accepted = h1
	}
	return status
}

func (s sprtStatus) sentence(player string) string {
	llr := fmt.Sprintf("LLR %.2f, bounds ±%.2f", s.LLR, llrBound)
	switch s.Accepted {
	case h0:
		return fmt.Sprintf("The SPRT accepts H0 (%s): the lead of %s is under %g Elo.", llr, player, s.Elo1)
	case h1:
		return fmt.Sprintf("The SPRT accepts H1 (%s): the lead of %s is over %g Elo.", llr, player, s.Elo0)
	}
	return fmt.Sprintf("The SPRT needs more games to decide between %g and %g Elo (%s).", s.Elo0, s.Elo1, llr)
}

// decided reports whether an SPRT has ended the match.
func (res *Results) decided() bool {
	return res.options.SPRT.Given() && res.Played() > 0 && res.options.SPRT.status(res.stats()[0].points).Accepted != ""
}

// sequence passes on the games of a test by their numbers, a round at a time, so
// that where it stops does not depend on which thread was quicker. With no test, it
// passes on each at once.
type sequence struct {
	Options
	waiting map[int]finishedGame
	passed  int
	points  tally
	decided bool
}

func newSequence(options Options) *sequence {
	return &sequence{Options: options, waiting: map[int]finishedGame{}, points: options.tally(nil)}
}

// add takes a game, and returns those that now count.
func (s *sequence) add(game finishedGame) (counted []finishedGame) {
	if !s.SPRT.Given() {
		return []finishedGame{game}
	}
	s.waiting[game.number] = game
	for !s.decided {
		first, hasFirst := s.waiting[s.passed+1]
		second, hasSecond := s.waiting[s.passed+2]
		if !hasFirst || !hasSecond {
			break
		}
		delete(s.waiting, first.number)
		delete(s.waiting, second.number)
		counted, s.passed = append(counted, first, second), s.passed+2
		s.points = s.points.plus(s.tally([]gameResult{first.gameResult, second.gameResult}))
		s.decided = s.SPRT.status(s.points).Accepted != ""
	}
	return counted
}

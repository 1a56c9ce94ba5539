package study

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/xslices"
)

// prior stands in for a count of zero, so that every score is possible. It is fishtest's.
const prior = 1e-3

// tally counts samples by their half points. It is trinomial if a sample is a
// game, and pentanomial if it is a pair of games.
type tally []int

func (t tally) samples() (n int) {
	for _, count := range t {
		n += count
	}
	return n
}

// value is the score of a sample with some half points, from 0 to 1.
func (t tally) value(halves int) float64 { return ratio(halves, len(t)-1) }

// sum adds up a function of the samples' scores.
func (t tally) sum(f func(score float64) float64) (sum float64) {
	for halves, count := range t {
		sum += float64(count) * f(t.value(halves))
	}
	return sum
}

// score is the mean. There must be a sample.
func (t tally) score() float64 {
	return t.sum(func(score float64) float64 { return score }) / float64(t.samples())
}

func (t tally) variance() float64 {
	mean := t.score()
	return t.sum(func(score float64) float64 { return (score - mean) * (score - mean) }) / float64(t.samples())
}

func (t tally) plus(other tally) tally {
	sum := slices.Clone(t)
	for halves, count := range other {
		sum[halves] += count
	}
	return sum
}

// expected returns the counts under the likeliest distribution that has some mean,
// strictly between 0 and 1. It searches for the Lagrange multiplier of that constraint.
func (t tally) expected(mean float64) []float64 {
	count := func(halves int, multiplier float64) float64 {
		return max(float64(t[halves]), prior) / (1 + multiplier*(t.value(halves)-mean))
	}
	multiplier := bisect(1/(mean-1), 1/mean, func(multiplier float64) bool {
		excess := 0.0
		for halves := range t {
			excess += count(halves, multiplier) * (t.value(halves) - mean)
		}
		return excess > 0
	})
	return xslices.Tabulate(len(t), func(halves int) float64 { return count(halves, multiplier) })
}

// interval returns the 95% interval of the score: the means that a score test does not
// reject. That is Wilson's interval if nothing is drawn, and like it is sound at 0 and 1.
func (t tally) interval() (low, high float64) {
	score := t.score()
	plausible := func(mean float64) bool {
		variance := 0.0
		for halves, count := range t.expected(mean) {
			variance += count * (t.value(halves) - mean) * (t.value(halves) - mean)
		}
		return math.Abs(score-mean)*float64(t.samples()) <= z*math.Sqrt(variance)
	}
	return bisect(score, 0, plausible), bisect(score, 1, plausible)
}

// llr is the generalised log-likelihood ratio of the second mean to the first.
func (t tally) llr(mean0, mean1 float64) (llr float64) {
	expected0, expected1 := t.expected(mean0), t.expected(mean1)
	for halves, count := range t {
		llr += max(float64(count), prior) * math.Log(expected1[halves]/expected0[halves])
	}
	return llr
}

// bisect returns the last number, on the way from one to another, for which a test holds.
func bisect(from, to float64, holds func(float64) bool) float64 {
	for range 64 {
		if middle := (from + to) / 2; holds(middle) {
			from = middle
		} else {
			to = middle
		}
	}
	return from
}

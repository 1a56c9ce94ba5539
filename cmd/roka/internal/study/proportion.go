package study

import (
	"fmt"
	"math"
	"strconv"

	"github.com/roka-games/roka/internal/wilson"
)

const (
	// significance is how often chance may be taken for a difference.
	significance = 0.05
	// z is the normal quantile of a two-sided 95% interval.
	z = wilson.Z
	// preciseGames is where intervals get so narrow that they need a decimal.
	preciseGames = 2000
)

// proportion is a count out of some games.
type proportion struct{ count, of int }

func (p proportion) value() float64 { return ratio(p.count, p.of) }

// ratio is zero where there is nothing to divide among.
func ratio[T int | int64](sum T, among T) float64 {
	if among == 0 {
		return 0
	}
	return float64(sum) / float64(among)
}

func (p proportion) interval() (low, high float64) {
	return wilson.Interval(float64(p.count), float64(p.of))
}

// signTest returns the exact chance that a fair coin gives a split as uneven, either way.
func (p proportion) signTest() float64 {
	logFactorial := func(n int) float64 { log, _ := math.Lgamma(float64(n + 1)); return log }
	k, tail := min(p.count, p.of-p.count), 0.0
	term := math.Exp(logFactorial(p.of) - logFactorial(k) - logFactorial(p.of-k) - float64(p.of)*math.Ln2)
	for ; k >= 0; k-- {
		tail, term = tail+term, term*float64(k)/float64(p.of-k+1)
	}
	return min(1, 2*tail)
}

// percent is as in "71%".
func (p proportion) percent() string { return p.hundredths(p.value()) + "%" }

// bounds is as in "66 to 76".
func (p proportion) bounds() string {
	low, high := p.interval()
	return p.hundredths(low) + " to " + p.hundredths(high)
}

func (p proportion) String() string { return fmt.Sprintf("%s (%s)", p.percent(), p.bounds()) }

// hundredths writes 0 and 100 only for never and always.
func (p proportion) hundredths(fraction float64) string {
	percent, decimals := 100*fraction, 0
	if margin := min(percent, 100-percent); margin > 0 {
		if p.of >= preciseGames {
			decimals = 1
		}
		for margin*math.Pow10(decimals) <= 0.5 {
			decimals++
		}
	}
	return strconv.FormatFloat(percent, 'f', decimals, 64)
}

package study

import (
	"fmt"
	"math"
	"strconv"
)

const (
	// z is the normal quantile of a two-sided 95% interval.
	z = 1.959963984540054
	// preciseGames is where intervals get so narrow that they need a decimal.
	preciseGames = 2000
)

// share is a count out of some games.
type share struct{ count, of int }

func (s share) value() float64 { return ratio(s.count, s.of) }

// ratio is zero where there is nothing to divide among.
func ratio[T int | int64](sum T, among T) float64 {
	if among == 0 {
		return 0
	}
	return float64(sum) / float64(among)
}

// interval returns Wilson's 95% score interval, which is sound even for a count
// of none or all.
func (s share) interval() (low, high float64) {
	if s.of == 0 {
		return 0, 1
	}
	k, n := float64(s.count), float64(s.of)
	centre, radius := (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z)
	low, high = centre-radius, centre+radius
	if s.count == 0 {
		low = 0
	}
	if s.count == s.of {
		high = 1
	}
	return low, high
}

// percent is as in "71%".
func (s share) percent() string { return s.hundredths(s.value()) + "%" }

// bounds is as in "66 to 76".
func (s share) bounds() string {
	low, high := s.interval()
	return s.hundredths(low) + " to " + s.hundredths(high)
}

func (s share) String() string { return fmt.Sprintf("%s (%s)", s.percent(), s.bounds()) }

// hundredths writes 0 and 100 only for never and always.
func (s share) hundredths(fraction float64) string {
	percent, decimals := 100*fraction, 0
	if margin := min(percent, 100-percent); margin > 0 {
		if s.of >= preciseGames {
			decimals = 1
		}
		for margin*math.Pow10(decimals) <= 0.5 {
			decimals++
		}
	}
	return strconv.FormatFloat(percent, 'f', decimals, 64)
}

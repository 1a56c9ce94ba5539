// Package wilson has Wilson's score interval for a proportion.
package wilson

import "math"

// Z is the normal quantile of a two-sided 95% interval.
const Z = 1.959963984540054

// Interval returns the 95% interval for k successes in n trials, which is sound even for
// none or all.
func Interval(k, n float64) (low, high float64) {
	low, high = 0, 1
	centre, radius := (k+Z*Z/2)/(n+Z*Z), Z*math.Sqrt(k*(n-k)/n+Z*Z/4)/(n+Z*Z)
	if k > 0 {
		low = centre - radius
	}
	if k < n {
		high = centre + radius
	}
	return low, high
}

package tablebase

import (
	"strings"
	"testing"
)

func BenchmarkSolve(b *testing.B) {
	for _, game := range []string{"wolf-and-4-dogs", "foxhunt", "fox-and-geese flock_size=8"} {
		words := strings.Fields(game)
		prog := programOf(b, words[0], words[1:]...)
		for kept, plies := range map[string]bool{"plies": true, "outcomes": false} {
			b.Run(game+"/"+kept, func(b *testing.B) {
				var plan *Plan
				for b.Loop() {
					plan = planOf(b, prog)
					solved(b, plan, Options{Plies: plies})
				}
				b.ReportMetric(float64(plan.Positions()), "positions")
				b.ReportMetric(float64(plan.Bytes(plies))/(1<<20), "MiB")
			})
		}
	}
}

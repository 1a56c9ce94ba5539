package interp_test

import (
	"math/rand/v2"
	"testing"

	"github.com/roka-games/roka/rulesets"
)

func BenchmarkPlayout(b *testing.B) {
	for _, name := range rulesets.Names() {
		b.Run(name, func(b *testing.B) {
			state, rng, plies := shipped(b, name).Start(), rand.NewPCG(1, 2), 0
			for b.Loop() {
				playout, err := state.Playout(rng, 1000)
				if err != nil {
					b.Fatal(err)
				}
				plies += playout.Plies
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(plies), "ns/ply")
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, name := range rulesets.Names() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				shipped(b, name).Start().Moves()
			}
		})
	}
}

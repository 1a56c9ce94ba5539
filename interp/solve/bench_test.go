package solve_test

import (
	"testing"

	"github.com/roka-games/roka/interp/solve"
)

// BenchmarkSolve solves each game afresh, within the memory of its target. Name the
// ones to run, since the last takes a quarter of an hour:
//
//	go test ./interp/solve -run '^$' -bench 'Solve/(hare|wolf|foxhunt)' -benchtime 1x
func BenchmarkSolve(b *testing.B) {
	const eightGeese = `game "Eight geese" extends "fox-and-geese"; setting flock_size = 8`
	for _, c := range []struct {
		name, game string
		options    solve.Options
	}{
		{"hare-and-hounds", "hare-and-hounds", solve.Options{}},
		{"wolf-and-4-dogs", "wolf-and-4-dogs", solve.Options{Memory: 100 << 20}},
		{"peg-solitaire", "peg-solitaire", solve.Options{}},
		{"foxhunt", "foxhunt", solve.Options{Memory: 2 << 30}},
		{"foxhunt-as-a-graph", "foxhunt", solve.Options{Method: solve.Graph, Memory: 2 << 30}},
		{"pig", "pig", solve.Options{}},
		{"ur-with-4-men", `game "Four men" extends "royal-game-of-ur"; setting men = 4`, solve.Options{Memory: 2 << 30}},
		{"8-geese", eightGeese, solve.Options{Method: solve.Tables}},
		{"13-geese", "fox-and-geese", solve.Options{Method: solve.Tables, Memory: 12 << 30}},
	} {
		b.Run(c.name, func(b *testing.B) {
			state := stateAt(b, c.game, "", "")
			for b.Loop() {
				a := analyse(b, state, c.options)
				if a.Outcome == solve.Unknown && a.Chances == nil {
					b.Fatal(a.Obstacle)
				}
				b.ReportMetric(float64(a.Positions), "positions")
			}
		})
	}
}

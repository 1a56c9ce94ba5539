// Package baseline has bitboard programs for three games, each written for the speed
// of uniformly random playouts alone. They share no code with roka, and show what
// playing from a ruleset costs.
package baseline

import "time"

type game struct {
	playout func(rng) (plies int, next rng)
	perft   func(depth int) int
}

// games are named as roka's rulesets are.
var games = map[string]game{
	"breakthrough":    {breakthroughPlayout, breakthroughStart.perft},
	"wolf-and-4-dogs": {foxAndHoundsPlayout, func(d int) int { return foxAndHoundsStart.perft(d, true) }},
	"lines-of-action": {loaPlayout, loaStart.perft},
}

// Names lists the games.
func Names() []string { return []string{"breakthrough", "wolf-and-4-dogs", "lines-of-action"} }

// PliesPerSecond runs playouts of one of the games for about the given time.
func PliesPerSecond(name string, duration time.Duration) float64 {
	const batch = 256 // playouts between looks at the clock
	playout, r, plies := games[name].playout, rng(0x9e3779b97f4a7c15), 0
	for start := time.Now(); ; {
		for range batch {
			var n int
			n, r = playout(r)
			plies += n
		}
		if elapsed := time.Since(start); elapsed >= duration {
			return float64(plies) / elapsed.Seconds()
		}
	}
}

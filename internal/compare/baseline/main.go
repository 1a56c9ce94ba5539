// Command baseline times hand-written, single-threaded, uniformly random playouts.
//
//	baseline GAME SECONDS      prints game, playouts/s and plies/s, tab-separated
//	baseline GAME perft DEPTH  prints the number of move sequences of each length
package main

import (
	"fmt"
	"os"
	"strconv"
	"time"
)

type game struct {
	playout func(rng) (plies int, next rng)
	perft   func(depth int) int
}

var games = map[string]game{
	"breakthrough":    {breakthroughPlayout, breakthroughStart.perft},
	"wolf-and-4-dogs": {foxAndHoundsPlayout, func(d int) int { return foxAndHoundsStart.perft(d, true) }},
	"lines-of-action": {loaPlayout, loaStart.perft},
}

func main() {
	args := os.Args[1:]
	if len(args) < 2 {
		usage()
	}
	g, ok := games[args[0]]
	switch {
	case ok && len(args) == 2:
		seconds, err := strconv.ParseFloat(args[1], 64)
		if err != nil || !(seconds > 0) {
			usage()
		}
		playouts, plies := measure(g, seconds)
		fmt.Printf("%s\t%.0f\t%.0f\n", args[0], playouts, plies)
	case ok && len(args) == 3 && args[1] == "perft":
		depth, err := strconv.Atoi(args[2])
		if err != nil {
			usage()
		}
		for d := 1; d <= depth; d++ {
			fmt.Printf("%s\t%d\t%d\n", args[0], d, g.perft(d))
		}
	default:
		usage()
	}
}

// measure plays for about the given time and returns the rates per second.
func measure(g game, seconds float64) (playoutRate, plyRate float64) {
	const batch = 256 // playouts between looks at the clock
	r := rng(0x9e3779b97f4a7c15)
	var playouts, plies int
	for start := time.Now(); ; {
		for range batch {
			var n int
			n, r = g.playout(r)
			plies += n
		}
		playouts += batch
		if elapsed := time.Since(start).Seconds(); elapsed >= seconds {
			return float64(playouts) / elapsed, float64(plies) / elapsed
		}
	}
}

func usage() {
	fmt.Fprintln(os.Stderr, "usage: baseline breakthrough|wolf-and-4-dogs|lines-of-action (SECONDS | perft DEPTH)")
	os.Exit(2)
}

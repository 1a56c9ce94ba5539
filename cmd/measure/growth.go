package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// growth measures a game of steps and a game of slides on ever larger boards.
func (b *bench) growth() error {
	file := filepath.Join(b.dir, "growth.roka")
	printHeader("Moves", "Board", "Cells", "ns a ply", "ms to load", "KiB of game")
	for _, game := range []struct{ what, rules string }{
		{"Steps", "{ step forward; step forward_diagonal to empty or enemy }; wins when mine in last_rank"},
		{"Slides", "{ slide orthogonal then flank orthogonal }; loses when count(mine) < 2"},
	} {
		for _, size := range [][2]int{{8, 8}, {11, 11}, {16, 16}, {19, 19}, {26, 25}} {
			text := fmt.Sprintf(`game "Growth"; board { grid %dx%d }; player a; player b
				piece man at rank(1) or rank(2) %s`, size[0], size[1], game.rules)
			if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
				return err
			}
			var bytes uint64
			rates, err := bestRates(b.rounds, b.roka(file), loading(text, &bytes))
			if err != nil {
				return err
			}
			printRow(game.what, fmt.Sprintf("%dx%d", size[0], size[1]), fmt.Sprint(size[0]*size[1]),
				rounded(1e9/rates[0]), rounded(1000/rates[1]), rounded(float64(bytes)/1024))
		}
	}
	return nil
}

// loading returns a runner whose rate is loads a second. It also notes the memory
// that the game and one state keep.
func loading(text string, bytes *uint64) runner {
	return func() (float64, error) {
		before, start := liveBytes(), time.Now()
		game, err := compile("growth", []byte(text))
		if err != nil {
			return 0, err
		}
		state := game.Start()
		state.Moves()
		took := time.Since(start)
		*bytes = liveBytes() - before
		runtime.KeepAlive(state)
		return 1 / took.Seconds(), nil
	}
}

func liveBytes() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// variants shows that a user's game runs as fast as the shipped one it is like.
func (b *bench) variants() error {
	printHeader("Variant", "Plies a second", "Shipped game", "Ratio")
	for _, v := range []struct{ what, like, text string }{
		{"Breakthrough in cursor code, under other names", "breakthrough", `game "Own words"
			board { grid 8x8 }
			player up { piece runner at a1:h2 }; player down { piece runner at a7:h8 }
			rule trot { go forward then check cursor in empty then land }
			rule barge { go forward_diagonal to board except mine then land }
			piece runner { trot; barge }
			wins when mine in last_rank`},
		{"Breakthrough from west to east on 9x7", "breakthrough", `game "Sideways"
			board { grid 9x7 }
			player left_side { faces east; piece runner at a1:b7; wins when mine in i1:i7 }
			player right_side { faces west; piece runner at h1:i7; wins when mine in a1:a7 }
			piece runner { step forward; step forward_diagonal to empty or enemy }`},
		{"Wolf and five dogs on 10x10", "wolf-and-4-dogs", `game "Five dogs"
			board { grid 10x10 only dark }
			player wolf { piece wolf at e1 { step diagonal }; wins when wolf in a10:j10 }
			player dogs { piece dog at a10:j10 { step southeast or southwest } }`},
		{"Lines of Action on 9x7", "lines-of-action", `game "Oblong" extends "lines-of-action"
			board { grid 9x7 }
			player black { piece stone at b1:h1 b7:h7 }; player white { piece stone at a2:a6 i2:i6 }`},
	} {
		file, err := b.write(v.text)
		if err != nil {
			return err
		}
		rates, err := bestRates(b.rounds, b.roka(file), b.roka(v.like))
		if err != nil {
			return err
		}
		printRow(v.what, rounded(rates[0]), rounded(rates[1]), rounded(rates[0]/rates[1]))
	}
	return nil
}

// growth measures a game of steps and a game of slides on ever larger boards.
func (b *bench) growth() error {
	printHeader("Moves", "Board", "Cells", "ns a ply", "ms to load", "KiB of game")
	for _, game := range []struct{ what, rules string }{
		{"Steps", "{ step forward; step forward_diagonal to empty or enemy }; wins when mine in last_rank"},
		{"Slides", "{ slide orthogonal then flank orthogonal }; loses when count(mine) < 2"},
	} {
		for _, size := range [][2]int{{8, 8}, {11, 11}, {16, 16}, {19, 19}, {26, 25}} {
			text := fmt.Sprintf(`game "Growth"; board { grid %dx%d }; player a; player b
				piece man at rank(1) or rank(2) %s`, size[0], size[1], game.rules)
			file, err := b.write(text)
			if err != nil {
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

// write puts a ruleset into a file, and returns its path.
func (b *bench) write(text string) (string, error) {
	file := filepath.Join(b.dir, "variant.roka")
	return file, os.WriteFile(file, []byte(text), 0o600)
}

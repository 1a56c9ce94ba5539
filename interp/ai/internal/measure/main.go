// Measure plays the games behind the figures in docs/dev/opponent.md, and prints them
// as Markdown tables.
//
// Usage:
//
//	go run ./interp/ai/internal/measure [flags] [MEASUREMENT...]
//
// The measurements are random, sparring, traps, geese, methods, levels and clock.
// With none named it makes them all, which takes a few hours of one core.
package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
)

// settings are the flags.
type settings struct {
	// games and player replace each measurement's own, unless they are zero.
	games  int
	player string
	// only names the rulesets to play, or is empty for all.
	only []string
	// side names the only side to play against random, if it is not empty.
	side    string
	workers int
	seed    uint64
}

var measurements = []struct {
	name string
	make func(*settings) error
}{
	{"random", againstRandom},
	{"sparring", againstSparringPartner},
	{"traps", againstEveryDefence},
	{"geese", againstFourPlies},
	{"methods", betweenMethods},
	{"levels", betweenLevels},
	{"clock", againstTheClock},
}

func main() {
	var s settings
	flag.IntVar(&s.games, "games", 0, "play this many `games` a side")
	flag.StringVar(&s.player, "player", "", "measure this `player`, such as computer:nodes=50000")
	flag.StringVar(&s.side, "side", "", "play only this `side` against random")
	flag.IntVar(&s.workers, "workers", 1, "play this `many` games at once, each on one thread")
	flag.Uint64Var(&s.seed, "seed", 1, "the first game's seed")
	flag.Func("only", "play only these `rulesets`, separated by commas", func(list string) error {
		s.only = strings.Split(list, ",")
		return nil
	})
	flag.Parse()
	if err := run(&s, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
		os.Exit(1)
	}
}

func run(s *settings, names []string) error {
	if len(names) == 0 {
		for _, m := range measurements {
			names = append(names, m.name)
		}
	}
	for _, name := range names {
		if err := measure(s, name); err != nil {
			return err
		}
	}
	return nil
}

func measure(s *settings, name string) error {
	for _, m := range measurements {
		if m.name == name {
			fmt.Printf("\n## %s\n\n", name)
			return m.make(s)
		}
	}
	return fmt.Errorf("no measurement is called %q", name)
}

func printHeader(columns ...string) {
	header := strings.Join(columns, " | ")
	printRow(header)
	fmt.Println(strings.Repeat("|---", strings.Count(header, "|")+1) + "|")
}

func printRow(cells ...any) {
	for _, cell := range cells {
		fmt.Printf("| %v ", cell)
	}
	fmt.Println("|")
}

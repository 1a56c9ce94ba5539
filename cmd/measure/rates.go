package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"github.com/roka-games/roka/cmd/measure/internal/baseline"
)

// runner runs a program once, and returns a rate: the higher, the faster.
type runner func() (float64, error)

// bestRates runs each in turn for some rounds, and returns the best rate of each.
// Speeds vary from run to run, and taking turns spreads that evenly.
func bestRates(rounds int, runners ...runner) ([]float64, error) {
	best := make([]float64, len(runners))
	for range rounds {
		for i, run := range runners {
			rate, err := run()
			if err != nil {
				return nil, err
			}
			best[i] = max(best[i], rate)
		}
	}
	return best, nil
}

var (
	rokaRate = regexp.MustCompile(`"plies_per_second": ?([\d.e+]+)`)
	rbgRate  = regexp.MustCompile(`([\d.]+) states/sec`)
)

// selfTimed returns a runner for a program that prints its rate.
func selfTimed(rate *regexp.Regexp, program string, args ...string) runner {
	return func() (float64, error) {
		output, err := exec.Command(program, args...).CombinedOutput()
		if err != nil {
			return 0, fmt.Errorf("%s %v: %w\n%s", program, args, err, output)
		}
		match := rate.FindSubmatch(output)
		if match == nil {
			return 0, fmt.Errorf("%s %v printed no rate:\n%s", program, args, output)
		}
		return strconv.ParseFloat(string(match[1]), 64)
	}
}

func (b *bench) roka(game string, flags ...string) runner {
	args := append([]string{"bench", game, "--json", "--seconds", fmt.Sprint(b.seconds)}, flags...)
	return selfTimed(rokaRate, filepath.Join(b.dir, "roka"), args...)
}

func (b *bench) baseline(game string) runner {
	duration := time.Duration(b.seconds * float64(time.Second))
	return func() (float64, error) { return baseline.PliesPerSecond(game, duration), nil }
}

func (b *bench) rbg(game string) runner {
	return selfTimed(rbgRate, filepath.Join(b.rbg2cpp, game), fmt.Sprint(int(b.seconds*1000)))
}

// wallClock returns a runner whose rate is runs of a roka command a second.
func (b *bench) wallClock(args ...string) runner {
	return func() (float64, error) {
		start := time.Now()
		err := exec.Command(filepath.Join(b.dir, "roka"), args...).Run()
		return 1 / time.Since(start).Seconds(), err
	}
}

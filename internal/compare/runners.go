package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

// runner runs a program once, and returns a rate: the higher, the faster.
type runner func() (float64, error)

// race runs each in turn for some rounds, and returns the best rate of each.
func race(rounds int, runners ...runner) ([]float64, error) {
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
	rokaRate     = regexp.MustCompile(`"plies_per_second": ?([\d.e+]+)`)
	baselineRate = regexp.MustCompile(`(\d+)\s*$`)
	rbgRate      = regexp.MustCompile(`([\d.]+) states/sec`)
)

// reporting returns a runner for a program that prints its rate.
func reporting(rate *regexp.Regexp, program string, args ...string) runner {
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

func (l *lab) roka(game string, flags ...string) runner {
	args := append([]string{"bench", game, "--json", "--seconds", fmt.Sprint(l.seconds)}, flags...)
	return reporting(rokaRate, filepath.Join(l.dir, "roka"), args...)
}

func (l *lab) baseline(game string) runner {
	return reporting(baselineRate, filepath.Join(l.dir, "baseline"), game, fmt.Sprint(l.seconds))
}

func (l *lab) rbg(game string) runner {
	return reporting(rbgRate, filepath.Join(l.rbg2cpp, game), fmt.Sprint(int(l.seconds*1000)))
}

// whole returns a runner whose rate is runs of a roka command a second.
func (l *lab) whole(args ...string) runner {
	return func() (float64, error) {
		start := time.Now()
		err := exec.Command(filepath.Join(l.dir, "roka"), args...).Run()
		return 1 / time.Since(start).Seconds(), err
	}
}

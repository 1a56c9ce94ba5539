package cli

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/study"
)

const (
	// maxThreads is more than the cores of any one machine.
	maxThreads = 4096
	// maxDepth is deeper than any search gets.
	maxDepth = 1000
	// maxCount is for a number that needs no limit of its own.
	maxCount = math.MaxInt
)

// settingsFlag collects each --set.
type settingsFlag []study.Setting

func (*settingsFlag) Type() string   { return "name=value" }
func (*settingsFlag) String() string { return "" }

func (f *settingsFlag) Set(text string) error {
	name, value, ok := strings.Cut(text, "=")
	if name = strings.TrimSpace(name); !ok || name == "" {
		return errors.New("write it as name=value")
	}
	*f = append(*f, study.Setting{Name: name, Value: strings.TrimSpace(value)})
	return nil
}

// seedFlag is --seed. Until it is given, each run differs.
type seedFlag struct {
	seed  uint64
	given bool
}

func (f *seedFlag) register(cmd *cobra.Command) {
	cmd.Flags().Var(f, "seed", "make the random moves repeatable")
}

func (*seedFlag) Type() string   { return "N" }
func (*seedFlag) String() string { return "" }

func (f *seedFlag) Set(text string) error {
	digits, negative := strings.CutPrefix(text, "-")
	seed, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		return errors.New("it must be a whole number that fits in 64 bits")
	}
	if negative {
		seed = -seed
	}
	*f = seedFlag{seed, true}
	return nil
}

func (f *seedFlag) generator() *rand.PCG {
	if !f.given {
		return rand.NewPCG(rand.Uint64(), rand.Uint64())
	}
	return rand.NewPCG(f.seed, f.seed)
}

// boundedFlag is a whole number between two others.
type boundedFlag struct{ value, least, most int }

// countFlag adds a boundedFlag. Its initial value need not be within the bounds.
func countFlag(cmd *cobra.Command, name string, initial, least, most int, usage string) *int {
	f := &boundedFlag{initial, least, most}
	cmd.Flags().Var(f, name, usage)
	return &f.value
}

func (*boundedFlag) Type() string     { return "N" }
func (f *boundedFlag) String() string { return strconv.Itoa(f.value) }

func (f *boundedFlag) Set(text string) error {
	n, err := strconv.Atoi(text)
	switch {
	case err == nil && f.least <= n && n <= f.most:
		f.value = n
		return nil
	case f.most == maxCount:
		return fmt.Errorf("it must be a whole number, %d or more", f.least)
	}
	return fmt.Errorf("it must be a whole number from %d to %d", f.least, f.most)
}

// timeFlag is a time of more than zero.
type timeFlag time.Duration

func (*timeFlag) Type() string   { return "TIME" }
func (*timeFlag) String() string { return "" }

func (f *timeFlag) Set(text string) error {
	limit, err := time.ParseDuration(text)
	if err != nil || limit <= 0 {
		return errors.New("it must be more than zero and have a unit, as in 200ms or 5s")
	}
	*f = timeFlag(limit)
	return nil
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the result as JSON")
}

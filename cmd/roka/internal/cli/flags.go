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
)

const (
	// maxThreads is more than the cores of any one machine.
	maxThreads = 4096
	// maxDepth is deeper than any search gets.
	maxDepth = 1000
	// maxCount is for a number that needs no limit of its own.
	maxCount = math.MaxInt
)

// funcValue is a pflag.Value that calls a function for each use of its flag.
// Unlike pflag's own, it names its operand in the help.
type funcValue struct {
	operand string
	set     func(text string) error
}

func (v funcValue) Type() string          { return v.operand }
func (v funcValue) Set(text string) error { return v.set(text) }
func (funcValue) String() string          { return "" }

func funcFlag(cmd *cobra.Command, name, operand, usage string, set func(text string) error) {
	cmd.Flags().Var(funcValue{operand, set}, name, usage)
}

// countFlag adds a whole number between two others. Its initial value need not be
// within the bounds, and the help shows it if it is more than zero.
func countFlag(cmd *cobra.Command, name string, value, least, most int, usage string) *int {
	funcFlag(cmd, name, "N", usage, func(text string) (err error) {
		value, err = strconv.Atoi(text)
		switch {
		case err == nil && least <= value && value <= most:
			return nil
		case most == maxCount:
			return fmt.Errorf("it must be a whole number, %d or more", least)
		}
		return fmt.Errorf("it must be a whole number from %d to %d", least, most)
	})
	if value > 0 {
		cmd.Flags().Lookup(name).Usage += fmt.Sprintf(" (default %d)", value)
	}
	return &value
}

// timeFlag adds --time, which is more than zero.
func timeFlag(cmd *cobra.Command, limit *time.Duration, usage string) {
	funcFlag(cmd, "time", "TIME", usage, func(text string) (err error) {
		*limit, err = time.ParseDuration(text)
		if err != nil || *limit <= 0 {
			return errors.New("it must be more than zero and have a unit, as in 200ms or 5s")
		}
		return nil
	})
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the result as JSON")
}

// seedFlag is --seed. Until it is given, each run differs.
type seedFlag struct {
	seed  uint64
	given bool
}

const seedUsage = "make the rolls and random moves repeatable"

func (f *seedFlag) register(cmd *cobra.Command, usage string) {
	funcFlag(cmd, "seed", "N", usage, func(text string) error {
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
	})
}

func (f *seedFlag) generator() *rand.PCG {
	if !f.given {
		return rand.NewPCG(rand.Uint64(), rand.Uint64())
	}
	return rand.NewPCG(f.seed, f.seed)
}

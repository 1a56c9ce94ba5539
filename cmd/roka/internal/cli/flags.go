package cli

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/lang"
)

// settingsFlag collects each --set.
type settingsFlag []lang.Option

func (*settingsFlag) Type() string   { return "name=value" }
func (*settingsFlag) String() string { return "" }

func (f *settingsFlag) Set(text string) error {
	name, value, ok := strings.Cut(text, "=")
	if name = strings.TrimSpace(name); !ok || name == "" {
		return errors.New("write it as name=value")
	}
	*f = append(*f, lang.WithSetting(name, strings.TrimSpace(value)))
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

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the result as JSON")
}

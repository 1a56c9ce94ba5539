package cli

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/outside"
)

const enginesHelp = `--engine names another program that speaks UGI, UCI or GTP. Its name is then a
player, with the limits that computer takes: --engine sf=uci:stockfish --players
sf:nodes=5000,computer. It loses a game if it crashes, hangs or breaks the rules.`

// engineFlags are the only way to name an outside program.
type engineFlags struct {
	commands, options []string
	timeout           time.Duration
}

func (f *engineFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.commands, "engine", nil, "make a player of a program, as `NAME=PROTOCOL:COMMAND` with ugi, uci or gtp")
	flags.StringArrayVar(&f.options, "engine-option", nil, "set an engine's option, as `NAME:OPTION=VALUE`")
	flags.DurationVar(&f.timeout, "engine-timeout", 30*time.Second, "an engine loses if it is this `TIME` late with an answer")
}

func (f *engineFlags) parse() (outside.Engines, error) {
	if f.timeout <= 0 {
		return nil, usagef("--engine-timeout must be more than zero")
	}
	engines := outside.Engines{}
	for _, text := range f.commands {
		if err := engines.Add(text, f.timeout); err != nil {
			return nil, usagef("--engine %q: %w", text, err)
		}
	}
	for _, text := range f.options {
		if err := engines.SetOption(text); err != nil {
			return nil, usagef("--engine-option %q: %w", text, err)
		}
	}
	return engines, nil
}

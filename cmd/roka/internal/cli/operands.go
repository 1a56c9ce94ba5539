package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/rulesets"
)

// operands checks a command's arguments against their names. A last name that
// ends in "..." stands for one or more, and one in brackets may be left out.
func operands(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < len(names) && !strings.HasPrefix(names[len(args)], "[") {
			return usagef("%s needs a %s", cmd.Name(), strings.TrimSuffix(names[len(args)], "..."))
		}
		variadic := len(names) > 0 && strings.HasSuffix(names[len(names)-1], "...")
		if len(args) > len(names) && !variadic {
			return usagef("%s does not expect %q; a value with spaces needs quotes round it", cmd.Name(), args[len(names)])
		}
		return nil
	}
}

// completeGame offers the shipped games and the rulesets in this folder. If no
// shipped game fits, it leaves the shell to complete a path.
func completeGame(cmd *cobra.Command, args []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 && !strings.HasSuffix(cmd.Use, "...") {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	names := xslices.Filter(rulesets.Names(), func(name string) bool { return strings.HasPrefix(name, prefix) })
	if len(names) == 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, ending := range []string{rulefile.Extension, rulefile.ZillionsExtension} {
		own, _ := filepath.Glob(prefix + "*" + ending) // A prefix of a shipped name is a valid pattern.
		names = append(names, own...)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// completeGameFlag has a flag's value completed as a GAME.
func completeGameFlag(cmd *cobra.Command, name string) {
	_ = cmd.RegisterFlagCompletionFunc(name, func(cmd *cobra.Command, _ []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return completeGame(cmd, nil, prefix)
	}) // It fails only for a flag that does not exist.
}

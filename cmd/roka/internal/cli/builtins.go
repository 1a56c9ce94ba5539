package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

// addBuiltins adds cobra's own commands, with examples like the others', and
// makes them refuse arguments that they would otherwise pass over.
func addBuiltins(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  roka help play"
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			cmd.Example = "  source <(roka completion bash)"
			cmd.RunE = func(*cobra.Command, []string) error {
				return usagef("completion needs a shell: bash, zsh, fish or powershell")
			}
		}
	}
}

// operands checks a command's arguments against their names. A last name that
// ends in "..." stands for one or more.
func operands(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < len(names) {
			return usagef("%s needs a %s", cmd.Name(), strings.TrimSuffix(names[len(args)], "..."))
		}
		open := len(names) > 0 && strings.HasSuffix(names[len(names)-1], "...")
		if len(args) > len(names) && !open {
			return usagef("%s does not expect %q; a value with spaces needs quotes round it", cmd.Name(), args[len(names)])
		}
		return nil
	}
}

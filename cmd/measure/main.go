// Measure makes the measurements behind the figures in the docs, and prints them as
// Markdown tables. Run it from the project's root, on an idle machine:
//
//	go run ./cmd/measure speed [MEASUREMENT...]
//	go run ./cmd/measure strength [MEASUREMENT...]
//	go run ./cmd/measure trained [GAME...]
package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func main() {
	root := &cobra.Command{Use: "measure", Short: "Measure roka, and print Markdown tables", SilenceUsage: true}
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(speedCommand(), strengthCommand(), trainedCommand())
	if root.Execute() != nil {
		os.Exit(1)
	}
}

// measurement prints one table.
type measurement struct {
	name, about string
	run         func() error
}

// suiteCommand returns a command that makes the measurements named by its arguments,
// or all of them.
func suiteCommand(name, short string, suite []measurement) *cobra.Command {
	cmd := &cobra.Command{Use: name + " [MEASUREMENT...]", Short: short, Long: short + "\n", Args: cobra.OnlyValidArgs}
	for _, m := range suite {
		cmd.ValidArgs = append(cmd.ValidArgs, m.name)
		cmd.Long += fmt.Sprintf("\n  %-10s%s", m.name, m.about)
	}
	cmd.RunE = func(_ *cobra.Command, names []string) error {
		for _, m := range suite {
			if len(names) > 0 && !slices.Contains(names, m.name) {
				continue
			}
			fmt.Printf("\n## %s\n\n", m.name)
			if err := m.run(); err != nil {
				return fmt.Errorf("%s: %w", m.name, err)
			}
		}
		return nil
	}
	return cmd
}

// printHeader begins a table. A title may be those of several columns.
func printHeader(titles ...string) {
	header := strings.Join(titles, " | ")
	printRow(header)
	fmt.Println(strings.Repeat("|---", strings.Count(header, "|")+1) + "|")
}

func printRow(cells ...any) {
	for _, cell := range cells {
		fmt.Printf("| %v ", cell)
	}
	fmt.Println("|")
}

// compile loads the text of a ruleset, which may extend a shipped one.
func compile(name string, src []byte) (*interp.Game, error) {
	ruleset, err := lang.Load(name+".roka", src, lang.WithResolver(rulesets.Resolve))
	if err != nil {
		return nil, err
	}
	return interp.Compile(ruleset)
}

package cli

import (
	"fmt"
	"strconv"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/rulesets"
)

// listing is one shipped game, or one variant of a Zillions file.
type listing struct {
	// Name is what GAME or --variant takes.
	Name    string `json:"name"`
	Title   string `json:"title"`
	Number  int    `json:"number,omitempty"`
	Default bool   `json:"default,omitempty"`
}

func newList(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "list [FILE.zrf]",
		Short:             "List the shipped games, or the variants of a Zillions file",
		Example:           "  roka list\n  roka list Chess.zrf",
		Args:              operands("[FILE.zrf]"),
		ValidArgsFunction: cobra.FixedCompletions([]cobra.Completion{rulefile.ZillionsExtension[1:]}, cobra.ShellCompDirectiveFilterFileExt),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		list := shippedGames
		if len(args) > 0 {
			list = func() ([]listing, error) { return listVariants(args[0]) }
		}
		games, err := list()
		if err != nil {
			return err
		}
		if *asJSON {
			return s.out.writeJSON(games)
		}
		table := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
		for _, game := range games {
			title := printable.Line(game.Title)
			if game.Default && game.Number > 1 {
				title += " (default)"
			}
			fmt.Fprintf(table, "%s\t%s\n", game.Name, title)
		}
		return table.Flush()
	}
	return cmd
}

func shippedGames() ([]listing, error) {
	var games []listing
	for _, name := range rulesets.Names() {
		ruleset, err := rulesets.Load(name)
		if err != nil {
			return nil, err
		}
		games = append(games, listing{Name: name, Title: ruleset.Title()})
	}
	return games, nil
}

func listVariants(path string) ([]listing, error) {
	if !rulefile.IsZillions(path) {
		return nil, usagef("only a Zillions file has variants to list, and %s does not end in %s", path, rulefile.ZillionsExtension)
	}
	text, err := readRuleset(path)
	if err != nil {
		return nil, err
	}
	variants, err := variantsOf(source{path, text})
	var games []listing
	for _, v := range variants {
		games = append(games, listing{strconv.Itoa(v.Number), v.Title, v.Number, v.Default})
	}
	return games, err
}

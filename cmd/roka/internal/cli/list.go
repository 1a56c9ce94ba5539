package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/rulesets"
)

// listing is one shipped game.
type listing struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}

func newList(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "list",
		Short:             "List the shipped games",
		Example:           "  roka list",
		Args:              operands(),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		games, err := shippedGames()
		if err != nil {
			return err
		}
		if *asJSON {
			return s.out.writeJSON(games)
		}
		table := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
		for _, game := range games {
			fmt.Fprintf(table, "%s\t%s\n", game.Name, game.Title)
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
		games = append(games, listing{name, ruleset.Title()})
	}
	return games, nil
}

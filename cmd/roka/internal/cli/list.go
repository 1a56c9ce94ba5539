package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/catalogue"
	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/xslices"
)

func newList(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list [WORD... | FILE.zrf]",
		Short: "List the shipped games, or the variants of a Zillions file",
		Long: `List the shipped games by family, with variants under their parent. Words keep
only the games that have them all in a title, another name or the family.`,
		Example:           "  roka list\n  roka list othello\n  roka list Chess.zrf",
		ValidArgsFunction: cobra.FixedCompletions([]cobra.Completion{rulefile.ZillionsExtension[1:]}, cobra.ShellCompDirectiveFilterFileExt),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if slices.ContainsFunc(args, func(arg string) bool {
			return rulefile.IsZillions(arg) || rulefile.HasExtension(arg, rulefile.Extension)
		}) {
			if err := operands("FILE.zrf")(cmd, args); err != nil {
				return err
			}
			return listVariants(s.out, args[0], *asJSON)
		}
		query := strings.Join(args, " ")
		games, err := catalogue.Shipped()
		games = xslices.Filter(games, func(game catalogue.Entry) bool { return game.Matches(query) })
		switch {
		case err != nil:
			return err
		case *asJSON:
			return s.out.writeJSON(byName(games))
		case len(games) == 0:
			return fmt.Errorf("no game matches %q; 'roka list' names them all", query)
		}
		listByFamily(s.out, games, query != "")
		return nil
	}
	return cmd
}

// byName is never nil, which JSON would print as null.
func byName(games []catalogue.Entry) []catalogue.Entry {
	games = append([]catalogue.Entry{}, games...)
	slices.SortFunc(games, func(a, b catalogue.Entry) int { return cmp.Compare(a.Name, b.Name) })
	return games
}

// listByFamily gives each game its first other name, or else all of them.
func listByFamily(out io.Writer, games []catalogue.Entry, allNames bool) {
	const firstGame = " *"
	names := xslices.Map(games, func(game catalogue.Entry) string {
		name := strings.Repeat("  ", len(game.Lineage(games))) + game.Name
		if game.ForBeginners {
			name += firstGame
		}
		return name
	})
	width := slices.Max(xslices.Map(names, func(name string) int { return len(name) }))
	for i, game := range games {
		if i == 0 {
			fmt.Fprintln(out, game.Family)
		} else if game.Family != games[i-1].Family {
			fmt.Fprintln(out, "\n"+game.Family)
		}
		if len(game.Also) > 1 && !allNames {
			game.Also = game.Also[:1]
		}
		if game.Also != nil {
			game.Title += " (" + strings.Join(game.Also, ", ") + ")"
		}
		fmt.Fprintf(out, "%-*s  %s\n", width, names[i], game.Title)
	}
	if slices.ContainsFunc(games, func(game catalogue.Entry) bool { return game.ForBeginners }) {
		fmt.Fprintln(out, "\n* a good first game")
	}
}

// variantListing is one variant of a Zillions file.
type variantListing struct {
	// Name is what --variant takes.
	Name    string `json:"name"`
	Title   string `json:"title"`
	Number  int    `json:"number"`
	Default bool   `json:"default,omitempty"`
}

func listVariants(out *output, path string, asJSON bool) error {
	if !rulefile.IsZillions(path) {
		return usagef("only a Zillions file has variants to list, and %s does not end in %s", path, rulefile.ZillionsExtension)
	}
	text, err := readRuleset(path)
	if err != nil {
		return err
	}
	variants, err := variantsOf(source{path, text})
	if err != nil {
		return err
	}
	var listings []variantListing
	for _, v := range variants {
		listings = append(listings, variantListing{strconv.Itoa(v.Number), v.Title, v.Number, v.Default})
	}
	if asJSON {
		return out.writeJSON(listings)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, v := range listings {
		if v.Default && v.Number > 1 {
			v.Title += " (default)"
		}
		fmt.Fprintf(table, "%s\t%s\n", v.Name, printable.Line(v.Title))
	}
	return table.Flush()
}

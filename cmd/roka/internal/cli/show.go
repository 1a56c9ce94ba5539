package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp/draw"
)

func newShow(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show GAME",
		Short: "Show a game's board, settings and rules",
		Example: `  roka show tablut
  roka show fox-and-geese --source > my-game.roka
  roka show reversi --moves @d3 --svg > board.svg
  roka show tablut --sheet > tablut.html`,
		Args: operands("GAME"),
	}
	var flags positionFlags
	flags.register(cmd)
	asSource := cmd.Flags().Bool("source", false, "print the ruleset's file as it was written")
	asSVG := cmd.Flags().Bool("svg", false, "draw the position as SVG")
	asSheet := cmd.Flags().Bool("sheet", false, "make an HTML page to print: board, pieces to cut out and rules")
	asJSON := jsonFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("source", "svg", "sheet", "json")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		src, err := findGame(args[0])
		if err != nil {
			return err
		}
		state, err := flags.setUp(src)
		if err != nil {
			return err
		}
		game := describe(state.Game())
		switch {
		case *asSource:
			s.out.writeFile(src.text)
		case *asSVG:
			fmt.Fprint(s.out, draw.SVG(state))
		case *asSheet:
			fmt.Fprint(s.out, draw.Sheet(state, game.rules()))
		case *asJSON:
			return s.out.writeJSON(struct {
				description
				situation
			}{game, situationOf(state)})
		default:
			fmt.Fprintf(s.out, "%s\n%s%s\n%s", game.heading(), draw.Text(state), status(state), game.rules())
		}
		return nil
	}
	return cmd
}

package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/rulebook"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
)

// showFlags are the flags of show.
type showFlags struct {
	positionFlags
	asSource, asFlat, asSVG, asSheet, asFEN bool
	asJSON                                  *bool
	zone                                    string
}

func newShow(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show GAME",
		Short: "Show a game's board, settings and rules",
		Example: `  roka show tablut
  roka show tablut --zone refuge
  roka show wolf-and-12-dogs --flatten
  roka show reversi --moves @d3 --svg > board.svg
  roka show chess --moves "e4 c5 Nf3" --fen
  roka show tablut --sheet > tablut.html`,
		Args: operands("GAME"),
	}
	var f showFlags
	f.register(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&f.asSource, "source", false, "print the ruleset's file as it was written")
	flags.BoolVar(&f.asFlat, "flatten", false, "print a variant with all that it inherits, as one ruleset")
	flags.BoolVar(&f.asSVG, "svg", false, "draw the position as SVG")
	flags.BoolVar(&f.asSheet, "sheet", false, "make an HTML page to print: board, pieces to cut out and rules")
	flags.BoolVar(&f.asFEN, "fen", false, "print the position as FEN")
	f.asJSON = jsonFlag(cmd)
	flags.StringVar(&f.zone, "zone", "", "mark on the board the zone of this `name`, or any other set of cells")
	cmd.MarkFlagsMutuallyExclusive("source", "flatten", "svg", "sheet", "json", "fen")
	cmd.MarkFlagsMutuallyExclusive("source", "flatten", "sheet", "zone", "fen")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		src, err := findGame(args[0])
		if err != nil {
			return err
		}
		game, err := f.setUp(src)
		switch {
		case err != nil:
			return err
		case f.asSource || f.asFlat:
			return f.showText(s.out, src)
		case f.asFEN:
			return showFEN(s.out, game.state)
		case flags.Changed("zone"):
			return f.showZone(s.out, src, game.state)
		}
		return f.showGame(s.out, game.state)
	}
	return cmd
}

func (f *showFlags) showText(out *output, src source) error {
	switch {
	case f.asFlat:
		text, err := f.flatten(src)
		out.writeFile([]byte(text))
		return err
	case isTerminal(out.raw):
		out.writeFile([]byte(plaintext.Decode(src.text)))
	default:
		out.writeFile(src.text)
	}
	return nil
}

func showFEN(out *output, state *interp.State) error {
	fen, err := state.FEN()
	if err == nil {
		fmt.Fprintln(out, fen)
	}
	return err
}

func (f *showFlags) showZone(out *output, src source, state *interp.State) error {
	switch zone, err := f.findZone(src, state, f.zone); {
	case err != nil:
		return err
	case f.asSVG:
		fmt.Fprint(out, zone.SVG())
	case *f.asJSON:
		return out.writeJSON(showReport{rulebook.Describe(state.Game()), positionReportOf(state), markedZones(zone)})
	default:
		fmt.Fprint(out, zone.Text())
	}
	return nil
}

// showReport is what show prints as JSON.
type showReport struct {
	rulebook.Description
	positionReport
	Marked []rulebook.Zone `json:"marked,omitempty"`
}

func (f *showFlags) showGame(out *output, state *interp.State) error {
	switch game := rulebook.Describe(state.Game()); {
	case f.asSVG:
		fmt.Fprint(out, draw.SVG(state))
	case f.asSheet:
		fmt.Fprint(out, draw.Sheet(state, game.Rules()))
	case *f.asJSON:
		return out.writeJSON(showReport{Description: game, positionReport: positionReportOf(state)})
	default:
		fmt.Fprintf(out, "%s\n%s%s\n%s", game.Heading(), draw.Text(state), status(state), game.Rules())
	}
	return nil
}

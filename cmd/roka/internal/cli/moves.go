package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp"
)

// positionReport is a position and what can happen next, as JSON gives them.
type positionReport struct {
	ToMove   string        `json:"to_move"`
	Position string        `json:"position"`
	Moves    []string      `json:"moves"`
	Result   *resultReport `json:"result"`
	// Chance says that the moves are the outcomes of a roll. Odds has the probability of each.
	Chance bool      `json:"chance,omitzero"`
	Odds   []float64 `json:"odds,omitempty"`
}

// resultReport is how a game ended.
type resultReport struct {
	Winner *string  `json:"winner"`
	Losers []string `json:"losers"`
	Reason string   `json:"reason"`
}

func newMoves(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "moves GAME",
		Short: "List the legal moves",
		Long: `List the legal moves, one a line, or give the result if the game is over. Where
the dice decide, the moves are their outcomes, and --json gives the odds.`,
		Example: `  roka moves fox-and-geese
  roka moves lines-of-action --moves "d1-b3 h7-f7" --json`,
		Args: operands("GAME"),
	}
	var flags positionFlags
	flags.register(cmd)
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		state, err := flags.open(args[0])
		if err != nil {
			return err
		}
		report := positionReportOf(state)
		text := strings.Join(report.Moves, "\n")
		if report.Result != nil {
			text = status(state)
		}
		return s.out.writeResult(*asJSON, report, func() { fmt.Fprintln(s.out, text) })
	}
	return cmd
}

func positionReportOf(state *interp.State) positionReport {
	report := positionReport{ToMove: mover(state), Position: state.String(), Moves: []string{}, Chance: state.Chance()}
	for _, move := range namedMoves(state) {
		report.Moves = append(report.Moves, move.text)
		if report.Chance {
			report.Odds = append(report.Odds, state.Odds(move.move))
		}
	}
	if result, over := state.Result(); over {
		report.Result = resultReportOf(result)
	}
	return report
}

func resultReportOf(result interp.Result) *resultReport {
	report := &resultReport{Losers: append([]string{}, result.Losers...), Reason: result.Reason}
	if result.Winner != "" {
		report.Winner = &result.Winner
	}
	return report
}

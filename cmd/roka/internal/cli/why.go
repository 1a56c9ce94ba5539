package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/interp"
)

// unreadableMove is the kind of answer that is given to bad input.
const unreadableMove = "unreadable"

// whyReport is the answer to why. File, Line and Rule are those of the first of Lines.
type whyReport struct {
	Move    string     `json:"move"`
	Allowed bool       `json:"allowed"`
	Kind    string     `json:"kind"`
	Message string     `json:"message"`
	Reason  string     `json:"reason"`
	File    *string    `json:"file"`
	Line    *int       `json:"line"`
	Rule    *string    `json:"rule"`
	Lines   []ruleLine `json:"lines"`
	Instead []string   `json:"instead"`
}

type ruleLine struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Text   string `json:"text"`
}

func newWhy(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "why GAME MOVE",
		Short: "Say why a move is allowed, or why it is not",
		Long: `Say which line of the ruleset allows a move or, in plain words, what forbids it.
A cell alone asks about the piece on it. Either answer has exit status 0; text
that is not a move on this board has 1.`,
		Example: `  roka why fox-and-geese d4-d3
  roka why chess e1-g1 --moves "e2-e4 e7-e5"
  roka why my-game.roka d4-d5 --position "fox: d4; geese: d3 c7:e7 d6"`,
		Args: operands("GAME", "MOVE"),
	}
	var flags positionFlags
	flags.register(cmd)
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		state, err := flags.open(args[0])
		if err != nil {
			return err
		}
		why, err := state.Why(args[1])
		if err != nil {
			return err
		}
		if *asJSON {
			err = s.out.writeJSON(whyReportOf(why))
		} else {
			err = printWhy(s.out, state, why)
		}
		if err == nil && why.Kind == unreadableMove {
			return fmt.Errorf("cannot read the move %s", why.Move)
		}
		return err
	}
	return cmd
}

func whyReportOf(why interp.Explanation) whyReport {
	r := whyReport{
		Move: why.Move, Allowed: why.Allowed, Kind: why.Kind, Message: why.Text, Reason: why.Reason,
		Lines: []ruleLine{}, Instead: append([]string{}, why.Instead...),
	}
	for _, line := range why.Lines {
		r.Lines = append(r.Lines, ruleLine(line))
	}
	if len(r.Lines) > 0 {
		r.File, r.Line, r.Rule = &r.Lines[0].File, &r.Lines[0].Line, &r.Lines[0].Text
	}
	return r
}

// printWhy gives the answer, the lines that it rests on, and what an allowed
// move would bring about.
func printWhy(out io.Writer, state *interp.State, why interp.Explanation) error {
	fmt.Fprintln(out, why.Text)
	for _, line := range why.Lines {
		fmt.Fprintf(out, "  %s:%d: %s\n", line.File, line.Line, line.Text)
	}
	if !why.Allowed {
		return nil
	}
	after, err := session.New(session.Config{Start: state, Seats: session.Humans(state.Game()), Moves: []string{why.Move}})
	if err != nil {
		return err
	}
	var sequel []string
	if ply, _ := after.Last(); ply.Effects != "" {
		sequel = append(sequel, after.Consequences(ply))
	}
	if after.Over() {
		sequel = append(sequel, after.Status()+".")
	}
	if sequel != nil {
		fmt.Fprintln(out, strings.Join(sequel, " "))
	}
	return nil
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
	"github.com/roka-games/roka/interp/solve"
)

// findFlags turn solve from who wins to whether some position can come about.
type findFlags struct {
	query solve.Query
}

func (f *findFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.query.Condition, "find", "", "look for a shortest game to a position where this `CONDITION` holds")
	flags.BoolVar(&f.query.Anywhere, "anywhere", false, "with --find: look among all placements, reachable or not")
	flags.StringVar(&f.query.Player, "for", "", "with --find: read mine, stuck and the like as this `PLAYER` (default: any)")
	cmd.MarkFlagsMutuallyExclusive("find", "method")
	cmd.MarkFlagsMutuallyExclusive("anywhere", "depth")
}

// given reports whether there is something to find.
func (f *findFlags) given(cmd *cobra.Command) (bool, error) {
	given := cmd.Flags().Changed("find")
	if !given && f.query != (solve.Query{}) {
		return false, usagef("--anywhere and --for need --find CONDITION")
	}
	return given, nil
}

// run searches and prints. It fails unless it found a position or proved that there is none.
func (f *findFlags) run(ctx context.Context, out *output, state *interp.State, options solve.Options, progress *solveProgress, asJSON bool) error {
	start := time.Now()
	found, err := solve.Find(ctx, state, f.query, options)
	progress.stop()
	if err != nil {
		return err
	}
	result, err := findReportOf(found, f.query, state, time.Since(start))
	if err != nil {
		return err
	}
	err = out.writeResult(asJSON, result, func() { result.print(out) })
	if err == nil && result.Found == nil {
		return errors.New("nothing was found, and nothing proved: " + result.Obstacle)
	}
	return err
}

// findReport is the answer to --find, with its moves spelled.
type findReport struct {
	// Found is null if nothing was found and nothing proved.
	Found     *bool    `json:"found"`
	Anywhere  bool     `json:"anywhere"`
	Position  *string  `json:"position"`
	Plies     *int     `json:"plies"`
	Line      []string `json:"line"`
	Shortest  bool     `json:"shortest"`
	AtLeast   int      `json:"at_least,omitzero"`
	Proof     string   `json:"proof,omitzero"`
	Obstacle  string   `json:"obstacle,omitzero"`
	Positions uint64   `json:"positions"`
	Seconds   float64  `json:"seconds"`

	state *interp.State
}

func findReportOf(found *solve.Finding, query solve.Query, from *interp.State, took time.Duration) (*findReport, error) {
	d := &findReport{
		Anywhere: query.Anywhere, Line: []string{}, Proof: found.Impossible,
		Positions: found.Positions, Seconds: took.Seconds(), state: found.Found,
	}
	if found.Obstacle != nil {
		d.Obstacle, d.AtLeast = found.Obstacle.Error(), found.Fewest
	}
	if found.Found == nil {
		if d.Proof != "" {
			d.Found = new(false)
		}
		return d, nil
	}
	d.Found, d.Position = new(true), new(found.Found.String())
	if !query.Anywhere {
		d.Plies, d.Shortest = new(len(found.Line)), found.Obstacle == nil
	}
	var err error
	d.Line, err = spellLine(from, found.Line)
	return d, err
}

func (d *findReport) print(out io.Writer) {
	fmt.Fprint(out, wrap(d.headline(), "", ""))
	if d.state != nil {
		fmt.Fprintf(out, "\n%s%s\n\n", draw.Text(d.state), status(d.state))
	}
	// The line and the position are not wrapped, so that they can be copied.
	if len(d.Line) > 0 {
		fmt.Fprintln(out, "line     ", strings.Join(d.Line, " "))
	}
	if d.Position != nil {
		fmt.Fprintln(out, "position ", *d.Position)
	}
	fmt.Fprintf(out, "searched  %s %s, in %.2f s\n", grouped(d.Positions), english.PluralWord(int(min(d.Positions, 2)), "position", ""), d.Seconds)
}

func (d *findReport) headline() string {
	switch {
	case d.Found == nil && d.AtLeast > 1:
		return fmt.Sprintf("Not settled: no game reaches such a position within %s.", plies(d.AtLeast-1))
	case d.Found == nil:
		return "Not settled."
	case !*d.Found && d.Anywhere:
		return "None: " + d.Proof + "."
	case !*d.Found:
		return "None: no legal game reaches such a position. Proof: " + d.Proof + "."
	case d.Anywhere:
		return "Found a placement, which no game need reach. None has fewer pieces on the board."
	case *d.Plies == 0:
		return "Found: the condition holds already."
	case d.Shortest:
		return fmt.Sprintf("Found a game of %s. None is shorter.", plies(*d.Plies))
	}
	return fmt.Sprintf("Found a game of %s, NOT proved shortest: %s. The shortest has at least %s. More --time or --memory may narrow that.",
		plies(*d.Plies), d.Obstacle, plies(d.AtLeast))
}

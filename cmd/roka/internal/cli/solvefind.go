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

	"github.com/roka-games/roka/internal/printable"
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
	r := &findReport{
		Anywhere: query.Anywhere, Line: []string{}, Proof: found.Impossible,
		Positions: found.Positions, Seconds: took.Seconds(), state: found.Found,
	}
	if found.Obstacle != nil {
		r.Obstacle, r.AtLeast = found.Obstacle.Error(), found.Fewest
	}
	if found.Found == nil {
		if r.Proof != "" {
			r.Found = new(false)
		}
		return r, nil
	}
	r.Found, r.Position = new(true), new(found.Found.String())
	if !query.Anywhere {
		r.Plies, r.Shortest = new(len(found.Line)), found.Obstacle == nil
	}
	var err error
	r.Line, err = spellLine(from, found.Line)
	return r, err
}

func (r *findReport) print(out io.Writer) {
	fmt.Fprint(out, printable.Wrap(r.headline(), "", ""))
	if r.state != nil {
		fmt.Fprintf(out, "\n%s%s\n\n", draw.Text(r.state), status(r.state))
	}
	// The line and the position are not wrapped, so that they can be copied.
	if len(r.Line) > 0 {
		fmt.Fprintln(out, "line     ", strings.Join(r.Line, " "))
	}
	if r.Position != nil {
		fmt.Fprintln(out, "position ", *r.Position)
	}
	fmt.Fprintf(out, "searched  %s %s, in %.2f s\n", grouped(r.Positions), english.PluralWord(int(min(r.Positions, 2)), "position", ""), r.Seconds)
}

func (r *findReport) headline() string {
	switch {
	case r.Found == nil && r.AtLeast > 1:
		return fmt.Sprintf("Not settled: no game reaches such a position within %s.", plies(r.AtLeast-1))
	case r.Found == nil:
		return "Not settled."
	case !*r.Found && r.Anywhere:
		return "None: " + r.Proof + "."
	case !*r.Found:
		return "None: no legal game reaches such a position. Proof: " + r.Proof + "."
	case r.Anywhere:
		return "Found a placement, which no game need reach. None has fewer pieces on the board."
	case *r.Plies == 0:
		return "Found: the condition holds already."
	case r.Shortest:
		return fmt.Sprintf("Found a game of %s. None is shorter.", plies(*r.Plies))
	}
	return fmt.Sprintf("Found a game of %s, NOT proved shortest: %s. The shortest has at least %s. More --time or --memory may narrow that.",
		plies(*r.Plies), r.Obstacle, plies(r.AtLeast))
}

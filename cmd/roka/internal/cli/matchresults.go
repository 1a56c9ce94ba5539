package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/study"
)

// resultFlags say where the results of a match go.
type resultFlags struct {
	csv, plot outputFile
	// csvFirst says that --csv came before every operand.
	csvFirst   bool
	firstMoves bool
	asJSON     *bool
}

func (f *resultFlags) register(cmd *cobra.Command) {
	f.csv.kind, f.plot.kind = fileKind{"the CSV file of a match", study.IsCSV}, fileKind{"the plot of a match", study.IsPlot}
	funcFlag(cmd, "csv", "FILE", "write a row for each game to this FILE", func(path string) error {
		f.csv.path, f.csvFirst = path, cmd.Flags().NArg() == 0
		return nil
	})
	cmd.Flags().StringVar(&f.plot.path, "plot", "", "draw the shares and the lengths in this `FILE.svg`")
	cmd.Flags().BoolVar(&f.firstMoves, "first-moves", false, "also give the results after each first move, and plot those")
	f.asJSON = jsonFlag(cmd)
}

// check finds out whether the files can be written, before any work is done.
func (f *resultFlags) check(s streams, inputs []string) error {
	switch {
	case f.csv.path != "" && samePath(f.csv.path, f.plot.path):
		return usagef("--csv and --plot name the same file")
	case rulefile.HasExtension(f.plot.path, ".png", ".jpg", ".jpeg", ".pdf", ".csv"):
		return usagef("--plot draws SVG, so its file should end in .svg")
	}
	return cmp.Or(f.csv.check(s, inputs...), f.plot.check(s, inputs...))
}

// write writes the files and prints the report. If one fails, it still tries
// the rest. With no games, it leaves any older files as they are.
func (f *resultFlags) write(s streams, results *study.Results) error {
	if f.firstMoves {
		if err := results.ByFirstMove(); err != nil {
			return fmt.Errorf("--first-moves: %w", err)
		}
	}
	var saving error
	if results.Played() > 0 {
		saving = errors.Join(f.csv.write(results.WriteCSV), f.plot.write(results.WritePlot))
	}
	if !*f.asJSON {
		fmt.Fprint(s.out, results.Text())
		return saving
	}
	summaries, several := results.Summaries()
	if several {
		return errors.Join(saving, s.out.writeJSON(summaries))
	}
	return errors.Join(saving, s.out.writeJSON(summaries[0]))
}

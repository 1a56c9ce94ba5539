package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/internal/atomicfile"
)

// resultFlags say where the results of a match go.
type resultFlags struct {
	// csvPath and plotPath are empty unless they are wanted.
	csvPath, plotPath string
	asJSON            *bool
}

func (f *resultFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.csvPath, "csv", "", "write a row for each game to this `FILE`")
	cmd.Flags().StringVar(&f.plotPath, "plot", "", "draw the shares and the lengths in this `FILE.svg`")
	f.asJSON = jsonFlag(cmd)
}

// checkDistinct refuses to write over an input, or to write one file twice.
func (f *resultFlags) checkDistinct(inputs []string) error {
	if f.csvPath != "" && samePath(f.csvPath, f.plotPath) {
		return usagef("--csv and --plot name the same file")
	}
	for _, path := range []string{f.csvPath, f.plotPath} {
		if rulefile.HasExtension(path, rulefile.Extension, rulefile.ZillionsExtension) {
			return usagef("%s is the name of a ruleset, and will not be written over", path)
		}
		for _, input := range inputs {
			if sameFile(path, input) {
				return usagef("%s is being read, and will not be written over", path)
			}
		}
	}
	if rulefile.HasExtension(f.plotPath, ".png", ".jpg", ".jpeg", ".pdf", ".csv") {
		return usagef("--plot draws SVG, so its file should end in .svg")
	}
	return nil
}

// checkWritable finds out whether the files can be written, before any work is done.
func (f *resultFlags) checkWritable(s streams) error {
	for _, path := range []string{f.csvPath, f.plotPath} {
		if s.out.goesTo(path) || s.err.goesTo(path) {
			return usagef("%s is also where the report or its errors go; choose another file", path)
		}
	}
	for _, path := range []string{f.csvPath, f.plotPath} {
		if path == "" {
			continue
		}
		if err := atomicfile.Check(path); err != nil {
			return err
		}
	}
	return nil
}

// writeIfNamed writes the file that a flag names, if it names one.
func writeIfNamed(path string, content atomicfile.Content) error {
	if path == "" {
		return nil
	}
	return atomicfile.Write(path, content)
}

// write writes the files and prints the report. If one fails, it still tries
// the rest. With no games, it leaves any older files as they are.
func (f *resultFlags) write(s streams, results *study.Results) error {
	var saving error
	if results.Played() > 0 {
		saving = errors.Join(writeIfNamed(f.csvPath, results.WriteCSV), writeIfNamed(f.plotPath, results.WritePlot))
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

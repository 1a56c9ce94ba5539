package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/study"
)

func newReport(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report FILE...",
		Short: "Report on the CSV files of a match",
		Long: `Read files that 'roka match --csv' wrote, and report on their games together.
They must be shards of one match: the same command, but for --shard, --threads
and where its results went. No game may be there twice.`,
		Example: `  roka report tablut-*.csv
  roka report tablut-*.csv --csv all.csv --plot tablut.svg`,
		Args: operands("FILE..."),
	}
	var outputs resultFlags
	outputs.register(cmd)
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		if err := outputs.check(s, files); err != nil {
			return err
		}
		var reader study.Reader
		for _, path := range files {
			if err := readGames(&reader, path); err != nil {
				return err
			}
		}
		results := reader.Results()
		if results == nil {
			return errors.New("there are no games to report on")
		}
		if err := checkNoGamesLost(outputs.csv.path, &reader, outputs.csvFirst && len(files) == 1); err != nil {
			return err
		}
		if missing := results.Planned() - results.Played(); missing > 0 {
			fmt.Fprintf(s.err, "Missing: %d of the match's %d games.\n", missing, results.Planned())
		}
		return outputs.write(s, results)
	}
	return cmd
}

// checkNoGamesLost refuses to replace a CSV file that is not an earlier report on the
// same files, as when a shell has expanded `--csv *.csv`. An earlier report has no
// other games or, if the match has since been changed, has some of the same numbers.
// That is no sign where the command may be a pattern that matched two whole matches.
func checkNoGamesLost(path string, joined *study.Reader, mayBePair bool) error {
	if !hasContent(path) {
		return nil
	}
	var old study.Reader
	if err := readGames(&old, path); err != nil {
		return fmt.Errorf("%s will not be written over: %w", path, err)
	}
	if old.Results() == nil {
		return nil
	}
	games := old.Results().Played()
	shared, sameMatch := joined.Overlap(&old)
	if sameMatch && shared == games || !sameMatch && shared > 0 && !mayBePair {
		return nil
	}
	return fmt.Errorf("%s holds games that the other files lack, and will not be written over; give --csv a new name, as in 'roka report FILE... --csv all.csv'", path)
}

func readGames(reader *study.Reader, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return readError(path, err)
	}
	defer file.Close() //nolint:errcheck // Nothing was written.
	if isFolder(path) {
		return fmt.Errorf("%s is a folder, not a CSV file", path)
	}
	return reader.Read(path, file)
}

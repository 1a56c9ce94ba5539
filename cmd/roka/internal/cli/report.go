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
		if err := outputs.checkDistinct(files); err != nil {
			return err
		}
		if err := outputs.checkWritable(s); err != nil {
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
		if missing := results.Planned() - results.Played(); missing > 0 {
			fmt.Fprintf(s.err, "Missing: %d of the match's %d games.\n", missing, results.Planned())
		}
		return outputs.write(s, results)
	}
	return cmd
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

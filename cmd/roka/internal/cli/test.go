package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
)

func newTest(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test FILE...",
		Short: "Run the tests written in rulesets",
		Long: `Run the tests written in rulesets. A FILE may also be a shipped game. A failure
shows its place, what differed and the board.`,
		Example: "  roka test my-game.roka\n  roka test fox-and-geese tablut",
		Args:    operands("FILE..."),
	}
	var flags positionFlags
	flags.gameFlags.register(cmd) // Each test has its own position.
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		failed := 0
		for _, file := range files {
			start, err := flags.open(file)
			if err != nil {
				printError(s.err, err)
			}
			if err != nil || !printTests(s.out, file, start.Game().RunTests()) {
				failed++
			}
		}
		if failed > 0 {
			return fmt.Errorf("%s did not pass", wording.Counted(failed, "file"))
		}
		return nil
	}
	return cmd
}

// printTests shows each failure and a summary, and reports whether all passed.
func printTests(out io.Writer, file string, results []interp.TestResult) bool {
	failures := 0
	for _, result := range results {
		if result.Err != nil {
			failures++
			printFailure(out, result)
		}
	}
	switch {
	case len(results) == 0:
		fmt.Fprintf(out, "%s: no tests\n", file)
	case failures == 0:
		fmt.Fprintf(out, "%s: %s passed\n", file, wording.Counted(len(results), "test"))
	default:
		fmt.Fprintf(out, "%s: %d of %s failed\n", file, failures, wording.Counted(len(results), "test"))
	}
	return failures == 0
}

func printFailure(out io.Writer, result interp.TestResult) {
	details := []string{result.Err.Error() + "\n"}
	for _, detail := range result.Details {
		details[0] += "  " + detail + "\n"
	}
	if state := result.State; state != nil {
		details = append(details, draw.Text(state)+status(state)+"\nPosition: "+state.String()+"\n")
	}
	if result.Wanted != nil {
		details = append(details, "It should be:\n", draw.Text(result.Wanted)+status(result.Wanted)+"\n")
	}
	fmt.Fprintf(out, "%s:%d: test %q failed\n", result.File, result.Line, result.Name)
	fmt.Fprintln(out, indent(strings.Join(details, "\n"), "    "))
}

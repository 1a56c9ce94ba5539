// Package cli is the roka command line.
//
// Each command has a file of its name, with a constructor that newRoot lists, and
// any further files begin with that name. Commands share gameFlags and
// positionFlags, which load a GAME; the flag types of flags.go; and streams.
// A command returns its error: one made by usagef gives exit status 2, and any
// other gives 1.
//
// Results go to standard output, and progress and errors to standard error.
// Both are filtered, so that no text from a user's file can command a terminal.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
)

// The exit statuses.
const (
	statusDone     = 0
	statusBadInput = 1
	statusBadUsage = 2
)

// Run carries out a command line, and returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	s := streams{in: stdin, out: &output{raw: stdout}, err: &output{raw: stderr}}
	root := newRoot(s)
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.

	cmd, err := root.ExecuteContextC(ctx)
	if err == nil && s.out.failure != nil {
		err = inputError{fmt.Errorf("cannot write the result: %w", s.out.failure)}
	}
	switch {
	case err == nil:
		return statusDone
	case errors.As(err, new(inputError)):
		printError(s.err, err)
		return statusBadInput
	}
	fmt.Fprintf(s.err, "roka: %s\nRun '%s --help' for usage.\n", strings.TrimSpace(err.Error()), cmd.CommandPath())
	return statusBadUsage
}

func newRoot(s streams) *cobra.Command {
	root := &cobra.Command{
		Use:   "roka",
		Short: "Play board games from their rules",
		Long: `roka reads a board game's rules from a short text file, and referees, plays
and solves the game. GAME is the name of a shipped game, or the path of a .roka
file or of a Zillions of Games .zrf file.`,
		Example: `  roka list
  roka play fox-and-geese
  roka new my-game --from fox-and-geese
  roka play my-game.roka
  roka match my-game.roka
  roka solve hare-and-hounds`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(s.in)
	root.SetOut(s.out)
	root.SetErr(s.err)
	root.AddCommand(
		newList(s), newShow(s), newPlay(s), newReplay(s), newServe(s), newExport(s), newMoves(s),
		newNew(s), newValidate(s), newWhy(s), newTest(s), newFmt(s), newLSP(s),
		newBest(s), newTrain(s), newEngine(s), newSolve(s), newMatch(s), newReport(s), newPerft(s), newBench(s),
	)
	for _, cmd := range root.Commands() {
		markInputErrors(cmd)
	}
	addBuiltins(root)
	return root
}

// version is the module's version, where the Go toolchain recorded one.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "v0.0.0-devel"
}

// inputError is a failure of a command that was used correctly. Any other
// error, such as those that cobra finds, is bad usage.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

// usageError is bad usage that shows only once a command runs.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// markInputErrors makes every error of a command's body an inputError, unless it
// is a usageError.
func markInputErrors(cmd *cobra.Command) {
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := run(cmd, args)
		if err == nil || errors.As(err, new(usageError)) {
			return err
		}
		return inputError{err}
	}
}

// addBuiltins adds cobra's own commands, with examples like the others', and
// makes them refuse arguments that they would otherwise pass over.
func addBuiltins(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Example = "  roka help play"
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		case "completion":
			cmd.Example = "  source <(roka completion bash)"
			cmd.RunE = func(*cobra.Command, []string) error {
				return usagef("completion needs a shell: bash, zsh, fish or powershell")
			}
		}
	}
}

// interruptible returns a context that ends at Ctrl-C, when a batch system asks the
// program to stop, when the terminal is closed, or at any further signals. They are
// caught until stop is called, so that a second one cannot cut short the saving of results.
func interruptible(parent context.Context, further ...os.Signal) (ctx context.Context, stop func()) {
	if !signal.Ignored(syscall.SIGHUP) { // Catching it would undo nohup.
		further = append(further, syscall.SIGHUP)
	}
	return signal.NotifyContext(parent, append(further, os.Interrupt, syscall.SIGTERM)...)
}

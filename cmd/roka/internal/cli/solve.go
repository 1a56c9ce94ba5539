package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/solve"
)

func newSolve(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve GAME",
		Short: "Find the exact result of perfect play",
		Long: `Find who wins with perfect play, in how many plies when the winner hurries and
the loser delays, every move that keeps the outcome, and a best line. For a game
of one player, the line is a solution. For a game with dice, find each side's
chance of winning, and the mover's chance after each move.

Where the whole game does not fit in memory, search for a forced win. If nothing
is proved, say why and to what depth there is no win, and exit with status 1.
Large tables are saved as they are made, and a run that was stopped goes on from
there.

With --find, look instead for a shortest legal game that reaches a position, or
prove that there is none. CONDITION is written as in a goal, with the ruleset's
names, and must hold for some player, or for the one that --for names.`,
		Example: `  roka solve hare-and-hounds
  roka solve wolf-and-4-dogs --moves "e1-d2" --json
  roka solve pig --set target=20
  roka solve fox-and-geese --set flock_size=7 --census
  roka solve chess --moves "e2-e4 e7-e5 f1-c4 b8-c6 d1-h5 g8-f6" --depth 3
  roka solve fox-and-geese --find "fox in c7:e7"
  roka solve fortress --find stuck --for defenders --anywhere`,
		Args: operands("GAME"),
	}
	var position positionFlags
	var flags solveFlags
	var find findFlags
	position.register(cmd)
	flags.register(cmd)
	find.register(cmd)
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		finds, err := find.given(cmd)
		if err = errors.Join(err, flags.check(finds)); err != nil {
			return err
		}
		state, err := position.open(args[0])
		if err != nil {
			return err
		}
		ctx, stop := interruptible(cmd.Context())
		defer stop()
		progress := showSolveProgress(s.err)
		defer progress.stop()
		options := flags.solveOptions(progress.update)
		if finds {
			return find.run(ctx, s.out, state, options, progress, *asJSON)
		}

		result, err := flags.solve(ctx, state, options)
		progress.stop()
		if err != nil {
			return withAdvice(err, state.Game())
		}
		err = s.out.writeResult(*asJSON, result, func() { result.print(s.out, state) })
		if err == nil && result.Outcome == nil && result.Chances == nil {
			err = withAdvice(fmt.Errorf("not solved: %w", result.analysis.Obstacle), state.Game())
		}
		return err
	}
	return cmd
}

// solve does all that the flags ask for.
func (f *solveFlags) solve(ctx context.Context, state *interp.State, options solve.Options) (*solveReport, error) {
	start, solver := time.Now(), solve.New(state.Game(), options)
	// Without a limit, Go lets garbage grow as large as the tables.
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(heapLimit(solver.Memory())))
	analysis, err := solver.Solve(ctx, state)
	if err != nil {
		return nil, err
	}
	if options.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, start.Add(options.Time))
		defer cancel()
	}
	result, err := solveReportOf(analysis, state, time.Since(start))
	if err == nil && f.verifies() {
		result.Verified, err = solver.Verify(ctx, state, uint64(*f.sample))
	}
	if err == nil && f.census {
		var counts []solve.Count
		counts, err = solver.Census(ctx, state)
		result.Census = censusOf(counts)
	}
	return result, err
}

// heapLimit returns the part of some memory that is left beside the program's code. Its
// floor keeps a tiny --memory from making Go collect garbage without pause.
func heapLimit(memory uint64) int64 {
	const code, floor = 16 << 20, 16 << 20
	return int64(max(memory-min(code, memory/4), floor))
}

// withAdvice adds to a solver's error what the user can do about it.
func withAdvice(err error, game *interp.Game) error {
	advice := "Allow more with --memory, look longer for a forced win with --time, or solve a\n" +
		"smaller game with --set, or a later position with --position or --moves."
	if game.HasChance() {
		advice = "Allow more with --memory, or solve a smaller game with --set, or a later\nposition with --position or --moves."
	}
	if errors.Is(err, context.Canceled) {
		return errors.New("stopped before the work was done")
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("the time allowed ran out before the work was done")
	}
	if _, ok := errors.AsType[*solve.TooLargeError](err); ok || errors.Is(err, solve.ErrOutOfMemory) {
		return fmt.Errorf("%w\n%s", err, advice)
	}
	return err
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp"
)

func newPerft(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "perft GAME DEPTH",
		Short: "Count the move sequences of a length",
		Long: `Count the sequences of DEPTH moves, on every core. A finished game has no
moves. A roll is a move, and each of its outcomes counts once. The count is alone
on the last line.`,
		Example: `  roka perft lines-of-action 4
  roka perft chess 3 --divide`,
		Args: operands("GAME", "DEPTH"),
	}
	var flags positionFlags
	flags.register(cmd)
	divide := cmd.Flags().Bool("divide", false, "first give the count after each legal move")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		depth, err := strconv.Atoi(args[1])
		if err != nil || depth < 0 {
			return usagef("DEPTH must be a whole number, 0 or more, not %q", args[1])
		}
		state, err := flags.open(args[0])
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
		defer stop()

		var total uint64
		if *divide && depth > 0 {
			total, err = dividePerft(ctx, s.out, state, depth)
		} else {
			total, err = state.Perft(ctx, depth)
		}
		if err == nil {
			fmt.Fprintln(s.out, total)
		} else if ctx.Err() != nil {
			err = errors.New("interrupted before the count was complete")
		}
		return err
	}
	return cmd
}

// dividePerft prints the count that begins with each move, and returns their sum.
func dividePerft(ctx context.Context, out io.Writer, state *interp.State, depth int) (uint64, error) {
	var total uint64
	for _, first := range namedMoves(state) {
		if err := state.Play(first.move); err != nil {
			return 0, err
		}
		count, err := state.Perft(ctx, depth-1)
		if err != nil {
			return 0, err
		}
		state.Undo()
		fmt.Fprintln(out, first.text, count)
		total += count
	}
	return total, nil
}

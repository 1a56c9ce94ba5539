package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/interp/ai"
)

// bestReport is a move, with what the search made of it.
type bestReport struct {
	Move    string   `json:"move"`
	Score   int      `json:"score"`
	Depth   int      `json:"depth"`
	Line    []string `json:"line"`
	Nodes   uint64   `json:"nodes"`
	Seconds float64  `json:"seconds"`
	WinsIn  int      `json:"wins_in,omitzero"`
	LosesIn int      `json:"loses_in,omitzero"`
}

func newBest(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "best GAME",
		Short: "Find the computer's best move",
		Long: `Search for the best move, and print it alone on the first line. The search ends
at the first limit that it meets, and takes a second if none is given. Ctrl-C
prints the best move so far.

A search that has no time limit uses one thread, and always gives the same move.
The score is for the player to move, and an ordinary piece is worth about 100.
With --weights, the trained player searches in place of the plain computer.`,
		Example: `  roka best lines-of-action --time 5s
  roka best fox-and-geese --moves "d4-d3" --depth 8 --json
  roka best reversi --weights reversi.weights`,
		Args: operands("GAME"),
	}
	var flags positionFlags
	var seed seedFlag
	var limits ai.Limits
	flags.register(cmd)
	seed.register(cmd, "choose differently among moves that seem as good")
	timeFlag(cmd, &limits.Time, "search for this long, such as 200ms or 5s")
	depth := countFlag(cmd, "depth", 0, 1, maxDepth, "search N plies deep")
	nodes := countFlag(cmd, "nodes", 0, 1, maxCount, "search N positions")
	threads := countFlag(cmd, "threads", 0, 1, maxThreads, "search on N threads (default: one for each core)")
	weights := cmd.Flags().String("weights", "", "judge positions by this `file` from roka train")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, stop := interruptible(cmd.Context())
		defer stop()
		state, err := flags.open(args[0])
		if err != nil {
			return err
		}
		if _, over := state.Result(); over {
			return fmt.Errorf("there is no move to find. %s", status(state))
		}
		if state.Chance() {
			return fmt.Errorf("there is no move to find, as the dice decide here; add an outcome, such as %s, to --moves", namedMoves(state)[0].text)
		}
		limits.Depth, limits.Nodes, limits.Threads = *depth, uint64(*nodes), *threads
		player := ai.Computer(limits)
		if cmd.Flags().Changed("weights") {
			learnt, err := (&weightsFlag{*weights}).load(state.Game())
			if err != nil {
				return err
			}
			player = ai.Trained(limits, learnt)
		}
		start := time.Now()
		choice, err := player.Start(state.Game(), seed.seed).Choose(ctx, state)
		if err != nil {
			return err
		}
		took := time.Since(start)
		result := bestReport{
			Move: state.MoveText(choice.Move), Score: choice.Score, Depth: choice.Depth, Nodes: choice.Nodes,
			Seconds: took.Seconds(), WinsIn: choice.WinsIn, LosesIn: choice.LosesIn,
		}
		if result.Line, err = spellLine(state, choice.Line); err != nil {
			return err
		}
		return s.out.writeResult(*asJSON, result, func() { result.print(s.out, mover(state)) })
	}
	return cmd
}

func (r bestReport) print(out io.Writer, side string) {
	score := fmt.Sprintf("%+d for %s", r.Score, side)
	if r.WinsIn > 0 {
		score = fmt.Sprintf("a win for %s at ply %d", side, r.WinsIn)
	} else if r.LosesIn > 0 {
		score = fmt.Sprintf("a loss for %s at ply %d", side, r.LosesIn)
	}
	fmt.Fprintf(out, "%s\nscore  %s\ndepth  %d\nnodes  %d in %.2f s\n", r.Move, score, r.Depth, r.Nodes, r.Seconds)
	fmt.Fprint(out, printable.Wrap(strings.Join(r.Line, " "), "line   ", "       "))
}

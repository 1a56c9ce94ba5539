package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/roka-games/roka/internal/atomicfile"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// trainReport is where some weights are, and how they did against the plain computer.
type trainReport struct {
	File        string     `json:"file"`
	Weights     string     `json:"weights"`
	Model       string     `json:"model"`
	Seconds     float64    `json:"seconds"`
	Games       int        `json:"self_play_games"`
	MatchGames  int        `json:"match_games"`
	MoveSeconds float64    `json:"move_seconds"`
	Score       float64    `json:"score"`
	Interval    [2]float64 `json:"interval"`
	Even        float64    `json:"even"`
	Better      bool       `json:"better"`
	Unchanged   bool       `json:"unchanged"`
}

func newTrain(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "train GAME",
		Short: "Teach the computer a game, by playing itself",
		Long: `Learn to judge the positions of a game from its rules alone, for the player
"trained". Training ends with a match against the plain computer. Unless it
clearly wins that, trained plays as the plain computer does.

Ctrl-C keeps what has been learnt, and a later run goes on from it. Without
--output, the weights go in your data folder, where they are found by the rules.`,
		Example: `  roka train reversi --time 2m
  roka play reversi --players human,trained
  roka train my-game.roka --time 5m -o my-game.weights`,
		Args: operands("GAME"),
	}
	var flags gameFlags
	var seed seedFlag
	options := ai.TrainOptions{Time: time.Minute}
	flags.register(cmd)
	seed.register(cmd, "start from other random weights and games")
	timeFlag(cmd, &options.Time, "train for this long, such as 30s or 5m (default 1m)")
	path := cmd.Flags().StringP("output", "o", "", "keep the weights in this `file`, and go on from those that it holds")
	fresh := cmd.Flags().Bool("fresh", false, "start again, and replace any earlier weights")
	threads := countFlag(cmd, "threads", 0, 1, maxThreads, "train on N threads (default: one for each core)")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, stop := interruptible(cmd.Context())
		defer stop()
		state, err := (&positionFlags{gameFlags: flags}).open(args[0])
		if err != nil {
			return err
		}
		game := state.Game()
		file, err := weightsOutput(s, *path, game)
		if err != nil {
			return err
		}
		if hasContent(file.path) && !*fresh {
			if options.From, err = readWeights(file.path, game); err != nil {
				return fmt.Errorf("%w; choose another file, or replace it with --fresh", err)
			}
		}
		bar := newProgressBar(s, int(options.Time.Milliseconds()), progressbar.OptionSetPredictTime(false))
		options.Threads, options.Seed = *threads, seed.generator().Uint64()
		options.Progress = func(p ai.Progress) {
			bar.Describe(fmt.Sprintf("%-13s %11s games", p.Stage, grouped(uint64(p.Games))))
			_ = bar.Set(int(min(p.Elapsed, options.Time).Milliseconds()))
		}
		weights, report, err := ai.Train(ctx, game, options)
		_ = bar.Clear() // A bar that cannot be drawn harms no result.
		if err != nil {
			return err
		}
		if err := file.write(atomicfile.Bytes(weights.Bytes())); err != nil {
			return err
		}
		result := trainReport{
			File: file.path, Weights: weights.ID(), Model: report.Model, Seconds: report.Time.Seconds(), Games: report.Games,
			MatchGames: report.MatchGames, MoveSeconds: report.MoveTime.Seconds(), Score: report.Score,
			Interval: [2]float64{report.Low, report.High}, Even: report.Even, Better: report.Better, Unchanged: report.Unchanged,
		}
		return s.out.writeResult(*asJSON, result, func() { printTraining(s.out, report, file.path) })
	}
	return cmd
}

// weightsOutput returns the file at a path, or else the game's own in the data folder.
func weightsOutput(s streams, path string, game *interp.Game) (outputFile, error) {
	file := outputFile{path, fileKind{"a file of weights", ai.IsWeights}}
	if path == "" {
		file.path = defaultWeightsPath(game)
		if err := os.MkdirAll(filepath.Dir(file.path), 0o777); err != nil {
			return file, err
		}
	}
	return file, file.check(s)
}

func printTraining(out io.Writer, r ai.Report, path string) {
	if r.Unchanged {
		fmt.Fprint(out, "This run did not improve on the earlier weights, which are kept.\n\n")
	}
	fmt.Fprintf(out, "model    %s\n", r.Model)
	fmt.Fprintf(out, "learnt   from %s games against itself, in %s\n", grouped(uint64(r.Games)), r.Time.Round(time.Second))
	if r.MatchGames > 0 {
		fmt.Fprintf(out, "match    %s against the plain computer, at %.3g ms a move\n", wording.Counted(r.MatchGames, "game"), float64(r.MoveTime)/float64(time.Millisecond))
		fmt.Fprintf(out, "score    %.0f%% (95%% interval %.0f to %.0f), where %.0f%% is even\n", 100*r.Score, 100*r.Low, 100*r.High, 100*r.Even)
	}
	verdict := `It is better than the plain computer. Seat it as the player "trained".`
	if !r.Better {
		verdict = `It has learnt nothing that is clearly better, so the player "trained" will play as the plain computer does. Another run goes on from here.`
	}
	fmt.Fprintf(out, "weights  %s\n\n%s", path, printable.Wrap(verdict, "", ""))
}

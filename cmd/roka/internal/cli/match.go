package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/internal/atomicfile"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/wording"
)

const (
	// saveInterval is the least time between saves of a running match, and so about
	// the work that is lost if it is killed outright.
	saveInterval = 5 * time.Second
	// playPerSave is how many times longer a match plays than it spends on saving.
	playPerSave = 20
	// redrawInterval keeps the progress bar from slowing a match of short games.
	redrawInterval = 100 * time.Millisecond
)

func newMatch(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "match GAME...",
		Short: "Play many games, to see who wins and how",
		Long: `Play many games on every core, and report each side's wins, the draws, the
unfinished games, and how long the games last. Several GAMEs, or the values of
--vary, are compared in one table. Ctrl-C prints the results so far.

--players follows the order in which the ruleset declares the sides. Without it,
every side is ` + defaultMatchPlayer + `.

` + playersHelp + `

` + enginesHelp + `

--swap gives the first of two players a score and an Elo. Besides a ruleset's
settings, --vary takes who-starts, a list of sides, and who-plays, a list of
players. Each has every side, or those that --players calls "varied".

With --seed, no engine and no player limited by time, a match is the same on
any number of threads or machines.`,
		Example: `  roka match fox-and-geese --players random,random --games 1000
  roka match fox-and-geese-17 --vary flock_size=8..17 --plot geese.svg
  roka match tablut brandubh --games 50
  roka match konane --players computer:easy,computer:medium --swap
  roka match reversi --players computer:depth=3,computer:depth=2 --sprt 0,20
  roka match tablut --vary who-plays=random,computer:easy,computer:medium
  roka match hex --set size=5 --random-plies 1 --first-moves --save hex-games
  roka match tablut --games 1000 --seed 7 --shard 2/10 --csv tablut-2.csv`,
		Args: operands("GAME..."),
	}
	var flags matchFlags
	var outputs resultFlags
	flags.register(cmd)
	outputs.register(cmd)
	cmd.RunE = func(cmd *cobra.Command, games []string) error {
		if err := outputs.check(s, games); err != nil {
			return err
		}
		ctx, stop := interruptible(cmd.Context())
		defer stop()
		plan, err := flags.plan(ctx, games)
		if err != nil {
			return err
		}
		warnIfIdentical(s.err, plan.Entries)
		results := plan.NewResults()
		err = playMatch(ctx, s, plan, results, outputs.csv)
		if results.Played() < results.Planned() {
			fmt.Fprintf(s.err, "Stopped after %d of %s.\n", results.Played(), wording.Counted(results.Planned(), "game"))
		}
		if err != nil && results.Played() == 0 {
			return err
		}
		return errors.Join(err, outputs.write(s, results))
	}
	return cmd
}

// warnIfIdentical points out a value that changes nothing, as when another setting
// has replaced the only use of the one that is varied.
func warnIfIdentical(w io.Writer, entries []study.CompiledEntry) {
	playable := func(c study.CompiledEntry) core.Program { return programOf(c.Start.Game()).Undescribed() }
	lineup := func(c study.CompiledEntry) [3]string {
		return [3]string{c.Game, c.Value(study.WhoPlays), c.Value(study.WhoStarts)}
	}
	for _, c := range entries[1:] {
		if first := entries[0]; lineup(c) == lineup(first) && reflect.DeepEqual(playable(first), playable(c)) {
			fmt.Fprintf(w, "Warning: %s and %s have the same rules and start.\n", first.Entry, c.Entry)
			return
		}
	}
}

// playMatch plays a plan, and saves its games from time to time.
func playMatch(ctx context.Context, s streams, plan study.Plan, results *study.Results, csv outputFile) error {
	bar := newProgressBar(s, results.Planned(), progressbar.OptionShowCount())
	defer bar.Clear() //nolint:errcheck // A bar that cannot be drawn harms no result.
	isStream := atomicfile.IsStream(csv.path)
	nextSave := time.Now().Add(saveInterval)
	return plan.Play(ctx, results, func() {
		_ = bar.Add(1)
		if start := time.Now(); start.After(nextSave) && !isStream {
			if err := csv.write(results.WriteCSV); err != nil {
				fmt.Fprintf(s.err, "roka: %v; the match goes on, and will try again\n", err)
			}
			nextSave = time.Now().Add(max(saveInterval, playPerSave*time.Since(start)))
		}
	})
}

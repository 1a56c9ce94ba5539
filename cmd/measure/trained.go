package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/rulesets"
)

// trial is some training, and then a match of the trained player.
type trial struct {
	// game is a name and any flags for its settings.
	game []string
	// training is in CPU time.
	training time.Duration
	// limit is the trained player's, and rival the other player with any flags that it needs.
	limit string
	rival []string
	games int
}

func against(game string, training time.Duration, limit string, rival ...string) trial {
	return trial{[]string{game}, training, limit, rival, 100}
}

var trials = []trial{
	against("reversi", 3*time.Minute, "20ms", "grhino", "--engine", "grhino=gtp:gtp-rhino --mid=6 --end=6 --win=6 --book=0"),
	against("breakthrough", 3*time.Minute, "20ms", "fairy:20ms", "--engine", "fairy=uci:fairy-stockfish", "--engine-option", "fairy:UCI_Variant=breakthrough"),
	against("lines-of-action", 10*time.Minute, "20ms", "computer:20ms"),
	against("tablut", 10*time.Minute, "20ms", "computer:20ms"),
	against("hex", 10*time.Minute, "20ms", "computer:20ms"),
	against("ataxx", 3*time.Minute, "10ms", "computer:10ms"),
	against("chess", 10*time.Minute, "100ms", "stockfish:nodes=5000", "--engine", "stockfish=uci:stockfish"),
	against("go", 3*time.Minute, "20ms", "gnugo", "--engine", "gnugo=gtp:gnugo --mode gtp --level 1 --chinese-rules --capture-all-dead --positional-superko"),
	{[]string{"royal-game-of-ur", "--set", "men=3"}, time.Minute / 2, "nodes=1000", []string{"perfect"}, 2000},
}

func trainedCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trained [GAME...]",
		Short: "Train, and play other engines and the plain computer, on every core",
		Long: `Run "roka train" and then "roka match" for each game that has a rival, or for those named.
The rivals stockfish, fairy-stockfish, gtp-rhino and gnugo must be on the PATH.`,
	}
	brief := cmd.Flags().Duration("brief", 0, "train every shipped game for this much CPU `time` instead, with no match but that of training")
	cmd.RunE = func(_ *cobra.Command, names []string) error {
		chosen := trials
		if *brief > 0 {
			chosen = nil
			for _, name := range rulesets.Names() {
				chosen = append(chosen, trial{game: []string{name}, training: *brief})
			}
		}
		return withBuild(func(dir string) error { return runTrials(dir, chosen, names) })
	}
	return cmd
}

// runTrials runs the trials of some games, or all if none is named, with the roka in a folder.
func runTrials(dir string, trials []trial, names []string) error {
	printHeader("Game", "Training", "Model", "Score in training", "Rival", "Games", "Score", "CPU ms a move: roka, rival")
	for _, t := range trials {
		if len(names) == 0 || slices.Contains(names, t.game[0]) {
			if err := t.run(program(filepath.Join(dir, "roka")), filepath.Join(dir, t.game[0]+".weights")); err != nil {
				return fmt.Errorf("%s: %w", t.game[0], err)
			}
		}
	}
	return nil
}

// program is the path of roka.
type program string

// runFor runs a command of roka, and returns its JSON.
func runFor[T any](roka program, args ...[]string) (result T, _ error) {
	cmd := exec.Command(string(roka), append(slices.Concat(args...), "--seed", "1", "--json")...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return result, err
	}
	return result, json.Unmarshal(out, &result)
}

// score is a share of the points, with its 95% interval.
type score struct {
	Score    float64
	Interval [2]float64
}

func (s score) String() string {
	return fmt.Sprintf("%.0f%% (%.0f to %.0f)", 100*s.Score, 100*s.Interval[0], 100*s.Interval[1])
}

type trainingResult struct {
	score
	Model  string
	Better bool
}

type matchResult struct {
	Games      int
	Comparison score
	Forfeits   []struct{ Detail string }
	Players    []struct {
		Seconds float64 `json:"seconds_per_move"`
	}
}

func (t trial) run(roka program, weights string) error {
	wall := t.training / time.Duration(runtime.GOMAXPROCS(0))
	learnt, err := runFor[trainingResult](roka, []string{"train"}, t.game, []string{"--time", wall.String(), "--output", weights})
	if err != nil {
		return err
	}
	if !learnt.Better {
		learnt.Model = "none"
	}
	if t.rival == nil {
		printRow(t.game[0], t.training, learnt.Model, learnt.score)
		return nil
	}
	flags := []string{"--weights", weights, "--swap", "--random-plies", "4", "--games", fmt.Sprint(t.games), "--players", "trained:" + t.limit + "," + t.rival[0]}
	m, err := runFor[matchResult](roka, []string{"match"}, t.game, flags, t.rival[1:])
	if err != nil {
		return err
	}
	for _, forfeit := range m.Forfeits {
		fmt.Fprintln(os.Stderr, forfeit.Detail)
	}
	printRow(t.game[0], t.training, learnt.Model, learnt.score, t.rival[0], m.Games, m.Comparison, fmt.Sprintf("%.0f, %.0f", 1000*m.Players[0].Seconds, 1000*m.Players[1].Seconds))
	return nil
}

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/internal/wording"
)

const (
	// defaultMatchPlayer is repeatable, and takes a few milliseconds a move.
	defaultMatchPlayer = "computer:nodes=5000"
	// shortSeeds bounds a seed that roka picks, so that it is easy to type again.
	shortSeeds = 1_000_000_000
)

// matchFlags say what a match plays.
type matchFlags struct {
	positionFlags
	seed                              seedFlag
	vary                              varyFlag
	shard                             study.Shard // zero until it is given
	players                           string
	swap                              bool
	games, maxPlies, opening, threads *int
}

func (f *matchFlags) register(cmd *cobra.Command) {
	f.positionFlags.register(cmd)
	f.seed.register(cmd, seedUsage)
	funcFlag(cmd, "vary", "name=values", "try each value of a setting, as a,b,c or 8..17; two may be crossed", f.vary.add)
	funcFlag(cmd, "shard", "I/N", "play share I of N, counting from 1; 'roka report' joins their CSV files", f.setShard)
	cmd.Flags().StringVar(&f.players, "players", "", "who plays the sides `A,B`")
	cmd.Flags().BoolVar(&f.swap, "swap", false, "change sides after each game, to compare the players")
	f.games = countFlag(cmd, "games", 100, 1, study.MaxGames, "play N games of each GAME and value")
	f.maxPlies = countFlag(cmd, "max-plies", playoutPlies, 1, study.MaxPlies, "leave a game unfinished after N plies")
	f.opening = countFlag(cmd, "opening", 3, 0, study.MaxOpening, "vary each computer's first N moves")
	f.threads = countFlag(cmd, "threads", 0, 1, maxThreads, "play N games at once (default: one for each core)")
}

// plan checks the flags, and compiles every game with every value.
func (f *matchFlags) plan(games []string) (study.Plan, error) {
	plan := study.Plan{
		Options: study.Options{Games: *f.games, Seed: f.seed.seed, MaxPlies: *f.maxPlies, Opening: *f.opening, Swap: f.swap},
		Shard:   cmp.Or(f.shard, study.Shard{Index: 1, Count: 1}),
		Threads: cmp.Or(*f.threads, runtime.GOMAXPROCS(0)),
		Version: version(),
	}
	if !f.seed.given && f.shard.Count == 0 { // Shards must agree on a seed.
		plan.Seed = rand.Uint64N(shortSeeds)
	}
	players, err := parsePlayers(f.players)
	if err != nil {
		return plan, err
	}
	if slices.Contains(players, session.Seat{Human: true}) {
		return plan, usagef("--players: a match has no human; use 'roka play'")
	}
	plan.Players = session.SeatNames(players)
	if err := f.checkEntries(games); err != nil {
		return plan, err
	}
	for _, game := range games {
		compiled, err := f.entries(game)
		if err != nil {
			return plan, err
		}
		plan.Entries = append(plan.Entries, compiled...)
	}
	if plan.Players == nil {
		plan.Players = slices.Repeat([]string{defaultMatchPlayer}, len(plan.Entries[0].Sides))
	}
	return plan, checkPlan(plan)
}

// checkEntries refuses a table with a row twice, or with too many.
func (f *matchFlags) checkEntries(games []string) error {
	entries := len(games)
	for _, s := range f.vary {
		if slices.ContainsFunc(f.settings, func(set study.Setting) bool { return strings.EqualFold(set.Name, s.name) }) {
			return usagef("%s is given to both --set and --vary", s.name)
		}
		entries *= len(s.values)
	}
	switch {
	case entries > study.MaxEntries:
		return usagef("the table would have %d rows, and the limit is %d", entries, study.MaxEntries)
	case *f.games > study.MaxGames/entries:
		return usagef("%d games in each of %d rows are too many: the limit is %d in all", *f.games, entries, study.MaxGames)
	}
	for i, game := range games {
		if slices.Contains(games[:i], game) {
			return usagef("%s is named twice", game)
		}
	}
	return nil
}

// entries sets up a game with each combination of values.
func (f *matchFlags) entries(game string) (compiled []study.CompiledEntry, err error) {
	src, err := findGame(game)
	if err != nil {
		return nil, err
	}
	for _, settings := range f.vary.crossed(f.settings) {
		entry, flags := study.Entry{Game: game, Settings: settings}, f.positionFlags
		flags.settings = settings
		start, err := flags.setUp(src)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry, err)
		}
		if start.over() {
			return nil, fmt.Errorf("%s ends before its first move. %s", entry, status(start.state))
		}
		entry.Sides = start.state.Game().Players()
		compiled = append(compiled, study.CompiledEntry{Entry: entry, Start: start.state, Files: start.Rules.Files})
	}
	return compiled, nil
}

func checkPlan(plan study.Plan) error {
	first := plan.Entries[0]
	for _, c := range plan.Entries {
		if len(c.Sides) != len(first.Sides) {
			return usagef("%s has %s and %s has %d, so they cannot share a table", first.Game, wording.Counted(len(first.Sides), "player"), c.Game, len(c.Sides))
		}
	}
	if err := checkSeats(len(plan.Players), first.Game, first.Sides); err != nil {
		return err
	}
	switch {
	case plan.Swap && len(first.Sides) == 1:
		return usagef("--swap needs two sides, but %s has one player", first.Game)
	case plan.Shard.Count > plan.Rounds():
		return usagef("--shard: %s can be split in %d at most", wording.Counted(plan.Games, "game"), plan.Rounds())
	}
	return nil
}

func (f *matchFlags) setShard(text string) error {
	i, n, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(i)
	count, countErr := strconv.Atoi(n)
	if indexErr != nil || countErr != nil || index < 1 || index > count {
		return errors.New("write it as I/N, with I from 1 to N")
	}
	f.shard = study.Shard{Index: index, Count: count}
	return nil
}

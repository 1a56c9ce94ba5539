package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/internal/wording"
)

const (
	// defaultMatchPlayer is repeatable, and takes a few milliseconds a move.
	defaultMatchPlayer = "computer:nodes=5000"
	// shortSeeds bounds a seed that roka picks, so that it is easy to type again.
	shortSeeds = 1_000_000_000
	// sprtGames is the most that a test plays, unless it is told.
	sprtGames = 20_000
	// programPlies are the random plies if a program plays, since roka cannot vary its moves.
	programPlies = 4
)

// matchFlags say what a match plays.
type matchFlags struct {
	positionFlags
	seed                                           seedFlag
	vary                                           varyFlag
	shard                                          study.Shard // zero until it is given
	engines                                        engineFlags
	weights                                        weightsFlag
	sprt                                           study.SPRT
	players, save                                  string
	swap                                           bool
	games, maxPlies, opening, randomPlies, threads *int
	given                                          func(flag string) bool
}

func (f *matchFlags) register(cmd *cobra.Command) {
	f.given = cmd.Flags().Changed
	f.positionFlags.register(cmd)
	f.seed.register(cmd, seedUsage)
	f.engines.register(cmd)
	f.weights.register(cmd)
	funcFlag(cmd, "vary", "name=values", "try each value of a setting, as a,b,c or 8..17; two may be crossed", f.vary.add)
	funcFlag(cmd, "sprt", "ELO0,ELO1", fmt.Sprintf("swap sides, and play until it is clear which Elo is nearer the first player's lead, or %d games", sprtGames), func(text string) (err error) {
		f.sprt, err = study.ParseSPRT(text)
		return err
	})
	cmd.Flags().StringVar(&f.save, "save", "", "save every game in this `FOLDER`")
	funcFlag(cmd, "shard", "I/N", "play share I of N, counting from 1; 'roka report' joins their CSV files", f.setShard)
	cmd.Flags().StringVar(&f.players, "players", "", "who plays the sides `A,B`")
	cmd.Flags().BoolVar(&f.swap, "swap", false, "change sides after each game, to compare the players")
	f.games = countFlag(cmd, "games", 100, 1, study.MaxGames, "play N games of each GAME and value")
	f.maxPlies = countFlag(cmd, "max-plies", playoutPlies, 1, study.MaxPlies, "leave a game unfinished after N plies")
	f.opening = countFlag(cmd, "opening", study.DefaultOpening, 0, study.MaxOpening, "vary each computer's first N moves")
	f.randomPlies = countFlag(cmd, "random-plies", 0, 0, study.MaxOpening,
		fmt.Sprintf("instead begin with N random plies, the same in games that swap sides (with an engine, default %d)", programPlies))
	f.threads = countFlag(cmd, "threads", 0, 1, maxThreads, "play N games at once (default: one for each core)")
}

// options settles the defaults that depend on other flags.
func (f *matchFlags) options(hasProgram bool) study.Options {
	o := study.Options{
		Games: *f.games, Seed: f.seed.seed, MaxPlies: *f.maxPlies, Opening: *f.opening, RandomPlies: *f.randomPlies,
		Swap: f.swap || f.sprt.Given(), SPRT: f.sprt,
	}
	if !f.seed.given && f.shard.Count == 0 { // Shards must agree on a seed.
		o.Seed = rand.Uint64N(shortSeeds)
	}
	if o.SPRT.Given() && !f.given("games") {
		o.Games = sprtGames
	}
	if hasProgram && !f.given("opening") && !f.given("random-plies") {
		o.RandomPlies = programPlies
	}
	if o.RandomPlies > 0 && !f.given("opening") {
		o.Opening = 0
	}
	return o
}

// plan checks the flags, compiles every game with every value, and readies the players.
func (f *matchFlags) plan(ctx context.Context, games []string) (plan study.Plan, err error) {
	roster, err := newRoster(&f.engines)
	if err != nil {
		return plan, err
	}
	if err := f.vary.respell(study.WhoPlays, roster.add); err != nil {
		return plan, err
	}
	varied := f.vary.has(study.WhoPlays)
	players, err := roster.lineup(f.players, varied)
	if err != nil {
		return plan, err
	}
	plan = study.Plan{
		Options: f.options(len(roster.programs) > 0),
		Shard:   cmp.Or(f.shard, study.Shard{Index: 1, Count: 1}),
		Threads: cmp.Or(*f.threads, runtime.GOMAXPROCS(0)),
		Version: version(),
	}
	if err := f.checkEntries(games, plan.Games); err != nil {
		return plan, err
	}
	for _, game := range games {
		compiled, err := f.entries(game)
		if err != nil {
			return plan, err
		}
		plan.Entries = append(plan.Entries, compiled...)
	}
	switch sides := len(plan.Entries[0].Sides); {
	case players != nil:
		plan.Players = players
	case varied:
		plan.Players = slices.Repeat([]string{study.Varied}, sides)
	default:
		plan.Players = slices.Repeat([]string{defaultMatchPlayer}, sides)
	}
	if err := checkPlan(plan); err != nil {
		return plan, err
	}
	if err := giveWeights(&f.weights, plan); err != nil {
		return plan, err
	}
	if err := roster.seat(ctx, &plan); err != nil || f.save == "" {
		return plan, err
	}
	return plan, saveGamesIn(f.save, &plan)
}

// checkEntries refuses a table with a row twice, or with too many.
func (f *matchFlags) checkEntries(games []string, each int) error {
	entries := len(games)
	if (study.Entry{Settings: f.settings}).Value(study.WhoPlays) != "" {
		return usagef("%s is for --vary; name one player with --players", study.WhoPlays)
	}
	for _, s := range f.vary {
		if slices.ContainsFunc(f.settings, func(set study.Setting) bool { return strings.EqualFold(set.Name, s.name) }) {
			return usagef("%s is given to both --set and --vary", s.name)
		}
		entries *= len(s.values)
	}
	switch {
	case entries > study.MaxEntries:
		return usagef("the table would have %d rows, and the limit is %d", entries, study.MaxEntries)
	case each > study.MaxGames/entries:
		return usagef("%d games in each of %d rows are too many: the limit is %d in all", each, entries, study.MaxGames)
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
		entry := study.Entry{Game: game, Settings: settings}
		start, err := f.startOf(src, entry)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entry, err)
		}
		if start.over() {
			return nil, fmt.Errorf("%s ends before its first move. %s", entry, status(start.state))
		}
		entry.Sides = start.state.Game().Players()
		compiled = append(compiled, study.CompiledEntry{Entry: entry, Start: start.state, Record: *start.Record})
	}
	return compiled, nil
}

// startOf sets up an entry, some of whose settings may be the match's and not the ruleset's.
func (f *matchFlags) startOf(src source, entry study.Entry) (gameRecord, error) {
	flags := f.positionFlags
	flags.settings = slices.DeleteFunc(slices.Clone(entry.Settings), func(s study.Setting) bool { return s.Name == study.WhoPlays || s.Name == study.WhoStarts })
	side := entry.Value(study.WhoStarts)
	if side == "" {
		return flags.setUp(src)
	}
	flags.moves = ""
	usual, err := flags.setUp(src)
	if err != nil {
		return usual, err
	}
	sides := usual.state.Game().Players()
	if !slices.ContainsFunc(sides, func(name string) bool { return strings.EqualFold(name, side) }) {
		return usual, usagef("no side is called %q; the sides are %s", side, strings.Join(sides, ", "))
	}
	const turn = "turn: "
	parts := slices.DeleteFunc(strings.Split(usual.state.String(), "; "), func(part string) bool { return strings.HasPrefix(part, turn) })
	flags.position, flags.moves = strings.Join(append(parts, turn+side), "; "), f.moves
	return flags.setUp(src)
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
	case plan.SPRT.Given() && len(first.Sides) != 2:
		return usagef("--sprt compares two players, but %s has %d", first.Game, len(first.Sides))
	case plan.SPRT.Given() && (len(plan.Entries) > 1 || plan.Shard.Count > 1):
		return usagef("--sprt tests one game with one set of values, and cannot be split into shards")
	case plan.SPRT.Given() && plan.Games%2 == 1:
		return usagef("--sprt plays pairs of games, so --games must be even")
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

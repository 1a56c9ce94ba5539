// Package study plays matches of many games, and reports on them as text, JSON,
// CSV and SVG.
//
// A [Plan] says what to play, and fills a [Results] with a row for each game.
// Everything that is reported comes from those rows, and a CSV file holds
// them whole, so the report on some shards' files is that of the whole match.
//
// What is random in a game depends only on the seed and the game's number.
package study

import (
	"cmp"
	"strings"

	"github.com/roka-games/roka/internal/xslices"
)

const (
	// MaxGames bounds the games of a match, over all its entries. Their results
	// are kept in memory, at about 150 bytes each.
	MaxGames = 10_000_000
	// MaxEntries bounds the rows of a table. All are compiled before play.
	MaxEntries = 500
	// MaxPlies bounds the length of a game, whose history is kept in memory.
	MaxPlies = 1_000_000
	// DefaultOpening is the usual [Options.Opening].
	DefaultOpening = 3
)

// These may be set and swept like a ruleset's own settings, whose names have no hyphen.
const (
	// WhoStarts is the side that moves first.
	WhoStarts = "who-starts"
	// WhoPlays is the player that [Varied] stands for.
	WhoPlays = "who-plays"
)

// Varied stands in [Options.Players] for each entry's value of [WhoPlays].
const Varied = "varied"

func isVaried(player string) bool { return player == Varied }

// Options are what all the games of a match share.
type Options struct {
	// Players are in the order of the sides, in the first game.
	Players []string
	// Games is how many each entry gets, in all shards together.
	Games    int
	Seed     uint64
	MaxPlies int
	// Opening is how many of each computer's first moves are varied.
	Opening int
	// RandomPlies is how many moves are first made at random, the same in every game of a round.
	RandomPlies int
	// Swap moves every player on by one side after each game.
	Swap bool
	// SPRT needs Swap, two players, one entry, one shard and an even number of games.
	SPRT SPRT
}

// playerAt returns who plays a side in a game, as an index into Players.
func (o Options) playerAt(side, number int) int {
	if !o.Swap {
		return side
	}
	n := len(o.Players)
	return (side + n - (number-1)%n) % n
}

// Rounds returns how many sets of games there are, in each of which every
// player has each of its sides once. A shard takes whole rounds.
func (o Options) Rounds() int { return o.round(o.Games) + 1 }

func (o Options) round(number int) int {
	if o.Swap {
		return (number - 1) / len(o.Players)
	}
	return number - 1
}

// Setting is a value given to one of a ruleset's settings.
type Setting struct{ Name, Value string }

func (s Setting) String() string { return s.Name + "=" + s.Value }

func joinSettings(settings []Setting, separator string) string {
	return strings.Join(xslices.Map(settings, Setting.String), separator)
}

// Entry is a game with its settings: one row of a table.
type Entry struct {
	Game     string
	Settings []Setting
	Sides    []string
	// WeightsID is that of the weights that a trained player used.
	WeightsID string
}

// Value returns that of a setting, or "".
func (e Entry) Value(name string) (value string) {
	for _, s := range e.Settings {
		if s.Name == name {
			value = s.Value
		}
	}
	return value
}

// Players returns those of a match, with the entry's own in place of [Varied].
func (e Entry) Players(o Options) []string {
	return xslices.Map(o.Players, func(player string) string {
		if isVaried(player) {
			return e.Value(WhoPlays)
		}
		return player
	})
}

func (e Entry) String() string {
	return strings.TrimSpace(e.Game + " " + joinSettings(e.Settings, " "))
}

// ending is the kind of end that a game came to.
type ending uint8

const (
	won ending = iota
	drawn
	// lost is a game that every side lost, such as a failed solitaire.
	lost
	unfinished
)

// gameResult is how one game went.
type gameResult struct {
	// entry counts from zero, and number from one.
	entry, number int
	ending        ending
	// winner is a side, if the game was won.
	winner       int
	reason       string
	plies, rolls int
	// choices adds up the legal moves over the plies that are not rolls.
	choices int64
	opening string
	// firstMove has any rolls before it. It is empty if there was none, or it is not known.
	firstMove string
	// forfeit says what a program did to lose.
	forfeit string
	// thinking has that of each side, or is nil if the game is repeatable.
	thinking []thinking
	// moveHash is a hash of the moves, which tells games apart.
	moveHash uint64
}

func (r gameResult) compare(o gameResult) int { return cmp.Or(r.entry-o.entry, r.number-o.number) }

// Results is the finished games of a match. It is not safe for concurrent use.
type Results struct {
	options Options
	// rules is a hash of the entries' rulesets, settings and start positions,
	// and version is that of the program that played.
	rules, version string
	// entries has no Sides for an entry that was read from no file.
	entries []Entry
	// planned is how many games of each entry there should be.
	planned int
	games   []gameResult
	// byFirstMove is set by [Results.ByFirstMove].
	byFirstMove bool
}

// Played returns how many games have been played.
func (res *Results) Played() int { return len(res.games) }

// Planned returns how many games there are once the match is complete.
func (res *Results) Planned() int {
	if res.decided() {
		return res.Played()
	}
	return res.planned * len(res.entries)
}

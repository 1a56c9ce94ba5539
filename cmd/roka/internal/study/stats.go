package study

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// outcomeCount counts the games that ended one way.
type outcomeCount struct {
	// name is that of a side or a player, for its wins.
	name string
	proportion
	reasons map[string]int
}

func (o *outcomeCount) add(r gameResult) {
	o.count++
	if r.ending != unfinished {
		o.reasons[r.reason]++
	}
}

// commonestReasons lists the reasons, the most frequent first.
func (o outcomeCount) commonestReasons() []string {
	return slices.SortedFunc(maps.Keys(o.reasons), func(a, b string) int {
		return cmp.Or(o.reasons[b]-o.reasons[a], strings.Compare(a, b))
	})
}

// entryStats sums up the games of one entry.
type entryStats struct {
	Entry
	// label tells the entry from the others of its match.
	label           string
	games, distinct int
	// sides and players hold their wins. There are players only if they swapped.
	sides, players            []outcomeCount
	draws, losses, unfinished outcomeCount
	plies, rolls, choices     int64
	// lengths are sorted.
	lengths []int
	// points are the first player's, if the match compares two, and paired says that they are by pairs.
	points tally
	paired bool
	// thinking has that of each player, or is nil if the games are repeatable.
	thinking []thinking
	// forfeits are the games that a program lost by its conduct.
	forfeits []gameResult
	// firstMoves are labelled by their moves, and are there only if they were asked for.
	firstMoves []entryStats
}

// stats sums up each entry that is known.
func (res *Results) stats() []entryStats {
	slices.SortFunc(res.games, gameResult.compare)
	var all []entryStats
	rest := res.games
	for i, entry := range res.entries {
		n, _ := slices.BinarySearchFunc(rest, gameResult{entry: i + 1}, gameResult.compare)
		if entry.Sides != nil {
			e := newEntryStats(res.options, entry, rest[:n])
			if res.options.compares() {
				e.points, e.paired = res.options.tally(rest[:n]), res.options.paired()
			}
			if res.byFirstMove {
				e.firstMoves = splitByFirstMove(res.options, entry, rest[:n])
			}
			all = append(all, e)
		}
		rest = rest[n:]
	}
	for i := range all {
		all[i].label = label(all[i].Entry, all)
	}
	return all
}

func newEntryStats(options Options, entry Entry, results []gameResult) entryStats {
	none := func(name string) outcomeCount {
		return outcomeCount{name, proportion{of: len(results)}, map[string]int{}}
	}
	e := entryStats{Entry: entry, games: len(results), draws: none("draws"), losses: none("losses"), unfinished: none("unfinished")}
	for side, name := range entry.Sides {
		e.sides = append(e.sides, none(name))
		if options.Swap {
			e.players = append(e.players, none(options.playerName(side)))
		}
	}
	hashes := make([]uint64, len(results))
	for i, r := range results {
		e.add(options, r)
		hashes[i] = r.moveHash
	}
	slices.Sort(e.lengths)
	slices.Sort(hashes)
	e.distinct = len(slices.Compact(hashes))
	return e
}

func (e *entryStats) add(options Options, r gameResult) {
	e.plies += int64(r.plies)
	e.rolls += int64(r.rolls)
	e.choices += r.choices
	e.lengths = append(e.lengths, r.plies)
	if r.forfeit != "" {
		e.forfeits = append(e.forfeits, r)
	}
	if e.thinking == nil && r.thinking != nil {
		e.thinking = make([]thinking, len(e.Sides))
	}
	for side, t := range r.thinking {
		sum := &e.thinking[options.playerAt(side, r.number)]
		sum.time, sum.moves = sum.time+t.time, sum.moves+t.moves
	}
	switch r.ending {
	case won:
		e.sides[r.winner].add(r)
		if options.Swap {
			e.players[options.playerAt(r.winner, r.number)].add(r)
		}
	case drawn:
		e.draws.add(r)
	case lost:
		e.losses.add(r)
	case unfinished:
		e.unfinished.add(r)
	}
}

// playerName tells players of one description apart by a letter, if they swap.
func (o Options) playerName(player int) string {
	name := o.Players[player]
	if o.Swap && (slices.Contains(o.Players[:player], name) || slices.Contains(o.Players[player+1:], name)) {
		return name + " " + string(rune('A'+player))
	}
	return name
}

// label is whatever an entry does not share with all the others.
func label(entry Entry, all []entryStats) string {
	if len(all) == 1 {
		return entry.String()
	}
	own := Entry{Settings: slices.DeleteFunc(slices.Clone(entry.Settings), func(s Setting) bool { return sharedBy(all, s) })}
	if !oneGame(all) {
		own.Game = entry.Game
	}
	return own.String()
}

func sharedBy(all []entryStats, s Setting) bool {
	return !slices.ContainsFunc(all, func(e entryStats) bool { return !slices.Contains(e.Settings, s) })
}

func oneGame(all []entryStats) bool {
	return !slices.ContainsFunc(all, func(e entryStats) bool { return e.Game != all[0].Game })
}

// begun leaves out the entries that have no game yet.
func begun(all []entryStats) []entryStats {
	return slices.DeleteFunc(slices.Clone(all), func(e entryStats) bool { return e.games == 0 })
}

// undecided returns the counts of the games that no side won, in a fixed order.
func (e entryStats) undecided() []outcomeCount {
	return []outcomeCount{e.draws, e.losses, e.unfinished}
}

// occurs reports whether any entry has a game in that place of undecided.
func occurs(all []entryStats, kind int) bool {
	return slices.ContainsFunc(all, func(e entryStats) bool { return e.undecided()[kind].count > 0 })
}

func (e entryStats) meanPlies() float64 { return ratio(e.plies, int64(e.games)) }

// branching is the mean number of legal moves, over the plies that are not rolls.
func (e entryStats) branching() float64 { return ratio(e.choices, e.plies-e.rolls) }

// length returns the least length that a percentage of the games keep within.
func (e entryStats) length(percentile int) int {
	if e.games == 0 {
		return 0
	}
	return e.lengths[max(0, (e.games*percentile+99)/100-1)]
}

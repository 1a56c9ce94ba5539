package study

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// outcome counts the games that ended one way.
type outcome struct {
	// name is that of a side or a player, for its wins.
	name string
	share
	reasons map[string]int
}

func (o *outcome) add(r record) {
	o.count++
	if r.ending != unfinished {
		o.reasons[r.reason]++
	}
}

// commonestReasons lists the reasons, the most frequent first.
func (o outcome) commonestReasons() []string {
	return slices.SortedFunc(maps.Keys(o.reasons), func(a, b string) int {
		return cmp.Or(o.reasons[b]-o.reasons[a], strings.Compare(a, b))
	})
}

// tally sums up the games of one entry.
type tally struct {
	Entry
	// label tells the entry from the others of its study.
	label           string
	games, distinct int
	// sides and players hold their wins. There are players only if they swapped.
	sides, players            []outcome
	draws, losses, unfinished outcome
	plies, choices            int64
	// lengths are sorted.
	lengths []int
}

// tallies sums up each entry that is known.
func (s *Study) tallies() []tally {
	slices.SortFunc(s.records, record.compare)
	var all []tally
	rest := s.records
	for i, entry := range s.entries {
		n, _ := slices.BinarySearchFunc(rest, record{entry: i + 1}, record.compare)
		if entry.Sides != nil {
			all = append(all, newTally(s.terms, entry, rest[:n]))
		}
		rest = rest[n:]
	}
	for i := range all {
		all[i].label = label(all[i].Entry, all)
	}
	return all
}

func newTally(terms Terms, entry Entry, records []record) tally {
	none := func(name string) outcome { return outcome{name, share{of: len(records)}, map[string]int{}} }
	t := tally{Entry: entry, games: len(records), draws: none("draws"), losses: none("losses"), unfinished: none("unfinished")}
	for side, name := range entry.Sides {
		t.sides = append(t.sides, none(name))
		if terms.Swap {
			t.players = append(t.players, none(terms.playerName(side)))
		}
	}
	traces := make([]uint64, len(records))
	for i, r := range records {
		t.add(terms, r)
		traces[i] = r.trace
	}
	slices.Sort(t.lengths)
	slices.Sort(traces)
	t.distinct = len(slices.Compact(traces))
	return t
}

func (t *tally) add(terms Terms, r record) {
	t.plies += int64(r.plies)
	t.choices += r.choices
	t.lengths = append(t.lengths, r.plies)
	switch r.ending {
	case won:
		t.sides[r.winner].add(r)
		if terms.Swap {
			t.players[terms.playerAt(r.winner, r.number)].add(r)
		}
	case drawn:
		t.draws.add(r)
	case lost:
		t.losses.add(r)
	case unfinished:
		t.unfinished.add(r)
	}
}

// playerName tells players of one description apart by a letter, if they swap.
func (t Terms) playerName(player int) string {
	name := t.Players[player]
	if t.Swap && (slices.Contains(t.Players[:player], name) || slices.Contains(t.Players[player+1:], name)) {
		return name + " " + string(rune('A'+player))
	}
	return name
}

// label is whatever an entry does not share with all the others.
func label(entry Entry, all []tally) string {
	if len(all) == 1 {
		return entry.String()
	}
	own := Entry{Settings: slices.DeleteFunc(slices.Clone(entry.Settings), func(s Setting) bool { return sharedBy(all, s) })}
	if !oneGame(all) {
		own.Game = entry.Game
	}
	return own.String()
}

func sharedBy(all []tally, s Setting) bool {
	return !slices.ContainsFunc(all, func(t tally) bool { return !slices.Contains(t.Settings, s) })
}

func oneGame(all []tally) bool {
	return !slices.ContainsFunc(all, func(t tally) bool { return t.Game != all[0].Game })
}

// undecided returns the counts of the games that no side won, in a fixed order.
func (t tally) undecided() []outcome { return []outcome{t.draws, t.losses, t.unfinished} }

// occurs reports whether any entry has a game in that place of undecided.
func occurs(all []tally, kind int) bool {
	return slices.ContainsFunc(all, func(t tally) bool { return t.undecided()[kind].count > 0 })
}

func (t tally) meanPlies() float64 { return ratio(t.plies, int64(t.games)) }

// branching is the mean number of legal moves, over all plies.
func (t tally) branching() float64 { return ratio(t.choices, t.plies) }

// length returns the least length that a percentage of the games keep within.
func (t tally) length(percentile int) int {
	if t.games == 0 {
		return 0
	}
	return t.lengths[max(0, (t.games*percentile+99)/100-1)]
}

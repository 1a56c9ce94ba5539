package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/xslices"
)

// contrast is how two sides fare against each other in two entries, which differ only
// in the player that has every side.
type contrast struct {
	entries [2]*entryStats
	sides   [2]int
}

// rules is the game with all its settings but the player.
func (e entryStats) rules() string {
	return Entry{Game: e.Game, Settings: xslices.Filter(e.Settings, func(s Setting) bool { return s.Name != WhoPlays })}.String()
}

// contrasts lists all that a sweep of strength allows.
func contrasts(options Options, all []entryStats) (found []contrast) {
	if xslices.Count(options.Players, isVaried) < len(options.Players) {
		return nil
	}
	rules := xslices.Map(all, entryStats.rules)
	for j, second := range all {
		for i, first := range all[:j] {
			if rules[i] != rules[j] || first.games == 0 || second.games == 0 {
				continue
			}
			for rival := range first.sides {
				for side := range rival {
					found = append(found, contrast{[2]*entryStats{&all[i], &all[j]}, [2]int{side, rival}})
				}
			}
		}
	}
	return found
}

// pValue is that of a two-sided z test, with a continuity correction, of whether the one side
// scores the same against the other in both entries. One game played over and over counts once.
func (c contrast) pValue() float64 {
	var points [2]tally
	spread := 0.0
	for i, e := range c.entries {
		wins, losses := e.sides[c.sides[0]].count, e.sides[c.sides[1]].count
		points[i] = tally{losses, e.games - wins - losses, wins}
		samples := e.games
		if e.distinct == 1 {
			samples = 1
		}
		spread += 1 / float64(samples)
	}
	gap := math.Abs(points[0].score()-points[1].score()) - spread/2
	if gap <= 0 {
		return 1
	}
	return math.Erfc(gap / math.Sqrt(2*points[0].plus(points[1]).variance()*spread))
}

// favourite is the side that wins more than chance accounts for, or -1.
func (e entryStats) favourite() int {
	if e.mayBeEven() {
		return -1
	}
	leader, _ := extremes(e.sides)
	return slices.Index(e.Sides, leader.name)
}

// changesVerdict reports whether the entries favour different sides, or only one favours any.
func (c contrast) changesVerdict() bool { return c.entries[0].favourite() != c.entries[1].favourite() }

// strengthChanges returns the contrasts that chance does not account for, and whether there
// were any to test. With Bonferroni's correction, it finds a false one 1 time in 20 at most.
func strengthChanges(options Options, all []entryStats) (found []contrast, swept bool) {
	tried := contrasts(options, all)
	return xslices.Filter(tried, func(c contrast) bool { return c.pValue() <= significance/float64(len(tried)) }), tried != nil
}

// strengthVerdict tells of the clearest change, and of one that changes the verdict if any does.
func strengthVerdict(found []contrast) string {
	if len(found) == 0 {
		return "These games do not show that fairness changes with the players' strength."
	}
	claim := "The sides' shares change"
	if changed := xslices.Filter(found, contrast.changesVerdict); len(changed) > 0 {
		claim, found = "The verdict on fairness changes", changed
	}
	clearest := slices.MinFunc(found, func(a, b contrast) int { return cmp.Compare(a.pValue(), b.pValue()) })
	one, other := *clearest.entries[0], *clearest.entries[1]
	one.players, other.players = nil, nil // Fairness is a matter of the sides.
	return fmt.Sprintf("%s with the players' strength: with %s, %s; with %s, %s.", claim, one.label, one.standing(), other.label, other.standing())
}

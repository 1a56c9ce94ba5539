package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/xslices"
)

// conclusion is what a report ends with. Some game must have been played.
func (res *Results) conclusion(all []entryStats) string {
	switch o, varied := res.options, xslices.Indices[int](res.options.Players, isVaried); {
	case o.SPRT.Given():
		return verdict(all) + "\n" + o.SPRT.status(all[0].points).sentence(o.playerName(0))
	case o.Swap && len(varied) == 1 && len(all) > 1: // The sides would be even however unlike the players.
		top := slices.MaxFunc(begun(all), func(a, b entryStats) int {
			return cmp.Compare(a.players[varied[0]].value(), b.players[varied[0]].value())
		})
		return fmt.Sprintf("The varied player wins most with %s, where %s.", top.label, top.standing())
	}
	changes, swept := strengthChanges(res.options, all)
	switch {
	case !swept:
		return verdict(all)
	case len(changes) > 0 && len(xslices.Unique(xslices.Map(all, entryStats.rules))) == 1: // There are no rules to choose among.
		return strengthVerdict(changes)
	}
	return verdict(all) + "\n" + strengthVerdict(changes)
}

// verdict says who wins, in one sentence.
func verdict(all []entryStats) string {
	if len(all) == 1 {
		sentence := all[0].standing()
		return strings.ToUpper(sentence[:1]) + sentence[1:] + "."
	}
	played := begun(all)
	if len(played[0].sides) == 1 {
		easiest := best(played)
		if easiest.sides[0].count == 0 {
			return "No game is won in any of them."
		}
		return fmt.Sprintf("The easiest is %s, where %s.", easiest.label, easiest.standing())
	}
	fairest := best(played)
	fairest.players = nil // Fairness is a matter of the sides.
	switch {
	case !slices.ContainsFunc(played, func(e entryStats) bool { first, _ := extremes(e.sides); return first.count > 0 }):
		return "No side wins a game in any of them."
	case !slices.ContainsFunc(played, entryStats.mayBeEven):
		return fmt.Sprintf("None is even; the nearest is %s, where %s.", fairest.label, fairest.standing())
	}
	return fmt.Sprintf("The most even is %s, where %s.", fairest.label, fairest.standing())
}

// best returns the most even entry, or the easiest of a solitaire.
func best(played []entryStats) entryStats {
	if len(played[0].sides) == 1 {
		return slices.MaxFunc(played, func(a, b entryStats) int { return cmp.Compare(a.sides[0].value(), b.sides[0].value()) })
	}
	return slices.MinFunc(played, func(a, b entryStats) int { return cmp.Compare(a.bias(), b.bias()) })
}

// mayBeEven reports whether chance can account for the gap between the strongest side and
// the weakest. Any pair of sides might have been those, so the sign test has Bonferroni's
// correction for the pairs. The entries need none: "None is even" must reject them all,
// which is no likelier than rejecting one that is even.
func (e entryStats) mayBeEven() bool {
	pairs := len(e.sides) * (len(e.sides) - 1) / 2
	return headToHead(extremes(e.sides)).signTest() > significance/float64(pairs)
}

// extremes returns those with the most and the fewest wins.
func extremes(rivals []outcomeCount) (first, last outcomeCount) {
	ranked := ranking(rivals)
	return ranked[0], ranked[len(ranked)-1]
}

func ranking(rivals []outcomeCount) []outcomeCount {
	return slices.SortedStableFunc(slices.Values(rivals), func(a, b outcomeCount) int { return b.count - a.count })
}

// headToHead is the share of one rival, in the games that either of two won.
func headToHead(one, other outcomeCount) proportion {
	return proportion{one.count, one.count + other.count}
}

func clearlyAhead(one, other outcomeCount) bool {
	low, _ := headToHead(one, other).interval()
	return low > 0.5
}

// bias is the most that the strongest side may be winning head to head with the
// weakest. Taking the bound keeps an entry with few wins from passing for fair.
func (e entryStats) bias() float64 {
	_, high := headToHead(extremes(e.sides)).interval()
	return high
}

// standing says who wins: which player if they swapped, and else which side.
func (e entryStats) standing() string {
	rivals, title := ranking(e.sides), "the %s side"
	if e.players != nil {
		rivals, title = ranking(e.players), "the player %s"
	}
	leader := rivals[0]
	ahead := len(rivals) > 1 && clearlyAhead(leader, rivals[1])
	if e.players != nil && e.paired && e.points.samples() > 0 { // The games are not independent.
		low, high := e.points.interval()
		ahead = low > 0.5 || high < 0.5
	}
	text := fmt.Sprintf(title+" wins %s", leader.name, leader.proportion)
	switch {
	case len(rivals) == 1:
	case leader.count == 0:
		text = "nobody wins"
	case leader.count == rivals[1].count:
		text += ", level with " + rivals[1].name
	case ahead:
		text += fmt.Sprintf(", clearly ahead of %s at %s", rivals[1].name, rivals[1].percent())
	default:
		text += fmt.Sprintf(", not clearly ahead of %s at %s", rivals[1].name, rivals[1].percent())
	}
	var rest []string
	if e.draws.count > 0 {
		rest = append(rest, e.draws.percent()+" drawn")
	}
	if e.unfinished.count > 0 {
		rest = append(rest, e.unfinished.percent()+" unfinished")
	}
	if rest != nil {
		text += ", with " + strings.Join(rest, " and ")
	}
	return text
}

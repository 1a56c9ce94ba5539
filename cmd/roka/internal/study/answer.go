package study

import (
	"fmt"
	"strings"

	"github.com/roka-games/roka/internal/xslices"
)

// fairBias is the most that a side may be winning head to head, in a game that is called fair.
const fairBias = 0.7

// Answer is a report for someone who only asks whether a game is fair.
type Answer struct {
	Sentence string `json:"sentence"`
	// Caution says that many games were alike, if they were.
	Caution string `json:"caution"`
	// Plot is SVG, and Shares the same in words.
	Plot   string `json:"plot"`
	Shares string `json:"shares"`
	// Best is the value that the sentence of a sweep names, if it names one.
	Best string `json:"best"`
}

// Answer returns the report, with a plot that is some pixels wide if its labels
// allow. Some game must have been played, and any entries must be the values of one setting.
func (res *Results) Answer(width float64) Answer {
	all := res.stats()
	for i, e := range all {
		all[i].label = strings.NewReplacer("_", " ", "=", " = ").Replace(e.label)
	}
	answer := Answer{Sentence: verdict(all), Caution: strings.TrimSpace(repeats(all)), Plot: sharesPlot(all, width), Shares: sharesInWords(begun(all))}
	if e := best(begun(all)); len(all) > 1 && ranking(e.sides)[0].count > 0 {
		answer.Best = e.Settings[0].Value
	}
	if len(all) == 1 {
		answer.Sentence = all[0].fairness()
	}
	return answer
}

func sharesInWords(all []entryStats) string {
	return strings.Join(xslices.Map(all, func(e entryStats) string {
		return e.label + ": " + strings.Join(xslices.Map(errorBarsOf(e, all), errorBar.caption), ", ") + "."
	}), " ")
}

// fairness is the standing of the sides, with what may be concluded from it.
func (e entryStats) fairness() string {
	first, last := extremes(e.sides)
	if len(e.sides) == 1 {
		return fmt.Sprintf("This game for one is won in %s of the tries.", first.proportion)
	}
	conclusion, standing := "There are too few wins to tell", e.standing()
	switch uneven, near := !e.mayBeEven(), e.bias() <= fairBias; {
	case uneven && near:
		conclusion = "It is not quite fair"
	case uneven:
		conclusion = "It is not fair"
	case clearlyAhead(first, last):
		conclusion = "It may not be fair"
	case near:
		conclusion = "It looks fair"
	}
	if len(e.sides) > 2 && first.count > last.count { // The standing is of the first two alone.
		standing = fmt.Sprintf("the %s side wins %s, and the %s side %s", first.name, first.proportion, last.name, last.proportion)
	}
	return conclusion + ": " + standing + "."
}

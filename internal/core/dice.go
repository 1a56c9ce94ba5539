package core

import (
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/xslices"
)

// Dice are some equal dice that are rolled together. A front end lowers them to counters,
// and to a line with a Weight for each outcome, so a move generator need not know of them.
type Dice struct {
	Name  string
	Count int
	// Faces are the different faces of one die, the highest first.
	Faces []DieFace
	// DoublesTwice has a roll count twice if all its dice are alike.
	DoublesTwice bool
}

// DieFace is a number that a die can show.
type DieFace struct {
	Pips int
	// Sides is how many sides of the die show it.
	Sides int
	// Counter is a PerGame counter: how many dice show it, and have yet to be used.
	Counter CounterID
}

// Showing returns the pips of the dice that have yet to be used, the highest first. There are
// none before a roll.
func (d *Dice) Showing(pos *Position) (pips []int) {
	for _, face := range d.Faces {
		pips = append(pips, slices.Repeat([]int{face.Pips}, pos.Counters[face.Counter][0])...)
	}
	return pips
}

// Total returns the sum of the pips of the dice that have yet to be used.
func (d *Dice) Total() Number { return d.sum(func(face DieFace) int { return face.Pips }) }

// Unused returns how many dice have yet to be used.
func (d *Dice) Unused() Number { return d.sum(func(DieFace) int { return 1 }) }

func (d *Dice) sum(value func(DieFace) int) Number {
	var sum Number = Literal(0)
	for _, face := range d.Faces {
		if n := value(face); n != 0 {
			sum = Add(sum, Scale(CounterValue{Counter: face.Counter}, n))
		}
	}
	return sum
}

// Outcome is a way for some dice to fall, whichever die shows what.
type Outcome struct {
	// Counts says how many dice show each of the Faces.
	Counts []int
	// Weight is the number of ways to roll it.
	Weight int
	// Text is its total if that tells it from all others, and else its pips: "6-5".
	Text string
}

// Outcomes lists the outcomes, the lowest first. It returns nil if there are more than limit.
func (d *Dice) Outcomes(limit int) []Outcome {
	var outcomes []Outcome
	var totals []int
	// Each die in turn takes a face no higher than the one before.
	var roll func(counts, pips []int, weight, total, highest int)
	roll = func(counts, pips []int, weight, total, highest int) {
		if len(pips) == d.Count {
			outcomes, totals = append(outcomes, Outcome{counts, weight, strings.Join(xslices.Map(pips, strconv.Itoa), "-")}), append(totals, total)
			return
		}
		for i := len(d.Faces) - 1; i >= highest && len(outcomes) <= limit; i-- {
			face, more := d.Faces[i], slices.Clone(counts)
			more[i]++
			roll(more, append(slices.Clip(pips), face.Pips), weight*face.Sides*(len(pips)+1)/more[i], total+face.Pips, i)
		}
	}
	roll(make([]int, len(d.Faces)), nil, 1, 0, 0)
	if len(outcomes) > limit {
		return nil
	}
	if len(xslices.Unique(totals)) == len(totals) {
		for i, total := range totals {
			outcomes[i].Text = strconv.Itoa(total)
		}
	}
	return outcomes
}

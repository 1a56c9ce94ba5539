package wording

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Dice are lowered to a counter for each face. This file puts them together again.

// diceOf returns the dice that a counter belongs to, or nil.
func (d *Describer) diceOf(counter core.CounterID) *core.Dice {
	for i, dice := range d.program.Dice {
		if slices.ContainsFunc(dice.Faces, func(face core.DieFace) bool { return face.Counter == counter }) {
			return &d.program.Dice[i]
		}
	}
	return nil
}

// diceUsedBy returns the dice of which an action spends any one, or nil.
func (d *Describer) diceUsedBy(action core.Action) (dice *core.Dice) {
	if choice, ok := action.(core.Choice); ok && len(choice.Options) > 0 {
		for _, step := range core.Flatten(choice.Options[0]) {
			if adjust, ok := step.(core.Adjust); ok && !adjust.Replace && adjust.Source() == choice.Source() {
				dice = d.diceOf(adjust.Counter.Counter)
			}
		}
	}
	return dice
}

// rollName is what the outcome of some dice is called.
func (d *Describer) rollName(dice *core.Dice) string {
	return either(len(d.program.Dice) == 1, "the roll", `the roll of "`+dice.Name+`"`)
}

// diceNumber says a number that is the total of some dice, or how many of them are left.
func (d *Describer) diceNumber(n core.Node) (string, bool) {
	for i := range d.program.Dice {
		if dice := &d.program.Dice[i]; same(n, dice.Total()) {
			return d.rollName(dice), true
		} else if same(n, dice.Unused()) {
			return "the number of dice left of " + d.rollName(dice), true
		}
	}
	return "", false
}

// roll says a line that is one outcome of some dice, in words that are true of all.
func (d *Describer) roll(all steps) []string {
	var conditions []core.Cond
	for _, check := range all.takeWhile(func(a core.Action) bool { return core.Is[core.Check](a) }) {
		conditions = append(conditions, core.Conjuncts(check.(core.Check).Cond)...)
	}
	dice := d.diceOf(all[0].(core.Adjust).Counter.Counter)
	conditions = slices.DeleteFunc(conditions, func(c core.Cond) bool {
		return same(c, core.Compare{A: dice.Unused(), B: core.Literal(0), Relation: core.Equal})
	})
	words := phrase("a turn starts with", `a roll of "`+dice.Name+`":`, diceInWords(dice))
	if len(conditions) > 0 {
		words = "if " + series(xslices.Map(conditions, d.Cond), "and") + ", " + words
	}
	if tail := all[slices.IndexFunc(all, func(a core.Action) bool { return core.Is[core.Label](a) })+1:]; len(tail) > 0 {
		return append([]string{words}, d.clauses(core.Sequence{Steps: tail})...)
	}
	return []string{words}
}

// diceInWords says what some dice are like: "2 dice, each with the faces 1 to 6".
func diceInWords(dice *core.Dice) string {
	var sides []int
	for _, face := range slices.Backward(dice.Faces) {
		sides = append(sides, slices.Repeat([]int{face.Pips}, face.Sides)...)
	}
	faces := series(xslices.Map(sides, strconv.Itoa), "and")
	if first, last := sides[0], sides[len(sides)-1]; len(sides) > 2 && len(sides) == len(dice.Faces) && last-first+1 == len(sides) {
		faces = fmt.Sprint(first, " to ", last)
	}
	return either(dice.Count == 1, "a die", fmt.Sprint(dice.Count, " dice, each")) + " with the faces " + faces +
		either(dice.DoublesTwice, "; if they are alike, each counts twice", "")
}

package wording

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// A line keeps the sets that it names with `as` in slots, and the numbers in Internal
// counters. Both go by the author's names.

// Enter has the words that follow be about a line, and so use the names that it gives.
func (d *Describer) Enter(line *core.Line) {
	d.slotNames, d.numberNames = map[core.SlotID]string{}, map[core.CounterID]string{}
	core.Each(line.Action, func(a core.Remember) { d.slotNames[a.Slot] = givenName(a) })
	core.Each(line.Action, func(a core.Adjust) {
		if id := a.Counter.Counter; d.setsInternal(a) && d.diceOf(id) == nil && d.numberNames[id] == "" {
			d.numberNames[id] = givenName(a)
		}
	})
}

// givenName returns, in quotes, the name after an action's `as`. It is empty if there is none.
func givenName(action core.Action) string {
	if source := action.Source(); source != nil {
		words := strings.Fields(source.Text)
		if i := slices.Index(words, "as"); i >= 0 && i+1 < len(words) {
			return `"` + words[i+1] + `"`
		}
	}
	return ""
}

// known returns a name from [Describer.Enter], or a placeholder if it found none.
func (d *Describer) known(name, standIn string) string {
	if name == "" {
		return d.placeholder(standIn)
	}
	return name
}

func (d *Describer) setsInternal(action core.Action) bool {
	adjust, ok := action.(core.Adjust)
	return ok && d.program.Counters[adjust.Counter.Counter].Display == core.Internal
}

// withoutEndings drops the steps with which a line ends if it keeps numbers: those that
// label it with the die it used, and those that forget.
func (d *Describer) withoutEndings(all steps) steps {
	for len(all) > 1 {
		last := all[len(all)-1]
		ending, _ := last.(core.If)
		if !d.setsInternal(last) && !core.Any(ending.Then, func(n core.Node) bool {
			label, ok := n.(core.Label)
			return ok && label.Number != nil && label.Source() == ending.Source()
		}) {
			break
		}
		all = all[:len(all)-1]
	}
	return all
}

// naming takes the steps of a `use`, a `choose` of a number or a `remember`, and says them.
func (d *Describer) naming(s *steps) (string, bool) {
	first := (*s)[0]
	dice, name := d.diceUsedBy(first), givenName(first)
	if remember, ok := first.(core.Remember); ok && name != "" {
		*s = (*s)[1:]
		return "let " + name + " be " + d.noun(remember.Cells).every(), true
	}
	if numbers := numbersOffered(first); numbers != nil {
		*s = (*s)[1:]
		return d.chooseNumber(name, numbers[0], numbers[len(numbers)-1]), true
	}
	if dice == nil && !d.setsInternal(first) {
		return "", false
	}
	own := s.takeWhile(func(a core.Action) bool { return a.Source() == first.Source() })
	if dice != nil {
		return "the player uses one die of " + d.rollName(dice) + ", and " + name + " is what it shows", true
	}
	value := first.(core.Adjust).Amount
	own = own[1:]
	if bounds := own.checks(); bounds != nil {
		most, _ := bounds[0].(core.Compare)
		return d.chooseNumber(name, value, most.B), true
	}
	return "let " + d.known(name, "a number") + " be " + d.Number(value), true
}

func (d *Describer) chooseNumber(name string, least, most core.Number) string {
	return phrase("the player chooses a number", name, "from", d.Number(least), "to", d.Number(most))
}

// numbersOffered returns the numbers of a `choose` that has an option for each, or nil.
func numbersOffered(action core.Action) (numbers []core.Number) {
	choice, _ := action.(core.Choice)
	for _, option := range choice.Options {
		core.Each(option, func(label core.Label) {
			if label.Number != nil && label.Source() == choice.Source() {
				numbers = append(numbers, label.Number)
			}
		})
	}
	return numbers
}

package reason

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

// This file explains what a move chooses besides cells: labels, numbers and dice.

var typedNumber = regexp.MustCompile(`=(-?\d+)`)

// typedNumbers returns the numbers that the typed move chooses.
func (e *explainer) typedNumbers() []string {
	return xslices.Map(typedNumber.FindAllStringSubmatch(e.pattern.Text, -1), func(match []string) string { return match[1] })
}

func numberSteps(move *walker.Move) []walker.Step {
	return xslices.Filter(move.Steps(), func(step walker.Step) bool { return step.Of != "" })
}

// hasLabels reports whether a move has the labels that were typed. The kind of a piece that it
// places counts as one.
func (e *explainer) hasLabels(move *walker.Move) bool {
	label, typed := e.pattern.Label, e.typedNumbers()
	if chosen := numberSteps(move); len(typed) > 0 && len(typed) == len(chosen) {
		return slices.EqualFunc(typed, chosen, func(n string, step walker.Step) bool { return n == step.Label })
	}
	return label == "" || notation.Labelled(e.Program, move, label) || slices.ContainsFunc(move.Steps(), func(step walker.Step) bool {
		return step.Kind == walker.Placed && plaintext.Fold(e.Program.Pieces[step.Piece].Name) == plaintext.Fold(label)
	})
}

// wrongLabel explains a move that has the cells of some legal ones, and other labels.
func (e *explainer) wrongLabel(legal []string, like *walker.Move) Answer {
	if answer, ok := e.withLabels(); ok {
		if answer.Instead == nil {
			answer = answer.offering("; it can be ", legal)
		}
		return answer
	}
	chosen := numberSteps(like)
	for i, n := range e.typedNumbers() {
		if i < len(chosen) && n != chosen[i].Label {
			return e.wrongNumber(chosen[i], n).offering("; write ", legal)
		}
	}
	return e.cited(Misspelt, "the move cannot end with "+notation.Quote(e.pattern.Label)).offering("; write ", legal)
}

// namedDrop explains a drop by the lines of the kind that it names.
func (e *explainer) namedDrop() (Answer, bool) {
	if e.pattern.Signs[0] != "@" || e.pattern.Label == "" {
		return Answer{}, false
	}
	return e.withLabels()
}

// withLabels explains a move by the attempts that have its labels as well as its cells.
func (e *explainer) withLabels() (Answer, bool) {
	strict := *e
	strict.needsLabels = true
	return strict.nearestRefusal()
}

// wrongNumber says that a step cannot choose a number, or use a die that shows it.
func (e *explainer) wrongNumber(step walker.Step, n string) Answer {
	i := slices.IndexFunc(e.Program.Dice, func(dice core.Dice) bool { return dice.Name == step.Of })
	pips, _ := strconv.Atoi(n)
	if i >= 0 && !slices.Contains(e.Program.Dice[i].Showing(e.Position), pips) {
		return e.cited(Distance, "no die shows "+n, step.Source).because(e.roll())
	}
	return e.cited(Condition, fmt.Sprintf("%s cannot be %s there", excerpt(step.Of), n), step.Source)
}

// roll says what the dice that have yet to be used show: each, if they are used one by one, and
// else their total. It is empty if there are none.
func (e *explainer) roll() string {
	var rolls []string
	for _, dice := range e.Program.Dice {
		pips := dice.Showing(e.Position)
		if pips != nil && !e.anyLineHas(func(n core.Node) bool { label, ok := n.(core.Label); return ok && label.Name == dice.Name }) {
			total := 0
			for _, n := range pips {
				total += n
			}
			pips = []int{total}
		}
		if pips != nil {
			rolls = append(rolls, notation.List(xslices.Map(pips, strconv.Itoa), "and"))
		}
	}
	if rolls == nil {
		return ""
	}
	return "the roll is " + notation.List(rolls, "and")
}

// cellless explains a move that names no cell, if a player's own lines could give it.
func (e *explainer) cellless(text string) (Answer, bool) {
	if len(e.Program.OwnLines) == 0 {
		return Answer{}, false
	}
	e.pattern = notation.Pattern{Text: text}
	return e.nearestRefusal()
}

// fit compares a move with the typed one.
func (e *explainer) fit(move *walker.Move) notation.Fit {
	switch {
	case e.needsLabels && !e.hasLabels(move):
	case e.pattern.Cells != nil && !touchesAll(move, e.pattern.Cells): // This spares spelling it.
	case e.pattern.Cells != nil:
		return e.pattern.Fit(e.Program, move)
	case plaintext.Fold(notation.Spell(e.Program, []walker.Move{*move}).Texts[0]) == plaintext.Fold(e.pattern.Text):
		return notation.Whole
	}
	return notation.Unlike
}

func touchesAll(move *walker.Move, cells []core.Cell) bool {
	touched := core.SetOf(move.Origin, move.Subject, move.Route.From, move.Route.To)
	for _, step := range move.Steps() {
		touched = touched.Or(core.SetOf(step.From, step.To))
	}
	return core.SetOf(cells...).Except(touched).Empty()
}

package tui

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// maxChoiceRows is the most rows that buttons take before pieces go without their names.
const maxChoiceRows = 2

func (b *boardPage) choose(choice session.Choice) { b.showError(b.Choose(choice)) }

// choiceKeys returns what is typed for each choice. A number stands for itself, and
// the others take the lowest numbers that are left.
func choiceKeys(choices []session.Choice) []string {
	labels := xslices.Map(choices, func(choice session.Choice) string { return choice.Label })
	keys, n := slices.Clone(labels), 0
	for i, label := range labels {
		for _, err := strconv.Atoi(label); err != nil && slices.Contains(labels, keys[i]); {
			n++
			keys[i] = strconv.Itoa(n)
		}
	}
	return keys
}

// choiceByKey returns the choice that a key takes at once, since it begins no other's number.
func (b *boardPage) choiceByKey(key string) (session.Choice, bool) {
	choices := b.Choices()
	keys := choiceKeys(choices)
	i := slices.Index(keys, key)
	if i < 0 || slices.ContainsFunc(keys, func(other string) bool { return other != key && strings.HasPrefix(other, key) }) {
		return session.Choice{}, false
	}
	return choices[i], true
}

// choiceByText returns the choice that has a number or a label.
func (b *boardPage) choiceByText(typed string) (session.Choice, bool) {
	choices := b.Choices()
	for i, key := range choiceKeys(choices) {
		if typed == key || strings.EqualFold(typed, choices[i].Label) {
			return choices[i], true
		}
	}
	return session.Choice{}, false
}

func (b *boardPage) choiceButtons() (buttons []textLine) {
	choices, legend := b.Choices(), sync.OnceValue(b.Legend)
	for _, brief := range []bool{false, true} {
		buttons = nil
		for i, key := range choiceKeys(choices) {
			label := choices[i].Label
			if brief && choices[i].Piece != core.NoPiece {
				_, piece := session.FindPiece(legend(), choices[i].Piece)
				label = piece.Symbol
			}
			if label != key {
				label = key + " " + label
			}
			buttons = append(buttons, textLine{text(inverted, " ", label, " ")}.onClick(func() { b.choose(choices[i]) }))
		}
		if len(flow(buttons, 2, b.app.width)) <= maxChoiceRows {
			break
		}
	}
	return buttons
}

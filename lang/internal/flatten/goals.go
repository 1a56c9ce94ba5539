package flatten

import (
	"slices"

	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// A list gives some statements of a player, in the order that they are tested.
// In one file a player's own come before the shared ones, so only those at the
// end of every player's list can be stated once for all.
type goalList func(*variant.Player) []syntax.Span

func spansOf[T syntax.Statement](statements []T) []syntax.Span {
	spans := make([]syntax.Span, len(statements))
	for i, s := range statements {
		spans[i] = s.Where()
	}
	return spans
}

// goalLists are tested apart from one another.
func goalLists() []goalList {
	return []goalList{
		func(p *variant.Player) []syntax.Span { return spansOf(p.Passes) },
		func(p *variant.Player) []syntax.Span { return spansOf(p.Goals) },
		func(p *variant.Player) []syntax.Span { return spansOf(p.Blockade.Goals) },
		func(p *variant.Player) []syntax.Span { return spansOf(p.Repetition.Goals) },
	}
}

// shared returns the end that all the players' lists have in common.
func (w *writer) shared(of goalList) []syntax.Span {
	common := of(w.seats[0])
	for _, p := range w.seats[1:] {
		theirs := of(p)
		for len(common) > len(theirs) || !slices.Equal(common, theirs[len(theirs)-len(common):]) {
			common = common[1:]
		}
	}
	return common
}

func (w *writer) ownGoals(p *variant.Player) string {
	var own []string
	for _, of := range goalLists() {
		all := of(p)
		for _, span := range all[:len(all)-len(w.shared(of))] {
			own = append(own, w.statement(span))
		}
	}
	if dropsBlockade(p) && !w.allDropBlockade() {
		own = append(own, "without goal "+variant.Blockade)
	}
	return lines(own...)
}

func (w *writer) sharedGoals() string {
	var shared []string
	for _, of := range goalLists() {
		for _, span := range w.shared(of) {
			shared = append(shared, w.statement(span))
		}
	}
	if w.allDropBlockade() {
		shared = append(shared, "without goal "+variant.Blockade)
	}
	if w.seats[0].Repetition.Overridden && !slices.ContainsFunc(w.seats, func(p *variant.Player) bool { return p.Repetition.Goals != nil }) {
		shared = append(shared, "without goal "+variant.Repetition)
	}
	return lines(shared...)
}

func dropsBlockade(p *variant.Player) bool { return p.Blockade.Overridden && p.Blockade.Goals == nil }

func (w *writer) allDropBlockade() bool {
	return !slices.ContainsFunc(w.seats, func(p *variant.Player) bool { return !dropsBlockade(p) })
}

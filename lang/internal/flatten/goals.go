package flatten

import (
	"slices"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

func spansOf[T syntax.Statement](statements []T) []syntax.Span {
	return xslices.Map(statements, T.Where)
}

// goalLists returns a player's lists of statements, which are tested apart from one
// another, each in its order.
func goalLists(p *variant.Player) [][]syntax.Span {
	return [][]syntax.Span{spansOf(p.Passes), spansOf(p.Goals), spansOf(p.Blockade.Goals), spansOf(p.Repetition.Goals)}
}

// shared returns, for each list, the end that all the players have in common. Only that
// can be stated once for all, since in one file a player's own statements come first.
func (w *writer) shared() [][]syntax.Span {
	common := goalLists(w.seats[0])
	for _, p := range w.seats[1:] {
		for i, theirs := range goalLists(p) {
			for len(common[i]) > len(theirs) || !slices.Equal(common[i], theirs[len(theirs)-len(common[i]):]) {
				common[i] = common[i][1:]
			}
		}
	}
	return common
}

func (w *writer) ownGoals(p *variant.Player) string {
	var own []string
	shared := w.shared()
	for i, all := range goalLists(p) {
		for _, span := range all[:len(all)-len(shared[i])] {
			own = append(own, w.statement(span))
		}
	}
	if dropsBlockade(p) && !w.allDropBlockade() {
		own = append(own, "without goal "+variant.Blockade)
	}
	return lines(own...)
}

func (w *writer) sharedGoals() string {
	shared := xslices.Map(slices.Concat(w.shared()...), w.statement)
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

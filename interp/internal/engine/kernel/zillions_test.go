package kernel_test

import (
	"fmt"
	"strings"
)

// zillions makes up a Zillions file, for the nodes and options of the core that only
// its translator writes: loops that scan the board, cascades, creation and recycling.
func (w *writer) zillions() string {
	dir := func() string { return w.pick("n", "s", "e", "w") }
	block := func() string {
		template := w.pick(
			"A (verify not-friend?) add",
			"A (verify not-friend?) (add King)",
			"A (verify empty?) (add Man King)",
			"A (while (and empty? (on-board? A)) A) (verify not-friend?) add",
			"mark (while (on-board? A) A (if enemy? capture)) back B (verify empty?) add",
			"mark A (while (and empty? (on-board? B)) B mark A) back (verify not-friend?) add",
			"A to (while (on-board? B) B) (verify enemy?) capture add",
			"A (while enemy? flip A) (verify empty?) add",
			"A (verify not-empty?) cascade B (verify empty?) add",
			"(create King) A (verify empty?) add",
			"A (verify empty?) (create Man B) add",
			"A (verify enemy?) capture A (verify empty?) add-partial",
			"A (verify not-attacked?) (set-attribute shiny? false) add",
			"(verify shiny?) A (verify not-last-to?) (change-type Man B) add",
		)
		return "(" + strings.NewReplacer("A", dir(), "B", dir()).Replace(template) + ")"
	}
	setup := map[string]string{}
	for _, cell := range strings.Fields("a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3 a4 b4 c4 d4") {
		if w.roll(2) == 0 {
			setup[w.fill(0, "White", "Black")] += fmt.Sprintf(" (%s %s)", w.fill(0, "Man", "Man", "King"), cell)
		}
	}
	return fmt.Sprintf(`(game (players White Black) (turn-order %s)
		(board (grid (start-rectangle 0 0 10 10) (dimensions ("a/b/c/d" (10 0)) ("4/3/2/1" (0 10)))
			(directions (n 0 -1) (s 0 1) (e 1 0) (w -1 0))))
		(piece (name Man) (attribute shiny? true) (moves %s %s %s) (drops (b2 (verify empty?) add)))
		(piece (name King) (moves %s %s))
		(board-setup (White (Man off 1) %s) (Black (Man off 1) %s))
		%s %s)`,
		w.fill(0, "White Black", "White Black", "White repeat Black Black White"),
		block(), block(), block(), block(), block(), setup["White"], setup["Black"],
		w.fill(0, "", `(option "recycle promotions" true)`, `(option "recycle captures" true)`, `(option "maximal captures" 2)`),
		w.fill(0, "", "(loss-condition (White Black) (checkmated King))", "(loss-condition (White Black) (captured King))"))
}

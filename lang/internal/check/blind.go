package check

import (
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// lacks reports that the ruleset has none of something.
func (c *checker) lacks(what string, pos syntax.Pos) *diag.Diagnostic {
	p := &diag.Diagnostic{Pos: pos, Message: "the ruleset has no " + what, Missing: true}
	c.diags.Add(p)
	return p
}

// goBlind stands on a small grid in place of a board that could not be built, so
// that names can still be checked. Nothing is then known of any cell.
func (c *checker) goBlind() {
	board, _ := geometry.Lattice{Width: 2, Height: 2}.Build() // This one is within every limit.
	c.blind = true
	c.standOn(board)
	lost := []string{"clockwise", "anticlockwise", "inward", "outward"}
	if stated := c.Outline.Board.Value; stated != nil {
		for _, d := range partsOf[*syntax.Direction](stated.Parts) {
			lost = append(lost, d.Name.Text)
			if d.Opposite != nil {
				lost = append(lost, d.Opposite.Text)
			}
		}
	}
	c.Gaps.Trust(lost...)
}

// blindfold makes stand-ins of the words whose value is read from the board.
func blindfold(words map[string]word) {
	for _, name := range []string{"board", "dark", "light", "edge", "corners", "centre", "last_rank", "rank", "side", "row", "leaps", "mirror"} {
		w := words[name]
		w.compile = func(u use) value {
			for _, arg := range u.args {
				u.eval(arg, u.scope, anySort)
			}
			return u.standIn(w.result)
		}
		words[name] = w
	}
}

// declares reports whether the ruleset gives a name a meaning for any player.
func (c *checker) declares(name string) bool {
	_, ok := c.shared[name]
	for _, s := range c.seats {
		_, own := s.words[name]
		ok = ok || own
	}
	return ok
}

package check

import (
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// errorMissing reports that the ruleset has none of something.
func (c *checker) errorMissing(what string, pos syntax.Pos) *diag.Diagnostic {
	d := &diag.Diagnostic{Pos: pos, Message: "the ruleset has no " + what, Missing: true}
	c.diags.Add(d)
	return d
}

// useFallbackBoard sets up a small grid in place of a board that could not be built, so
// that names can still be checked. Nothing is then known of any cell.
func (c *checker) useFallbackBoard() {
	board, _ := geometry.Lattice{Width: 2, Height: 2}.Build() // This one is within every limit.
	c.noBoard = true
	c.setBoard(board)
	lost := []string{"clockwise", "anticlockwise", "inward", "outward"}
	if stated := c.Merged.Board.Value; stated != nil {
		for _, d := range partsOf[*syntax.Direction](stated.Parts) {
			lost = append(lost, d.Name.Text)
			if d.Opposite != nil {
				lost = append(lost, d.Opposite.Text)
			}
		}
	}
	c.Recovery.AssumeDeclared(lost...)
}

// stubBoardSymbols makes placeholders of the symbols whose value is read from the board.
func stubBoardSymbols(symbols map[string]symbol) {
	for _, name := range []string{"board", "dark", "light", "edge", "corners", "centre", "last_rank", "rank", "side", "row", "leaps", "mirror"} {
		sym := symbols[name]
		sym.compile = func(u use) value {
			for _, arg := range u.args {
				u.eval(arg, u.scope, anyType)
			}
			return u.placeholder(sym.result)
		}
		symbols[name] = sym
	}
}

// declares reports whether the ruleset gives a name a meaning for any player.
func (c *checker) declares(name string) bool {
	_, ok := c.globals[name]
	for _, s := range c.seats {
		_, own := s.symbols[name]
		ok = ok || own
	}
	return ok
}

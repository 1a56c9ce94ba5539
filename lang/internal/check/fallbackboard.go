package check

import (
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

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

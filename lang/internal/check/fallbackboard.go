package check

import (
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// useFallbackBoard sets up a small grid in place of a board that could not be built, so
// that names can still be checked. Nothing is then known of any cell.
func (c *checker) useFallbackBoard() {
	c.setUnknownBoard()
	lost := []string{"clockwise", "anticlockwise", "inward", "outward", "up", "down"}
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

func (c *checker) setUnknownBoard() {
	board, _ := geometry.Lattice{Width: 2, Height: 2}.Build() // This one is within every limit.
	c.noBoard = true
	c.setBoard(board)
}

// preview returns a second checker, which knows the ruleset's names before the board is
// built. It has some other board or, for nil, an unknown one. It is nil if there is nobody
// or nothing to play with. Errors in the declarations are left for this checker to find.
func (c *checker) preview(board *geometry.Board) *checker {
	early := newChecker(c.Input, new(diag.List))
	if !early.declarePlayers() || !early.declarePieces() {
		return nil
	}
	if board == nil {
		early.setUnknownBoard()
	} else {
		early.setBoard(board)
	}
	early.declareNames()
	early.diags, early.usage = c.diags, c.usage
	return early
}

// stubBoardSymbols makes placeholders of the symbols whose value is read from the board.
func stubBoardSymbols(symbols map[string]symbol) {
	for _, name := range []string{
		"board", "dark", "light", "edge", "corners", "centre", "last_rank", "rank", "side", "row", "leaps", "mirror",
		"edges", "inner_edges", "joints", "sides", "tiles_beside", "layer", "block", "matching_block", "within_block", "across_blocks", "loops",
	} {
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

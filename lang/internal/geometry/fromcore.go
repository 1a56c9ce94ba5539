package geometry

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// FromCore returns a view of a finished board from another language, for finding
// cells and following links. It has no compass. A cell is on the square that its
// name spells, if any, and otherwise on file zero.
func FromCore(board *core.Board) *Board {
	view := *board
	view.Points = slices.Clone(board.Points)
	b := &Board{Board: &view, cells: make(map[Square]core.Cell)}
	for c := range view.Points {
		point := &view.Points[c]
		point.File, point.Rank = 0, 0
		if square, ok := ParseSquare(strings.ToLower(point.Name)); ok && !point.Hidden {
			point.File, point.Rank, b.cells[square] = square.File, square.Rank, core.Cell(c)
		}
	}
	return b
}

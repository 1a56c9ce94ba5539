package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// widths are the sizes of bitboard, in words, that kernels come in.
var widths = []int{1, 2, 4, 6, 16}

// Layout gives each cell a bit, so that as many links as can be are shifts by
// one offset.
type Layout struct {
	// Words is the width of a bitboard.
	Words int
	// Bit is each cell's bit, and Cell each bit's cell or core.NoCell.
	Bit  []int
	Cell []core.Cell
	// Offsets lists, for each direction, the shifts that make up its links.
	Offsets [][]int
	// Branches has, for each direction, the most links that it has from one cell.
	Branches []int
}

// NewLayout picks the narrowest layout of a board, and of those the one with
// the fewest shifts. It tries the cells in their own order; rank after rank,
// with gaps for holes; and the same at half density, which fits a chequered
// board of ten files into one word.
func NewLayout(board *core.Board) *Layout {
	if len(board.Points) == 0 {
		return &Layout{Words: 1, Offsets: make([][]int, len(board.Directions)), Branches: make([]int, len(board.Directions))}
	}
	files := slices.MaxFunc(board.Points, func(a, b core.Point) int { return a.File - b.File }).File
	best := layoutBy(board, 1, func(cell int, _ core.Point) int { return cell })
	for _, form := range []struct{ stride, step int }{{files, 1}, {files | 1, 2}} {
		l := layoutBy(board, form.step, func(_ int, p core.Point) int { return p.Rank*form.stride + p.File })
		if l != nil && (l.Words < best.Words || l.Words == best.Words && l.shifts() < best.shifts()) {
			best = l
		}
	}
	return best
}

// layoutBy gives a bit to every step'th place. It returns nil if the cells do
// not each get a bit of their own.
func layoutBy(board *core.Board, step int, place func(int, core.Point) int) *Layout {
	l := &Layout{}
	for cell, point := range board.Points {
		l.Bit = append(l.Bit, place(cell, point))
	}
	least := slices.Min(l.Bit)
	size := (slices.Max(l.Bit)-least)/step + 1
	width := slices.IndexFunc(widths, func(words int) bool { return size <= words*64 })
	if width < 0 {
		return nil
	}
	l.Words, l.Cell = widths[width], slices.Repeat([]core.Cell{core.NoCell}, size)
	for cell := range l.Bit {
		l.Bit[cell] = (l.Bit[cell] - least) / step
		if l.Cell[l.Bit[cell]] != core.NoCell {
			return nil
		}
		l.Cell[l.Bit[cell]] = core.Cell(cell)
	}
	for _, dir := range board.Directions {
		var offsets []int
		branches := 0
		for from, links := range dir.Links {
			branches = max(branches, len(links))
			for _, to := range links {
				offsets = append(offsets, l.Bit[to]-l.Bit[from])
			}
		}
		slices.Sort(offsets)
		l.Offsets, l.Branches = append(l.Offsets, slices.Compact(offsets)), append(l.Branches, branches)
	}
	return l
}

func (l *Layout) shifts() (n int) {
	for _, offsets := range l.Offsets {
		n += len(offsets)
	}
	return n
}

// Straight reports whether all of a direction's links are one shift. It then
// neither branches nor goes round in a circle.
func (l *Layout) Straight(dir core.Dir) bool {
	return len(l.Offsets[dir]) == 1 && l.Offsets[dir][0] != 0
}

// Monotone reports whether a direction does not branch, and its links all lead to higher bits or
// all to lower ones, as the rows of a hexagon do.
func (l *Layout) Monotone(dir core.Dir) bool {
	offsets := l.Offsets[dir]
	return l.Branches[dir] == 1 && (offsets[0] > 0 || offsets[len(offsets)-1] < 0)
}

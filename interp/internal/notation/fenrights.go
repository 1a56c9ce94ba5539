package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// right is a cell that is marked at the start, with its letter in FEN.
type right struct {
	cell   core.Cell
	letter string
}

// rights lists each side's marked pieces of the start, from the east. The outermost are
// K and Q, in small letters for Black, and any others go by their files.
func (f *fen) rights() (all []right) {
	start, points, east := f.prog.Start, f.prog.Board.Points, len(f.rows()[0])/2
	for i, side := range f.sides {
		cells := slices.DeleteFunc(slices.Collect(start.Marks[f.marker(core.RightsRole)].Cells()), func(cell core.Cell) bool {
			return start.Cells[cell] == core.NoPiece || f.prog.Pieces[start.Cells[cell]].Owner != side.Player
		})
		slices.SortFunc(cells, func(a, b core.Cell) int { return points[b].File - points[a].File })
		for j, cell := range cells {
			letter := strings.TrimRight(points[cell].Name, digits)
			if j == 0 && (len(cells) > 1 || points[cell].File > east) {
				letter = "k"
			} else if j == len(cells)-1 {
				letter = "q"
			}
			if i == 0 {
				letter = strings.ToUpper(letter)
			}
			all = append(all, right{cell, letter})
		}
	}
	return all
}

// usable reports whether a right's piece stands where it started, as do its owner's
// pieces whose moves ask for the right.
func (f *fen) usable(r right) bool {
	start, marked := f.prog.Start.Cells, core.Marked{Marker: core.MarkerID(f.marker(core.RightsRole))}
	asks := func(l core.Line) bool {
		return core.Any(l.Action, func(n core.Node) bool { return core.Is[core.Marked](n) && n == core.Node(marked) })
	}
	for cell, piece := range start {
		if piece == f.pos.Cells[cell] || piece == core.NoPiece || f.prog.Pieces[piece].Owner != f.prog.Pieces[start[r.cell]].Owner {
			continue
		}
		if core.Cell(cell) == r.cell || slices.ContainsFunc(f.prog.Pieces[piece].Lines, asks) {
			return false
		}
	}
	return true
}

func (f *fen) formatRights(marks core.CellSet) string {
	var text strings.Builder
	for _, r := range f.rights() {
		if marks.Has(r.cell) && f.usable(r) {
			text.WriteString(r.letter)
		}
	}
	return text.String()
}

// parseRights reads KQkq, or the files as in HAha. As other programs do, it drops a right
// that the pieces contradict.
func (f *fen) parseRights(marks *core.CellSet, text string) error {
	rights := f.rights()
	for _, char := range text {
		i := slices.IndexFunc(rights, func(r right) bool { return r.letter == string(char) })
		if i < 0 {
			i = slices.IndexFunc(rights, func(r right) bool {
				return f.prog.Board.Points[r.cell].File == fileOf(char) && (r.letter[0] < 'a') == (char < 'a')
			})
		}
		switch {
		case i >= 0 && f.usable(rights[i]):
			marks.Add(rights[i].cell)
		case i < 0 && !strings.ContainsRune("KQkq", char):
			return fmt.Errorf("%s are not rights such as KQkq, or -", Quote(text))
		}
	}
	return nil
}

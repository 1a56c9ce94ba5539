package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// region is what some fixed cells are called, with the preposition that they take.
type region struct{ preposition, name string }

// Within says that something is on one of some cells, or else that it is not.
func (d *Describer) Within(cells core.CellSet, negated bool) string {
	others := d.program.Board.All().Except(cells)
	r, ok := d.namedRegion(cells)
	if !ok {
		r, ok = d.namedRegion(others)
		if ok || 2*others.Count() < cells.Count() {
			cells, negated = others, !negated
		}
	}
	if !ok {
		r = region{"on", series(Spans(d.program.Board, cells), "or")}
	}
	switch {
	case !negated:
		return r.preposition + " " + r.name
	case r.preposition == "in":
		return "outside " + r.name
	}
	return "not on " + r.name
}

func (d *Describer) namedRegion(cells core.CellSet) (region, bool) {
	board := d.program.Board
	switch cells {
	case core.CellSet{}:
		return region{"on", "no cell"}, true
	case board.All():
		return region{"on", "the board"}, true
	}
	if site := d.site(constraint{set: core.Constant{Cells: cells}}); site != "" {
		return region{"on", Indefinite(site)}, true
	}
	for _, zone := range d.program.Zones {
		if zone.Cells == cells && (zone.Owner == core.NoPlayer || zone.Owner == d.player) {
			return region{"in", phrase(either(zone.Owner == d.player && !d.impartial, "the player's", "the"), strings.TrimRight(strings.TrimSuffix(humanize(zone.Name), "zone"), "- "), "zone")}, true
		}
	}
	if name, ok := d.relativeRank(cells); ok {
		return region{"on", name}, true
	}
	name, ok := standardRegion(board, cells)
	return region{"on", name}, ok && cells.Count() > 1
}

// site names the one sort of cell that a constraint allows, on a board with edges. It is empty
// for any other constraint.
func (d *Describer) site(c constraint) string {
	board := d.program.Board
	fixed, ok := c.set.(core.Constant)
	if !ok || !slices.ContainsFunc(board.Points, func(p core.Point) bool { return p.Site != core.Tile }) {
		return ""
	}
	if c.negated {
		fixed.Cells = board.All().Except(fixed.Cells)
	}
	first, last := board.Points[0], board.Points[len(board.Points)-1]
	inner := cellsWhere(board, func(p core.Point) bool { return p.X > first.X && p.X < last.X && p.Y > first.Y && p.Y < last.Y })
	switch fixed.Cells {
	case board.Sites(core.Tile):
		return "tile"
	case board.Sites(core.Edge):
		return "edge"
	case board.Sites(core.Edge).And(inner):
		return "inner edge"
	case board.Sites(core.Joint):
		return "joint"
	}
	return ""
}

// besidesTiles leaves out that cells are tiles, which goes without saying where there is more to say.
func (d *Describer) besidesTiles(constraints []constraint) []constraint {
	if rest := xslices.Filter(constraints, func(c constraint) bool { return d.site(c) != "tile" }); len(rest) > 0 {
		return rest
	}
	return constraints
}

// standardRegion names the cells that anyone would know on a board without being told.
func standardRegion(board *core.Board, cells core.CellSet) (string, bool) {
	if !hasAlgebraicNames(board) {
		return "", false
	}
	file := func(p core.Point) int { return p.File }
	rank := func(p core.Point) int { return p.Rank }
	if files, ok := wholeRows(board, cells, file); ok {
		return either(board.Look == core.Rings, "ring ", "file ") + series(xslices.Map(files, fileName), "or"), true
	}
	if board.Look == core.Rings || board.Look == core.Free {
		return "", false
	}
	if ranks, ok := wholeRows(board, cells, rank); ok {
		return "rank " + series(xslices.Map(ranks, strconv.Itoa), "or"), true
	}
	outerFile, outerRank := outermost(board, file), outermost(board, rank)
	dark := cellsWhere(board, func(p core.Point) bool { return (p.File+p.Rank)%2 == 0 })
	switch cells {
	case outerFile.Or(outerRank):
		return "the edge", true
	case outerFile.And(outerRank):
		return "a corner", true
	case dark:
		return "a dark cell", board.Look == core.Squares
	case board.All().Except(dark):
		return "a light cell", board.Look == core.Squares
	}
	return "", false
}

// maxRows is the most files or ranks that are named one by one.
const maxRows = 4

// wholeRows returns the files or ranks that make up some cells, if a few do.
func wholeRows(board *core.Board, cells core.CellSet, row func(core.Point) int) ([]int, bool) {
	rows := rowsOf(board, cells, row)
	return rows, len(rows) <= maxRows && cells == cellsWhere(board, func(p core.Point) bool { return p.Site == core.Tile && slices.Contains(rows, row(p)) })
}

// rowsOf returns the files or ranks that some cells lie in, in rising order.
func rowsOf(board *core.Board, cells core.CellSet, row func(core.Point) int) []int {
	var rows []int
	for c := range cells.Cells() {
		rows = append(rows, row(board.Points[c]))
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}

// outermost returns the cells of the first and the last file, or rank.
func outermost(board *core.Board, row func(core.Point) int) core.CellSet {
	rows := rowsOf(board, board.All(), row)
	return cellsWhere(board, func(p core.Point) bool { return row(p) == rows[0] || row(p) == rows[len(rows)-1] })
}

func cellsWhere(board *core.Board, keep func(core.Point) bool) (cells core.CellSet) {
	for c, p := range board.Points {
		if keep(p) {
			cells.Add(core.Cell(c))
		}
	}
	return cells
}

func fileName(file int) string { return string(rune('a' + file - 1)) }

// hasAlgebraicNames reports whether every tile is named by its file and rank.
func hasAlgebraicNames(board *core.Board) bool {
	return !slices.ContainsFunc(board.Points, func(p core.Point) bool {
		return p.Site == core.Tile && p.Name != fileName(p.File)+strconv.Itoa(p.Rank)
	})
}

// minSpan is the fewest cells in a row that are given by their ends.
const minSpan = 4

// Spans lists some cells, with "a2 to h2" for those in a row along a rank.
func Spans(board *core.Board, cells core.CellSet) []string {
	var spans []string
	all, inRows := slices.Collect(cells.Cells()), hasAlgebraicNames(board) && board.Look != core.Rings && board.Look != core.Free
	for len(all) > 0 {
		first, n := board.Points[all[0]], 1
		for inRows && n < len(all) && board.Points[all[n]].Site == first.Site && first.Site == core.Tile &&
			board.Points[all[n]].Rank == first.Rank && board.Points[all[n]].File == first.File+n {
			n++
		}
		if n < minSpan {
			spans, all = append(spans, first.Name), all[1:]
		} else {
			spans, all = append(spans, fmt.Sprintf("%s to %s", first.Name, board.Points[all[n-1]].Name)), all[n:]
		}
	}
	return spans
}

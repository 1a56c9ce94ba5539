package reason

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/internal/xslices"
)

// misfit explains the placing of a piece of several cells that would leave the board or
// lie on another. The lines are lowered too far to show that.
func (e *explainer) misfit() (Answer, bool) {
	var kinds []core.PieceID
	var lines []*core.Source
	for _, l := range e.moverLines() {
		core.Each(l.Line.Action, func(put core.Put) { kinds, lines = append(kinds, put.Piece), append(lines, put.Source()) })
	}
	first, named := e.pattern.Cells[0], core.SetOf(e.pattern.Cells...)
	if kinds == nil || slices.ContainsFunc(kinds, func(id core.PieceID) bool { return !e.Program.Pieces[id].Shaped }) {
		return Answer{}, false
	}
	placings := xslices.Filter(xslices.FlatMap(xslices.Unique(kinds), func(id core.PieceID) []core.CellSet { return e.Program.Pieces[id].Placings }),
		func(cells core.CellSet) bool { return cells.First() == first && named.Except(cells).Empty() })
	name := e.words.Piece(kinds[0])
	if slices.ContainsFunc(kinds, func(id core.PieceID) bool { return id != kinds[0] }) {
		name = "piece"
	}
	if e.pattern.Signs[0] != "@" && (len(placings) == 0 || slices.Contains(e.pattern.Signs, "-")) {
		return Answer{}, false
	}
	if len(placings) == 0 {
		return e.cited(Zone, fmt.Sprintf("no %s fits on the board that way from %s", name, e.cell(first)), lines...), true
	}
	var obstacles []core.Cell
	for _, cells := range placings {
		taken := xslices.Filter(slices.Collect(cells.Cells()), func(c core.Cell) bool { return e.Position.Cells[c] != core.NoPiece })
		if len(taken) == 0 {
			return Answer{}, false
		}
		obstacles = append(obstacles, taken[0])
	}
	clash := "overlap"
	if e.Program.Board.Points[obstacles[0]].Site == core.Joint {
		clash = "cross"
	}
	return e.cited(Occupied, fmt.Sprintf("%s there would %s %s", wording.Indefinite(name), clash, e.piece(e.Position, obstacles[0])), lines...), true
}

// wall returns the cell of a piece between the tiles that puts a cell in a set, or core.NoCell.
func (w witness) wall(set core.Beside, cell core.Cell) core.Cell {
	board := w.Program.Board
	near := board.Beside(core.SetOf(cell), core.Reversed{Of: set.Dirs}.Resolve(board, w.snapshot.Heading())...)
	if c := near.And(w.snapshot.Cells(set.Of)).First(); c != core.NoCell && board.Points[c].Site != core.Tile && core.Is[core.Holding](set.Of) {
		return c
	}
	return core.NoCell
}

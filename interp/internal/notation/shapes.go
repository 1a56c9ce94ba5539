package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// shapeMove has any cell that the piece leaves, the cells that it covers, and the rest.
var shapeMove = regexp.MustCompile(`^\s*(?:@|(\w+)[-x])?(\w+(?:\+\w+)+)(.*)$`)

// Covered returns the cells of the piece that stands on a cell.
func Covered(prog *core.Program, pos *core.Position, cell core.Cell) core.CellSet {
	covered := core.SetOf(cell)
	for before := (core.CellSet{}); before != covered; {
		before = covered
		for _, join := range prog.Joins {
			marks := pos.Marks[join.Marker]
			ahead := prog.Board.Beside(covered.And(marks), join.Dir)
			behind := prog.Board.Beside(covered, prog.Board.Directions[join.Dir].Opposite).And(marks)
			covered = covered.Or(ahead).Or(behind)
		}
	}
	return covered
}

// namesShape reports whether some written cells are those of a shape, perhaps without its joints.
func namesShape(board *core.Board, written, shape core.CellSet) bool {
	isNeeded := func(cell core.Cell) bool { return board.Points[cell].Site != core.Joint }
	return written.Except(shape).Empty() && !slices.ContainsFunc(slices.Collect(shape.Except(written).Cells()), isNeeded)
}

// IsShapeMove reports whether a typed move is one for MatchShape.
func IsShapeMove(prog *core.Program, typed string) bool {
	return prog.Joins != nil && shapeMove.MatchString(typed)
}

// MatchShape is Match for a move that lays a shaped piece, and is typed with all the cells
// that it will cover: @a1+a2, or c2-b4+c4+d4+c3,a4-a1.
func (o Options) MatchShape(typed string) []int {
	found, board := shapeMove.FindStringSubmatch(plaintext.Fold(typed)), o.Program.Board
	if found == nil {
		return nil
	}
	written, err := (&codec{prog: o.Program}).parseCellList(strings.ReplaceAll(found[2], "+", " "))
	from := findCell(board, found[1])
	if err != nil || found[1] != "" && from == core.NoCell {
		return nil
	}
	// What is left of each move is compared after this stand-in for the placing.
	const placing = "a1"
	var fitting []int
	var rests []string
	for i, parts := range o.parts {
		move := &o.Moves[i]
		at := slices.IndexFunc(parts, func(p part) bool {
			return (p.act == view.Land || p.act == view.Drop) && written.Has(p.cell) && namesShape(board, written, Covered(o.Program, move.After, p.cell))
		})
		if at < 0 || from != core.NoCell && (move.Route.From == core.NoCell || !Covered(o.Program, move.Before, move.Route.From).Has(from)) {
			continue
		}
		rest := placing
		for _, p := range parts[at+1:] {
			if !p.isCell() || !Covered(o.Program, move.After, parts[at].cell).Has(p.cell) {
				rest += p.text(board)
			}
		}
		fitting, rests = append(fitting, i), append(rests, rest)
	}
	return xslices.Map(Match(placing+found[3], rests), func(n int) int { return fitting[n] })
}

// formatShapes writes each piece of a shaped kind: "a1+a2 c1+d1".
func (c *codec) formatShapes(id core.PieceID) string {
	var texts []string
	for cell, piece := range c.pos.Cells {
		if piece != id {
			continue
		}
		if cells := Covered(c.prog, c.pos, core.Cell(cell)); cells.First() == core.Cell(cell) {
			texts = append(texts, c.formatShape(cells))
		}
	}
	return strings.Join(texts, " ")
}

func (c *codec) formatShape(cells core.CellSet) string {
	var names []string
	for cell := range cells.Cells() {
		names = append(names, c.prog.Board.Points[cell].Name)
	}
	return strings.Join(names, "+")
}

// placeShape reads the cells of a shaped piece, in any order. Joints may be left out.
func (c *codec) placeShape(id core.PieceID, word string) error {
	written, err := c.parseCellList(strings.ReplaceAll(word, "+", " "))
	if err != nil {
		return err
	}
	piece, board := &c.prog.Pieces[id], c.prog.Board
	i := slices.Index(piece.Placings, written)
	if i < 0 {
		i = slices.IndexFunc(piece.Placings, func(cells core.CellSet) bool { return namesShape(board, written, cells) })
	}
	if i < 0 {
		// The hint is the placing that has most of the written cells.
		nearest := slices.MaxFunc(piece.Placings, func(a, b core.CellSet) int { return a.And(written).Count() - b.And(written).Count() })
		return fmt.Errorf("%s is not the shape of a %s, which covers cells such as %s", Quote(word), piece.Name, c.formatShape(nearest))
	}
	cells := piece.Placings[i]
	for _, join := range c.prog.Joins {
		joined := board.Beside(cells, board.Directions[join.Dir].Opposite).And(cells)
		c.pos.Marks[join.Marker] = c.pos.Marks[join.Marker].Or(joined)
	}
	return c.fill(cells, []core.PieceID{id})
}

package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Format writes a position so that Parse reads it back whole. Empty sections are
// left out, but for the players' in a game with pieces.
func Format(prog *core.Program, pos *core.Position) string {
	var texts []string
	for _, s := range (&codec{prog: prog, pos: pos}).sections() {
		if value := s.format(); value != "" || s.field == core.CellsField && len(prog.Pieces) > 0 {
			texts = append(texts, s.name+": "+value)
		}
	}
	return strings.Join(texts, "; ")
}

func (c *codec) formatLast() string {
	if c.pos.Last == c.prog.Before(c.pos.Turn, c.pos.Out) {
		return ""
	}
	return c.prog.Players[c.pos.Last].Name
}

func (c *codec) formatOut() string {
	var out []string
	for id, player := range c.prog.Players {
		if c.pos.Out.Has(core.PlayerID(id)) {
			out = append(out, player.Name)
		}
	}
	return strings.Join(out, " ")
}

func (c *codec) formatPieces(player core.PlayerID) string {
	var standing, held []string
	ids := c.prog.PiecesOf(player)
	for _, id := range ids {
		kind := ""
		if len(ids) > 1 {
			kind = c.prog.Pieces[id].Name + " "
		}
		cells := c.formatCells(func(cell core.Cell) bool { return c.pos.Cells[cell] == id && len(c.pos.Stack(cell)) == 1 })
		if c.prog.Pieces[id].Shaped {
			cells = c.formatShapes(id)
		}
		if cells != "" {
			standing = append(standing, kind+cells)
		}
		if n := c.pos.Hands[id]; n > 0 && n != core.Unlimited {
			held = append(held, fmt.Sprintf("%d %sin hand", n, kind))
		}
	}
	return strings.Join(append(standing, held...), ", ")
}

// formatCells names the cells that pass a test, by file and then by rank.
func (c *codec) formatCells(keep func(core.Cell) bool) string {
	var points []core.Point
	for cell, point := range c.prog.Board.Points {
		if keep(core.Cell(cell)) {
			points = append(points, point)
		}
	}
	slices.SortStableFunc(points, func(a, b core.Point) int { return cmp.Or(a.File-b.File, a.Rank-b.Rank) })
	return strings.Join(xslices.Map(points, func(point core.Point) string { return point.Name }), " ")
}

func (c *codec) formatCounter(scope core.Scope, values []int) string {
	var items []string
	for i, n := range values {
		switch {
		case n == 0:
		case scope == core.PerPlayer:
			items = append(items, fmt.Sprintf("%s %d", c.prog.Players[i].Name, n))
		case scope == core.PerCell:
			items = append(items, fmt.Sprintf("%s %d", c.prog.Board.Points[i].Name, n))
		default:
			items = append(items, strconv.Itoa(n))
		}
	}
	return strings.Join(items, ", ")
}

package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/xslices"
)

// longerCell is the name of a cell on a layer, or of an edge or a joint.
var longerCell = regexp.MustCompile(`\pL\d+(?:_\d+|[nsew]{1,2}\b)`)

// findCell returns the cell with a name, in its own letter case if possible, or core.NoCell.
func findCell(board *core.Board, name string) core.Cell {
	found := core.NoCell
	for cell, point := range board.Points {
		if point.Name == name {
			return core.Cell(cell)
		}
		if strings.EqualFold(point.Name, name) {
			found = core.Cell(cell)
		}
	}
	return found
}

// checkLongerCells keeps an edge that is off the board from being read as a tile and a label.
func checkLongerCells(board *core.Board, text string) error {
	if !slices.ContainsFunc(board.Points, hasLongerName) {
		return nil
	}
	for _, name := range longerCell.FindAllString(plaintext.Fold(text), -1) {
		if findCell(board, name) == core.NoCell {
			return noSuchCell(board, Clip(name, maxQuoted))
		}
	}
	return nil
}

// WithEdgeNames returns a text in which any side or corner of a tile has the name of the cell
// that lies there: e3n for e4s.
func WithEdgeNames(board *core.Board, text string) string {
	if !slices.ContainsFunc(board.Points, func(p core.Point) bool { return p.Site == core.Edge }) {
		return text
	}
	return longerCell.ReplaceAllStringFunc(text, func(name string) string {
		tileName := strings.TrimRight(name, "nsew")
		tile, sides := findCell(board, tileName), name[len(tileName):]
		if tile == core.NoCell {
			return name
		}
		half := func(ahead, behind string) float64 {
			return float64(strings.Count(sides, ahead)-strings.Count(sides, behind)) / 2
		}
		x, y := board.Points[tile].X+half("e", "w"), board.Points[tile].Y+half("n", "s")
		if i := slices.IndexFunc(board.Points, func(p core.Point) bool { return p.Site != core.Tile && p.X == x && p.Y == y }); i >= 0 {
			return board.Points[i].Name
		}
		return name
	})
}

func hasLongerName(p core.Point) bool { return p.Site == core.Edge || p.Layer > 0 }

// noSuchCell says how the cells run, on a board whose picture does not name them all.
func noSuchCell(board *core.Board, name string) error {
	hint := ""
	if points := xslices.Filter(board.Points, hasLongerName); len(points) > 0 {
		what := map[core.Site]string{core.Tile: "cells", core.Edge: "edges"}[points[0].Site]
		hint = fmt.Sprintf("; its %s run from %s to %s", what, points[0].Name, points[len(points)-1].Name)
	}
	return fmt.Errorf("there is no cell %s on this board%s", name, hint)
}

// Size returns how many files and ranks a board has.
func Size(board *core.Board) (files, ranks int) {
	for _, point := range board.Points {
		if !point.Hidden {
			files, ranks = max(files, point.File), max(ranks, point.Rank)
		}
	}
	return files, ranks
}

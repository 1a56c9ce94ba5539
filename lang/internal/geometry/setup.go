package geometry

import (
	"slices"
	"strings"
	"unicode"

	"github.com/roka-games/roka/internal/core"
)

// ParseSetup reads a drawing of pieces on the board: a row for each rank, with a
// character for each of its cells, or else for each file. Blanks and lines
// count for nothing.
func (b *Board) ParseSetup(text string, isSymbol func(string) bool) ([]DrawnPiece, []DrawingError) {
	c := newCanvas(text, isSymbol)
	rows, ranks := c.symbolRows(b), b.Ranks()
	if len(rows) != len(ranks) && len(rows) == max(b.Bounds().B.Rank, b.height) {
		rows = c.dropMissingRanks(rows, b)
	}
	if len(rows) != len(ranks) {
		c.errorf(CharPos{}, "draw one row for each rank", "the setup has %d rows, but the board has %d ranks", len(rows), len(ranks))
		return nil, c.errs
	}
	var pieces []DrawnPiece
	for i, row := range rows {
		cells := b.cellsOfRow(ranks[i], len(row))
		if odd := slices.IndexFunc(row, func(pos CharPos) bool { return lookAlikes[c.at(pos)] != "" && !isSymbol(string(c.at(pos))) }); cells == nil && odd >= 0 {
			c.unknownSymbol(row[odd])
			continue
		}
		if cells == nil {
			c.errorf(row[min(len(row)-1, len(ranks[i]))], "write one character for each cell, with `.` for an empty one",
				"this row has %d cells, but rank %d of the board has %d", len(row), b.Points[ranks[i][0]].Rank, len(ranks[i]))
			continue
		}
		for j, pos := range row {
			switch r := c.at(pos); {
			case r == '.':
			case !isSymbol(string(r)):
				c.unknownSymbol(pos)
			case cells[j] == core.NoCell:
				c.errorf(pos, "move it to a cell, and write `.` here", "`%c` stands on %s, which is not on the board", r, Square{File: j + 1, Rank: b.Points[ranks[i][0]].Rank})
			default:
				pieces = append(pieces, DrawnPiece{pos, string(r), cells[j]})
			}
		}
	}
	return pieces, c.errs[:min(len(c.errs), maxErrors)]
}

// dropMissingRanks leaves out the rows of ranks that have no cells.
func (c *canvas) dropMissingRanks(rows [][]CharPos, b *Board) (kept [][]CharPos) {
	for i, row := range rows {
		rank := len(rows) - i
		if !b.Within(Rectangle{Square{File: 1, Rank: rank}, Square{File: MaxFiles, Rank: rank}}).Empty() {
			kept = append(kept, row)
		} else if j := slices.IndexFunc(row, func(pos CharPos) bool { return c.at(pos) != '.' }); j >= 0 {
			c.errorf(row[j], "move it to a cell, and write `.` here", "`%c` stands on rank %d, which has no cells", c.at(row[j]), rank)
		}
	}
	return kept
}

// symbolRows returns the positions of the cells in each row that has any.
func (c *canvas) symbolRows(b *Board) [][]CharPos {
	var rows [][]CharPos
	crossings := b.Look == core.Lines && !c.isSymbol("X")
	for row, chars := range c.rows {
		var positions []CharPos
		for column, r := range chars {
			if !unicode.IsSpace(r) && !strings.ContainsRune(Strokes, r) && (r != 'X' || !crossings) {
				positions = append(positions, CharPos{row, column})
			}
		}
		if positions != nil {
			rows = append(rows, positions)
		}
	}
	return rows
}

// cellsOfRow returns the cell that each of a row's characters stands for, or
// nil if they are not as many as the rank's cells or the board's files.
func (b *Board) cellsOfRow(rank []core.Cell, length int) []core.Cell {
	if length == len(rank) {
		return rank
	}
	if b.layers > 0 || length != b.Bounds().B.File && length != b.width {
		return nil
	}
	cells := slices.Repeat([]core.Cell{core.NoCell}, length)
	for _, c := range rank {
		cells[b.Points[c].File-1] = c
	}
	return cells
}

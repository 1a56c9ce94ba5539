package learn

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// A tuple has at most maxTupleCells, and all their tables at most maxTupleWeights.
const maxTupleCells, maxTupleWeights = 9, 1_500_000

// patterns returns the longest tuples whose tables fit: lines, and cells with their
// neighbours. It returns nil if none do.
func (e *encoding) patterns() []tuple {
	for length := maxTupleCells; length > 1; length-- {
		list := e.withImages(append(e.lines(length), e.patches(length)...))
		if _, fits := newTuples(e, list, maxTupleWeights); fits {
			return list
		}
	}
	return nil
}

// maxLocalWeights bounds the tables that are shared across the board.
const maxLocalWeights = 400_000

// localPatterns returns tuples that few samples can fit: each cell alone and, if the tables fit, with
// all its neighbours. Those that have neighbours in the same directions share a table.
func (e *encoding) localPatterns() []tuple {
	all := e.withImages(xslices.Tabulate(e.cells(), func(cell int) []core.Cell { return []core.Cell{core.Cell(cell)} }))
	alone, board, tables := len(all), e.prog.Board, map[string]int{}
	lines := board.Lines()
	for cell := range core.Cell(e.cells()) {
		dirs := xslices.Filter(lines, func(dir core.Dir) bool { return len(board.Directions[dir].Links[cell]) > 0 })
		shape := fmt.Sprint(dirs)
		if _, known := tables[shape]; !known {
			tables[shape] = e.cells() + len(tables)
		}
		around := xslices.Map(dirs, func(dir core.Dir) core.Cell { return board.Directions[dir].Links[cell][0] })
		all = append(all, tuple{append(around, cell), tables[shape]})
	}
	if _, fits := newTuples(e, all, maxLocalWeights); !fits {
		return all[:alone]
	}
	return all
}

// lines returns the board's straight lines, the longer ones in overlapping parts.
func (e *encoding) lines(length int) (lines [][]core.Cell) {
	board := e.prog.Board
	for _, dir := range board.Lines() {
		links, back := board.Directions[dir].Links, board.Directions[dir].Opposite
		if back < dir {
			continue
		}
		for first := range core.Cell(e.cells()) {
			if len(board.Directions[back].Links[first]) > 0 {
				continue
			}
			line := []core.Cell{first}
			for next := links[first]; len(next) > 0 && !slices.Contains(line, next[0]); next = links[next[0]] {
				line = append(line, next[0])
			}
			for ; len(line) > length; line = line[min((length+1)/2, len(line)-length):] {
				lines = append(lines, line[:length])
			}
			if len(line) > 2 {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// patches returns each cell with as many of its neighbours as fit, unless another has them all.
func (e *encoding) patches(length int) (patches [][]core.Cell) {
	board := e.prog.Board
	around := xslices.Map(xslices.Iota[core.Cell](e.cells()), func(cell core.Cell) core.CellSet {
		return board.Beside(core.SetOf(cell), board.Lines()...).Or(core.SetOf(cell))
	})
	for cell, own := range around {
		patch := slices.Collect(own.Cells())
		if !slices.ContainsFunc(patch, func(other core.Cell) bool { return around[other] != own && own.Except(around[other]).Empty() }) {
			patch = append([]core.Cell{core.Cell(cell)}, slices.DeleteFunc(patch, func(c core.Cell) bool { return int(c) == cell })...)
			patches = append(patches, patch[:min(len(patch), length)])
		}
	}
	return patches
}

// withImages returns a tuple for each image of some lists of cells, with a table for each orbit.
func (e *encoding) withImages(lists [][]core.Cell) (all []tuple) {
	seen := map[core.CellSet]bool{}
	for table, cells := range lists {
		for _, s := range e.Symmetries {
			image := xslices.Map(cells, func(cell core.Cell) core.Cell { return s.Cells[cell] })
			if set := core.SetOf(image...); s.Seats == 0 && !seen[set] {
				all, seen[set] = append(all, tuple{image, table}), true
			}
		}
	}
	return all
}

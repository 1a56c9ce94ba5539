package notation

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// maxSideEffects is the most cells that are named to tell a move from others. Past it,
// a number is easier.
const maxSideEffects = 6

// sideEffects returns, for each move, the parts that tell it from others with the same
// text, in a program with SpellsSideEffects. They name the cells that it changes and that
// those do not all change alike.
func sideEffects(prog *core.Program, moves []walker.Move) [][]part {
	all := make([][]part, len(moves))
	if !prog.SpellsSideEffects {
		return all
	}
	alike := map[string][]int{}
	for i := range moves {
		text := spell(prog, &moves[i])
		alike[text] = append(alike[text], i)
	}
	for _, group := range alike {
		differing := differingCells(moves, group)
		for _, i := range group {
			all[i] = changesAmong(differing, &moves[i])
		}
		if slices.ContainsFunc(group, func(i int) bool { return len(all[i]) > maxSideEffects }) {
			for _, i := range group {
				all[i] = nil
			}
		}
	}
	return all
}

// differingCells returns the cells that some moves do not all leave alike.
func differingCells(moves []walker.Move, group []int) (cells core.CellSet) {
	first := moves[group[0]].After.Cells
	for _, i := range group[1:] {
		for cell, piece := range moves[i].After.Cells {
			if piece != first[cell] {
				cells.Add(core.Cell(cell))
			}
		}
	}
	return cells
}

// changesAmong returns a part for each of some cells that a move changes, other than
// by leaving it or ending there: those it empties, and then those it fills.
func changesAmong(cells core.CellSet, move *walker.Move) []part {
	var emptied, filled []part
	for cell := range cells.Cells() {
		before, after := move.Before.Cells[cell], move.After.Cells[cell]
		if cell == move.Route.From {
			before = core.NoPiece
		}
		switch {
		case before == after || cell == move.Route.To:
		case after == core.NoPiece:
			emptied = append(emptied, part{sign: ",", cell: cell, act: view.Point})
		default:
			filled = append(filled, part{sign: "@", cell: cell, act: view.Drop})
		}
	}
	return append(emptied, filled...)
}

// Package automorphism finds the permutations of a board's cells that keep its links or its shape.
// They are the candidates for the symmetries of a game.
package automorphism

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// A board with few lines has a great many automorphisms, so the search is cut short.
const (
	maxFound                 = 96
	minTrials, trialsPerPair = 500_000, 32
)

// distances holds how far apart each two cells are.
type distances [][]int16

// Of returns permutations of the cells that keep the fewest links between each two, the
// identity first. It may miss some.
func Of(board *core.Board) [][]core.Cell { return linkDistances(board).automorphisms() }

// Isometries returns the rotations and reflections of the board as it is drawn.
func Isometries(board *core.Board) [][]core.Cell {
	const precision = 16
	return distances(xslices.Map(board.Points, func(a core.Point) []int16 {
		return xslices.Map(board.Points, func(b core.Point) int16 { return int16(math.Round(precision * math.Hypot(a.X-b.X, a.Y-b.Y))) })
	})).automorphisms()
}

func (d distances) automorphisms() (found [][]core.Cell) {
	trials := max(minTrials, trialsPerPair*len(d)*len(d))
	profiles := make(distances, len(d))
	for cell, row := range d {
		profiles[cell] = slices.Sorted(slices.Values(row))
	}
	image, used := make([]core.Cell, len(d)), make([]bool, len(d))
	var assign func(cell int)
	assign = func(cell int) {
		if cell == len(d) {
			found = append(found, slices.Clone(image))
			return
		}
		for to := range core.Cell(len(d)) {
			trials--
			if trials < 0 || len(found) == maxFound {
				return
			}
			image[cell] = to
			if !used[to] && slices.Equal(profiles[cell], profiles[to]) && d.keptBy(image[:cell+1]) {
				used[to] = true
				assign(cell + 1)
				used[to] = false
			}
		}
	}
	assign(0)
	return found
}

// keptBy reports whether the images of the first cells lie as far from the last
// of them as the cells do.
func (d distances) keptBy(image []core.Cell) bool {
	last := len(image) - 1
	for cell, to := range image {
		if d[last][cell] != d[image[last]][to] {
			return false
		}
	}
	return true
}

// linkDistances has core.MaxCells where there is no path.
func linkDistances(board *core.Board) distances {
	dirs := xslices.Iota[core.Dir](len(board.Directions))
	apart := make(distances, len(board.Points))
	for from := range apart {
		apart[from] = slices.Repeat([]int16{core.MaxCells}, len(apart))
		var reached core.CellSet
		for links, front := int16(0), core.SetOf(core.Cell(from)); !front.Empty(); links++ {
			for cell := range front.Cells() {
				apart[from][cell] = links
			}
			reached = reached.Or(front)
			front = board.Beside(front, dirs...).Except(reached)
		}
	}
	return apart
}

package pattern

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// A board with few lines has a great many automorphisms, so the search is cut
// short. A symmetry that it misses costs only memory.
const (
	maxAutomorphisms = 96
	maxTrials        = 500_000
)

// distances holds the fewest links between each two cells, or MaxCells if there
// is no path.
type distances [][]int8

// automorphisms returns permutations of the cells that keep their distances.
func automorphisms(board *core.Board) (found []permutation) {
	apart, trials := allDistances(board), 0
	profiles := make(distances, len(apart))
	for cell, row := range apart {
		profiles[cell] = slices.Sorted(slices.Values(row))
	}
	image := identity()
	var assign func(cell int, used Cells)
	assign = func(cell int, used Cells) {
		if cell == len(apart) {
			found = append(found, image)
			return
		}
		for to := range core.Cell(len(apart)) {
			trials++
			if trials > maxTrials || len(found) == maxAutomorphisms {
				return
			}
			image[cell] = to
			if !used.Has(to) && slices.Equal(profiles[cell], profiles[to]) && apart.keptBy(image[:cell+1]) {
				assign(cell+1, used|Only(to))
			}
		}
	}
	assign(0, 0)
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

func allDistances(board *core.Board) distances {
	dirs := xslices.Iota[core.Dir](len(board.Directions))
	apart := make(distances, len(board.Points))
	for from := range apart {
		apart[from] = slices.Repeat([]int8{MaxCells}, len(apart))
		var reached core.CellSet
		for links, front := int8(0), core.SetOf(core.Cell(from)); !front.Empty(); links++ {
			for cell := range front.Cells() {
				apart[from][cell] = links
			}
			reached = reached.Or(front)
			front = board.Beside(front, dirs...).Except(reached)
		}
	}
	return apart
}

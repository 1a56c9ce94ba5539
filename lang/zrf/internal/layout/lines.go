package layout

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// minClearance is how near to a third cell a link may pass and still be a line of
// the board, as a share of the least distance between cells. A knight's leap passes
// nearer, and a square's diagonal does not.
const minClearance = 0.55

// markLeaps marks the directions that have a link which is no line of the
// board. It returns, for each cell, the cells that lines join it to.
func markLeaps(board *core.Board, shown []core.Point) []core.CellSet {
	lc := linkClassifier{points: shown, clear: map[[2]core.Cell]bool{}, clearance: minClearance * leastGap(shown)}
	lines := make([]core.CellSet, len(board.Points))
	for d := range board.Directions {
		straight, leaps := lc.classify(board.Directions[d].Links)
		board.Directions[d].Leap = leaps > 0
		// A direction that visits nearly every cell is there for loops to follow.
		if tour := 10*(len(straight)+leaps) >= 9*(len(shown)-1); leaps > 0 && (tour || leaps >= len(straight)) {
			continue
		}
		for _, link := range straight {
			lines[link[0]].Add(link[1])
			lines[link[1]].Add(link[0])
		}
	}
	return lines
}

// addLines gives the board a direction of its own for the lines that only leaps
// follow, so that they are drawn.
func addLines(board *core.Board, lines []core.CellSet) {
	extra := core.Direction{Name: "along a line", Opposite: core.Dir(len(board.Directions)), Links: make([][]core.Cell, len(lines))}
	needed := false
	for c, joined := range lines {
		joined = joined.Except(board.Beside(core.SetOf(core.Cell(c)), board.Lines()...))
		extra.Links[c], needed = slices.Collect(joined.Cells()), needed || !joined.Empty()
	}
	if needed {
		board.Directions = append(board.Directions, extra)
	}
}

// linkClassifier tells lines from leaps, and caches the answer for each pair of cells.
type linkClassifier struct {
	points    []core.Point
	clearance float64
	clear     map[[2]core.Cell]bool
}

// classify returns the links that are lines, and counts those that are leaps. Links
// to hidden cells are neither.
func (lc *linkClassifier) classify(links [][]core.Cell) (straight [][2]core.Cell, leaps int) {
	for c, ends := range links[:len(lc.points)] {
		for _, end := range ends {
			link := [2]core.Cell{min(core.Cell(c), end), max(core.Cell(c), end)}
			switch {
			case int(end) >= len(lc.points) || int(end) == c:
			case lc.isClear(link):
				straight = append(straight, link)
			default:
				leaps++
			}
		}
	}
	return straight, leaps
}

// isClear reports whether a link keeps clear of every third cell.
func (lc *linkClassifier) isClear(link [2]core.Cell) bool {
	isClear, known := lc.clear[link]
	if known {
		return isClear
	}
	a, b := lc.points[link[0]], lc.points[link[1]]
	dx, dy := b.X-a.X, b.Y-a.Y
	length := math.Hypot(dx, dy)
	isClear = !slices.ContainsFunc(lc.points, func(p core.Point) bool {
		along, off := ((p.X-a.X)*dx+(p.Y-a.Y)*dy)/length, ((p.X-a.X)*dy-(p.Y-a.Y)*dx)/length
		return lc.clearance/2 < along && along < length-lc.clearance/2 && math.Abs(off) < lc.clearance
	})
	lc.clear[link] = isClear
	return isClear
}

func leastGap(points []core.Point) float64 {
	gap := math.Inf(1)
	for i, p := range points {
		for _, q := range points[:i] {
			gap = min(gap, math.Hypot(p.X-q.X, p.Y-q.Y))
		}
	}
	return gap
}

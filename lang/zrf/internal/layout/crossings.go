package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

const (
	// maxSegments bounds the lines that are compared in pairs. No picture could
	// show more.
	maxSegments = 8192
	// clearlyShorter allows for a picture that was measured by eye.
	clearlyShorter = 0.85
)

// segment is the two ends of a line, and its length.
type segment struct {
	from, to core.Cell
	length   float64
}

// removeCrossings takes out the lines that cut across others, and makes leaps of
// their directions. Among points that lie anywhere, a leap seldom passes over a cell.
func removeCrossings(board *core.Board, lines []core.CellSet) {
	all := shortestFirst(board.Points, lines)
	if len(all) > maxSegments {
		return
	}
	for _, line := range all {
		if !isLeap(board.Points, line, all) {
			continue
		}
		lines[line.from].Remove(line.to)
		lines[line.to].Remove(line.from)
		for d, direction := range board.Directions {
			if slices.Contains(direction.Links[line.from], line.to) || slices.Contains(direction.Links[line.to], line.from) {
				board.Directions[d].Leap = true
			}
		}
	}
}

// isLeap reports whether a line crosses a shorter one, or several of about its
// own length. The two diagonals of a square do neither.
func isLeap(points []core.Point, line segment, shortestFirst []segment) bool {
	crossed := false
	for _, other := range shortestFirst {
		switch {
		case clearlyShorter*other.length > line.length:
			return false
		case !intersect(points, line, other):
		case crossed || other.length < clearlyShorter*line.length:
			return true
		default:
			crossed = true
		}
	}
	return false
}

func shortestFirst(points []core.Point, lines []core.CellSet) (all []segment) {
	for c, joined := range lines {
		for to := range joined.Cells() {
			if from := core.Cell(c); from < to {
				all = append(all, segment{from, to, math.Hypot(points[to].X-points[from].X, points[to].Y-points[from].Y)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b segment) int { return cmp.Compare(a.length, b.length) })
	return all
}

// intersect reports whether two lines meet other than at their ends.
func intersect(points []core.Point, a, b segment) bool {
	const nearZero = 1e-9
	straddles := func(line, other segment) bool {
		p, q := points[line.from], points[line.to]
		side := func(r core.Point) float64 { return (q.X-p.X)*(r.Y-p.Y) - (q.Y-p.Y)*(r.X-p.X) }
		return side(points[other.from])*side(points[other.to]) < -nearZero
	}
	return straddles(a, b) && straddles(b, a)
}

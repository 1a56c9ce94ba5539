// Package layout infers how to draw a Zillions board. A file gives only the pixels
// of each position, over a picture that roka does not use.
//
// [Arrange] first moves aside the positions that overlap others or lie far off. It
// then tries to fit a lattice of evenly spaced rows and columns (lattice.go), and
// sorts the links into lines, which are drawn, and leaps, which pass over other
// cells (lines.go). A lattice that is linked alike everywhere is tiled with squares
// or hexagons. Any other board is points joined by lines, less, off a lattice, those
// that cross shorter ones (crossings.go).
package layout

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Centre is the middle of a position, in pixels. Y grows downwards.
type Centre struct {
	X, Y float64
	// Layer is shared by the positions of one plane of a grid. It is zero for a
	// position that was declared by itself.
	Layer int
}

func (a Centre) distance(b Centre) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// Arrange gives a board its look, each cell its place, file and rank, and each
// direction its Leap. There is a centre for each cell but the hidden ones.
func Arrange(board *core.Board, centres []Centre) {
	centres = relocateOutliers(centres)
	points := board.Points[:len(centres)]
	l, regular := findLattice(centres)
	if regular {
		board.Look = l.place(points)
	} else {
		board.Look = placeFreely(points, centres)
	}
	lines := markLeaps(board, points)
	if regular && !l.isUniformlyLinked(lines) {
		board.Look = l.placeAsPoints(points, board.Look)
	}
	if board.Look == core.Free {
		removeCrossings(board, lines)
	}
	if board.Look == core.Lines || board.Look == core.Free {
		addLines(board, lines)
	}
	numberHidden(board.Points, len(centres))
}

// placeFreely keeps each cell where the file has it.
func placeFreely(points []core.Point, centres []Centre) core.Look {
	unit := spacing(centres)
	for c, centre := range centres {
		points[c].X, points[c].Y, points[c].File, points[c].Rank = centre.X/unit, -centre.Y/unit, c+1, 1
	}
	return core.Free
}

// numberHidden gives the hidden cells, which come last, ranks beyond the others.
func numberHidden(points []core.Point, shown int) {
	files, ranks := 0, 0
	for _, point := range points[:shown] {
		files, ranks = max(files, point.File), max(ranks, point.Rank)
	}
	for i := range points[shown:] {
		points[shown+i].File, points[shown+i].Rank = 1+i%files, ranks+1+i/files
	}
}

// spacing returns the usual distance from a centre to the nearest other.
func spacing(centres []Centre) float64 {
	var gaps []float64
	for _, centre := range centres {
		gap := math.Inf(1)
		for _, other := range centres {
			if d := centre.distance(other); d > 0 {
				gap = min(gap, d)
			}
		}
		if !math.IsInf(gap, 1) {
			gaps = append(gaps, gap)
		}
	}
	if gaps == nil {
		return 1
	}
	slices.Sort(gaps)
	return gaps[len(gaps)/2]
}

const (
	// overlapDistance is the share of the spacing within which one centre hides another.
	overlapDistance = 0.4
	// outlierDistance is how many spacings from all before it make a centre an outlier.
	outlierDistance = 25
)

// relocateOutliers moves to rows below the board each centre that lies on an
// earlier one, or far from them all. Files keep their counters in such places.
func relocateOutliers(centres []Centre) []Centre {
	unit := spacing(centres)
	var kept []Centre
	var outliers []int
	for c, centre := range centres {
		within := func(spacings float64) bool {
			return slices.ContainsFunc(kept, func(other Centre) bool { return centre.distance(other) < spacings*unit })
		}
		if within(overlapDistance) || c > len(centres)/2 && !within(outlierDistance) {
			outliers = append(outliers, c)
		} else {
			kept = append(kept, centre)
		}
	}
	low, high := bounds(kept)
	across := max(int((high.X-low.X)/unit)+1, int(math.Ceil(math.Sqrt(float64(len(outliers))))))
	centres = slices.Clone(centres)
	for i, c := range outliers {
		centres[c] = Centre{X: low.X + float64(i%across)*unit, Y: high.Y + float64(2+i/across)*unit}
	}
	return centres
}

// bounds returns the corners of the smallest rectangle that holds some centres.
func bounds(centres []Centre) (low, high Centre) {
	low, high = centres[0], centres[0]
	for _, centre := range centres {
		low, high = Centre{X: min(low.X, centre.X), Y: min(low.Y, centre.Y)}, Centre{X: max(high.X, centre.X), Y: max(high.Y, centre.Y)}
	}
	return low, high
}

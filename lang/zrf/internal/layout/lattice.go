package layout

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

const (
	// tolerance is how far, in steps, a centre may be from its row. Authors measure
	// their pictures by eye.
	tolerance = 0.22
	// maxSparseness is the most places that a lattice may have for each cell.
	maxSparseness = 12
)

// coord is a node of a lattice. Rows count upwards.
type coord struct{ column, row int }

func (a coord) plus(b coord) coord { return coord{a.column + b.column, a.row + b.row} }

// lattice is a board whose cells lie in evenly spaced rows and columns.
type lattice struct {
	coords []coord
	cells  map[coord]core.Cell
	// fitted holds the cells of the board proper, and not those kept beside it.
	fitted core.CellSet
	// across and down are the pixels to a column and to a row.
	across, down float64
}

// findLattice fits a lattice to all of the centres or, failing that, to those of
// the largest grid, and then moves the others to its nearest free places.
func findLattice(centres []Centre) (*lattice, bool) {
	var all core.CellSet
	layers := map[int]core.CellSet{}
	var largest core.CellSet
	for c, centre := range centres {
		all.Add(core.Cell(c))
		layer := layers[centre.Layer]
		layer.Add(core.Cell(c))
		layers[centre.Layer] = layer
		if centre.Layer != 0 && layer.Count() > largest.Count() {
			largest = layer
		}
	}
	if largest.Count() < 2 {
		return fit(centres, all)
	}
	if l, fits := fit(centres, largest); fits {
		snapped := l.snapRest(centres)
		if snapped {
			return l, true
		}
	}
	return fit(centres, all)
}

// fit finds the lattice of some of the centres.
func fit(centres []Centre, cells core.CellSet) (*lattice, bool) {
	var some []Centre
	var xs, ys []float64
	for c := range cells.Cells() {
		some, xs, ys = append(some, centres[c]), append(xs, centres[c].X), append(ys, -centres[c].Y)
	}
	unit := spacing(some)
	columns, across := quantize(xs, unit)
	rows, down := quantize(ys, unit)
	if columns == nil || rows == nil || (slices.Max(columns)+1)*(slices.Max(rows)+1) > maxSparseness*len(some) {
		return nil, false
	}
	l := &lattice{coords: make([]coord, len(centres)), cells: map[coord]core.Cell{}, fitted: cells, across: across, down: down}
	for i, c := range slices.Collect(cells.Cells()) {
		l.put(c, coord{columns[i], rows[i]})
	}
	return l, len(l.cells) == len(some)
}

func (l *lattice) put(c core.Cell, at coord) { l.coords[c], l.cells[at] = at, c }

// quantize numbers some values by equal steps, and returns the size of a step. It
// returns nil if they do not fall on such steps.
func quantize(values []float64, unit float64) (numbers []int, step float64) {
	var lines []float64
	for _, v := range slices.Sorted(slices.Values(values)) {
		if len(lines) == 0 || v-lines[len(lines)-1] > tolerance*unit {
			lines = append(lines, v)
		}
	}
	if len(lines) == 1 {
		return make([]int, len(values)), unit
	}
	step = math.Inf(1)
	for i := range lines[1:] {
		step = min(step, lines[i+1]-lines[i])
	}
	numbered := make([]int, len(lines))
	for i := range lines[1:] {
		steps := (lines[i+1] - lines[i]) / step
		if math.Abs(steps-math.Round(steps)) > tolerance || steps > core.MaxCells {
			return nil, 0
		}
		numbered[i+1] = numbered[i] + int(math.Round(steps))
	}
	for _, v := range values {
		i, exact := slices.BinarySearch(lines, v)
		if !exact {
			i--
		}
		numbers = append(numbers, numbered[i])
	}
	return numbers, (lines[len(lines)-1] - lines[0]) / float64(numbered[len(lines)-1])
}

// snapRest puts the cells that are not yet on the lattice on its nearest free
// places. It gives up if one lies among the rest, or if many must be moved far.
func (l *lattice) snapRest(centres []Centre) bool {
	var inside []Centre
	for c := range l.fitted.Cells() {
		inside = append(inside, centres[c])
	}
	low, high := bounds(inside)
	collisions := 0
	for i, centre := range centres {
		c, column, row := core.Cell(i), (centre.X-low.X)/l.across, (high.Y-centre.Y)/l.down
		if l.fitted.Has(c) {
			continue
		}
		at := coord{int(math.Floor(column + 0.5)), int(math.Floor(row + 0.5))}
		among := low.X <= centre.X && centre.X <= high.X && low.Y <= centre.Y && centre.Y <= high.Y
		if math.Hypot(column-float64(at.column), row-float64(at.row)) > tolerance && among || math.Hypot(column, row) > core.MaxCells {
			return false
		}
		if l.has(at) {
			collisions++
		}
		l.put(c, l.freeNear(at))
	}
	return collisions <= len(inside)/4
}

func (l *lattice) has(at coord) bool {
	_, taken := l.cells[at]
	return taken
}

// freeNear returns the nearest free place in a row, on the side away from the
// first column.
func (l *lattice) freeNear(at coord) coord {
	outward := coord{column: 1}
	if at.column <= 0 {
		outward.column = -1
	}
	for l.has(at) {
		at = at.plus(outward)
	}
	return at
}

// look tells squares from hexagons, whose rows or columns are set off from one
// another by half a cell, and so take every other place of a narrow lattice.
func (l *lattice) look() core.Look {
	const narrow = 1.35 // Regular hexagons give √3.
	parity := func(at coord) int { return (at.column + at.row) & 1 }
	switch {
	case len(l.coords) < 3 || slices.ContainsFunc(l.coords, func(at coord) bool { return parity(at) != parity(l.coords[0]) }):
		return core.Squares
	case l.down > narrow*l.across:
		return core.Hexagons
	case l.across > narrow*l.down:
		return core.FlatHexagons
	}
	return core.Squares
}

// place makes the cells tiles. The files or the ranks of hexagons lean, so that
// a step in any direction adds the same to them everywhere.
func (l *lattice) place(points []core.Point) core.Look {
	const rise = 0.8660254037844386 // of a triangle with sides of one
	look := l.look()
	for c, at := range l.coords {
		p := &points[c]
		p.X, p.Y, p.File, p.Rank = float64(at.column), float64(at.row), at.column, at.row
		switch look {
		case core.Hexagons:
			p.X, p.Y, p.File = p.X/2, p.Y*rise, (at.column-at.row)>>1
		case core.FlatHexagons:
			p.X, p.Y, p.Rank = p.X*rise, p.Y/2, (at.row-at.column)>>1
		}
	}
	file, rank := points[0].File, points[0].Rank
	for _, p := range points {
		file, rank = min(file, p.File), min(rank, p.Rank)
	}
	for c := range points {
		points[c].File, points[c].Rank = points[c].File-file+1, points[c].Rank-rank+1
	}
	return look
}

// placeAsPoints turns tiles into points with lines between them.
func (l *lattice) placeAsPoints(points []core.Point, tiles core.Look) core.Look {
	if tiles != core.Squares {
		return core.Free
	}
	if stretch := l.across / l.down; math.Abs(math.Log(stretch)) > tolerance {
		for c := range points {
			points[c].X *= stretch
		}
	}
	return core.Lines
}

// neighbours lists, for each kind of tile, half of the steps to those that it
// touches. The others are their opposites.
func neighbours(look core.Look) []coord {
	switch look {
	case core.Hexagons:
		return []coord{{2, 0}, {1, 1}, {-1, 1}}
	case core.FlatHexagons:
		return []coord{{0, 2}, {1, 1}, {-1, 1}}
	}
	return []coord{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}
}

// isUniformlyLinked reports whether the board can do without lines: whether none
// spans a gap, and each step between neighbours is a line nearly everywhere or nowhere.
// Cells with no lines at all, which hold pieces out of play, do not count.
func (l *lattice) isUniformlyLinked(lines []core.CellSet) bool {
	const nearlyAll = 0.8
	steps := neighbours(l.look())
	for _, step := range steps {
		pairs, joined := 0, 0
		for c := range l.fitted.Cells() {
			if next, ok := l.cells[l.coords[c].plus(step)]; ok && l.fitted.Has(next) && !lines[c].Empty() && !lines[next].Empty() {
				pairs++
				if lines[c].Has(next) {
					joined++
				}
			}
		}
		if joined > 0 && float64(joined) < nearlyAll*float64(pairs) {
			return false
		}
	}
	return l.look() != core.Squares || !l.hasLongLines(lines)
}

// hasLongLines reports whether a good share of the cells have a line to one that
// is not next to them, as on a morris board.
func (l *lattice) hasLongLines(lines []core.CellSet) bool {
	ends := 0
	for c := range l.fitted.Cells() {
		for next := range lines[c].And(l.fitted).Cells() {
			a, b := l.coords[c], l.coords[next]
			if max(a.column-b.column, b.column-a.column, a.row-b.row, b.row-a.row) > 1 {
				ends++
				break
			}
		}
	}
	return 5*ends > l.fitted.Count()
}

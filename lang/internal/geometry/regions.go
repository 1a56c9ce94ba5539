package geometry

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// coordinates returns where a cell lies, for telling rows apart: its file and
// rank where those are in rows, and otherwise its place, in thousandths.
func (b *Board) coordinates(p core.Point) (x, y int) {
	if b.inRows() {
		return p.File, p.Rank
	}
	return int(math.Round(p.X * 1000)), int(math.Round(p.Y * 1000))
}

// Rows returns the cells row by row, in the order that someone who walks in a
// compass direction meets them.
func (b *Board) Rows(facing core.Dir) []core.CellSet {
	if b.rows[facing] != nil {
		return b.rows[facing]
	}
	step := compassSteps[facing]
	byHeight := make(map[int]*core.CellSet)
	for c := range b.Tiles().Cells() {
		x, y := b.coordinates(b.Points[c])
		height := x*step.File + y*step.Rank
		if byHeight[height] == nil {
			byHeight[height] = new(core.CellSet)
		}
		byHeight[height].Add(c)
	}
	for _, height := range slices.Sorted(maps.Keys(byHeight)) {
		b.rows[facing] = append(b.rows[facing], *byHeight[height])
	}
	return b.rows[facing]
}

// Side returns the outermost row in a compass direction.
func (b *Board) Side(d core.Dir) core.CellSet {
	rows := b.Rows(d)
	return rows[len(rows)-1]
}

// Corners returns the cells where the board's sides meet, and whether there is
// one at every such place.
func (b *Board) Corners() (core.CellSet, bool) {
	sides := []core.Dir{North, East, South, West}
	if b.sixCorners {
		sides = []core.Dir{North, Northeast, East, South, Southwest, West}
	}
	var corners core.CellSet
	for i, side := range sides {
		corner := b.Side(side).And(b.Side(sides[(i+1)%len(sides)]))
		if corner.Empty() || b.Look == core.Rings {
			return core.CellSet{}, false
		}
		corners = corners.Or(corner)
	}
	return corners.And(b.where(func(p core.Point) bool { return p.Layer <= 1 || p.Layer == b.layers })), true
}

// Centre returns the cell midway between the board's sides, if there is one.
func (b *Board) Centre() (core.CellSet, bool) {
	if b.Look == core.Rings {
		centre := b.where(func(p core.Point) bool { return p.File == 1 })
		return centre, centre.Count() == 1
	}
	at := func(side core.Dir) (x, y int) { return b.coordinates(b.Points[b.Side(side).First()]) }
	west, _ := at(West)
	east, _ := at(East)
	_, south := at(South)
	_, north := at(North)
	slack := 0
	if !b.inRows() {
		slack = 2 // for rounding
	}
	centre := b.where(func(p core.Point) bool {
		x, y := b.coordinates(p)
		dx, dy := 2*x-west-east, 2*y-south-north
		return max(dx, -dx, dy, -dy) <= slack && (b.layers == 0 || 2*p.Layer == b.layers+1)
	})
	return centre, centre.Count() == 1
}

// Edge returns the cells on the board's outline. The rim of a hole is not edge.
func (b *Board) Edge() core.CellSet {
	if b.edge != nil {
		return b.edge()
	}
	lines := b.Lines()
	var edge core.CellSet
	var outlines [][]core.Cell
	for left := b.All(); !left.Empty(); {
		start := slices.MinFunc(slices.Collect(left.Cells()), func(c, d core.Cell) int {
			return cmp.Or(cmp.Compare(b.Points[c].Y, b.Points[d].Y), cmp.Compare(b.Points[c].X, b.Points[d].X))
		})
		if !slices.ContainsFunc(outlines, func(outline []core.Cell) bool { return b.encloses(outline, start) }) {
			outline := b.outline(start, lines)
			outlines, edge = append(outlines, outline), edge.Or(core.SetOf(outline...))
		}
		left = left.Except(b.Flood(core.SetOf(start), left, lines...))
		left.Remove(start)
	}
	return edge
}

// outline walks round the outside of some joined points from the lowest of
// them, always taking the line furthest to the left.
func (b *Board) outline(start core.Cell, lines []core.Dir) []core.Cell {
	const tiny = 1e-9 // makes the way back the last choice, not the first
	var outline []core.Cell
	walked := make(map[[2]core.Cell]bool)
	for at, back := start, math.Pi; len(outline) < 2*core.MaxCells; {
		outline = append(outline, at)
		next, least := core.NoCell, math.Inf(1)
		for c := range b.Beside(core.SetOf(at), lines...).Cells() {
			if turn := math.Mod(b.angle(at, c)-back-tiny+4*math.Pi, 2*math.Pi); turn < least {
				next, least = c, turn
			}
		}
		if next == core.NoCell || walked[[2]core.Cell{at, next}] {
			break
		}
		walked[[2]core.Cell{at, next}] = true
		at, back = next, b.angle(next, at)
	}
	return outline
}

// encloses reports whether a cell lies within an outline: whether a ray from it
// crosses the outline an odd number of times.
func (b *Board) encloses(outline []core.Cell, c core.Cell) bool {
	inside, at := false, b.Points[c]
	for i := range outline {
		p, q := b.Points[outline[i]], b.Points[outline[(i+1)%len(outline)]]
		if (p.Y > at.Y) != (q.Y > at.Y) && at.X < p.X+(at.Y-p.Y)/(q.Y-p.Y)*(q.X-p.X) {
			inside = !inside
		}
	}
	return inside
}

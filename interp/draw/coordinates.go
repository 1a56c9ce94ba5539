package draw

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/core"
)

// coordinate is the name of a file or a rank, written beyond its end.
type coordinate struct {
	text string
	// end is where the file or rank meets the board's outline, and outward is
	// the step that leads on from there.
	end, outward vector
}

// place is where the next cell of the file or rank would be.
func (c coordinate) place() vector { return c.end.plus(c.outward) }

// rowsByName holds the places of the cells in each file, or in each rank.
type rowsByName map[string][]vector

// The directions in which files and ranks run. On hexagons the files lean.
var (
	east      = vector{1, 0}
	north     = vector{0, 1}
	northeast = polar(1, math.Pi/3)
	northwest = polar(1, 2*math.Pi/3)
)

// coordinatesOf names the ranks on the left, and then the files below or, where
// they would meet the ranks there, above. It returns nothing unless every
// cell can be found from its file and rank.
func (g *geometry) coordinatesOf(board *core.Board) []coordinate {
	for _, cut := range []func(string) int{beforeLastDigits, afterFirstDigits, afterFirstCharacter, beforeLastCharacter} {
		heads, tails, ok := g.rowsOf(board, cut)
		if !ok {
			continue
		}
		if found := g.nameSides(heads, tails); found != nil {
			return found
		}
		if found := g.nameSides(tails, heads); found != nil {
			return found
		}
	}
	return nil
}

// The places at which a cell's name may divide into a file and a rank, in either
// order: c|10, 10|c, A|bc and IV|b.

func beforeLastDigits(name string) int { return len(strings.TrimRightFunc(name, unicode.IsDigit)) }

func afterFirstDigits(name string) int {
	return len(name) - len(strings.TrimLeftFunc(name, unicode.IsDigit))
}

func afterFirstCharacter(name string) int {
	_, size := utf8.DecodeRuneInString(name)
	return size
}

func beforeLastCharacter(name string) int {
	_, size := utf8.DecodeLastRuneInString(name)
	return len(name) - size
}

// nameSides returns the coordinates, if the files and ranks run as they should.
func (g *geometry) nameSides(files, ranks rowsByName) []coordinate {
	if !allRun(ranks, east) {
		return nil
	}
	ups := []vector{north}
	if g.look == core.Hexagons {
		ups = []vector{northeast, northwest}
	}
	left := g.nameRows(ranks, east.times(-1))
	for _, up := range ups {
		if !allRun(files, up) {
			continue
		}
		if below := g.nameRows(files, up.times(-1)); !meet(below, left) {
			return append(left, below...)
		}
		return append(left, g.nameRows(files, up)...)
	}
	return nil
}

// rowsOf sorts cells by each of the two parts of their names, if all have two.
func (g *geometry) rowsOf(board *core.Board, cut func(string) int) (heads, tails rowsByName, ok bool) {
	heads, tails = rowsByName{}, rowsByName{}
	for c := range g.tiles.Cells() {
		point := board.Points[c]
		at := cut(point.Name)
		head, tail := point.Name[:at], point.Name[at:]
		if head == "" || tail == "" {
			return nil, nil, false
		}
		heads[head] = append(heads[head], g.places[c])
		tails[tail] = append(tails[tail], g.places[c])
	}
	return heads, tails, true
}

// allRun reports whether the rows all run in one direction, each on a line of its own.
func allRun(rows rowsByName, direction vector) bool {
	var starts []vector
	for _, places := range rows {
		inLine := func(p vector) bool { return math.Abs(p.minus(places[0]).cross(direction)) < 10*tolerance }
		if slices.ContainsFunc(starts, inLine) || slices.ContainsFunc(places, func(p vector) bool { return !inLine(p) }) {
			return false
		}
		starts = append(starts, places[0])
	}
	return true
}

func (g *geometry) nameRows(rows rowsByName, outward vector) []coordinate {
	sides := g.outline()
	names := make([]coordinate, len(rows))
	for i, name := range slices.Sorted(maps.Keys(rows)) {
		start, distance := rows[name][0], math.Inf(1)
		for _, side := range sides {
			if speed := outward.dot(side.facing); speed > tolerance {
				distance = min(distance, (side.reach-start.dot(side.facing))/speed)
			}
		}
		if g.look != core.Hexagons { // Edges and loops reach further.
			distance += max(0, g.bounds.low.dot(outward)-g.tileBounds.low.dot(outward))
		}
		names[i] = coordinate{name, start.plus(outward.times(distance)), outward}
	}
	return names
}

// side is a straight side of the board's outline.
type side struct {
	facing vector
	reach  float64
}

// outline returns the smallest rectangle or hexagon that holds the cells.
func (g *geometry) outline() []side {
	sides := make([]side, 4)
	if g.look == core.Hexagons {
		sides = make([]side, 6)
	}
	for i := range sides {
		facing := polar(1, math.Pi/2+2*math.Pi*float64(i)/float64(len(sides)))
		sides[i] = side{facing, math.Inf(-1)}
		for c := range g.tiles.Cells() {
			sides[i].reach = max(sides[i].reach, g.places[c].dot(facing))
		}
	}
	return sides
}

// meet reports whether a coordinate of one list would cover one of the other.
func meet(some, others []coordinate) bool {
	return slices.ContainsFunc(some, func(a coordinate) bool {
		return slices.ContainsFunc(others, func(b coordinate) bool {
			return a.place().minus(b.place()).length() < 0.5
		})
	})
}

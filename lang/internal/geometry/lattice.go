package geometry

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Lattice describes a board of squares or of hexagons.
type Lattice struct {
	Width, Height int
	// Hex sets each rank half a cell to the right of the one below.
	Hex bool
	// Hexagon cuts the sharp corners off a Hex lattice of equal, odd sides.
	Hexagon bool
	Without []Rectangle
	// OnlyDark and OnlyLight keep the squares of one colour.
	OnlyDark, OnlyLight bool
}

// hexSteps is how each direction changes file and rank among hexagons.
var hexSteps = []Square{Northeast: {0, 1}, East: {1, 0}, Southeast: {1, -1}, Southwest: {0, -1}, West: {-1, 0}, Northwest: {-1, 1}}

// hexRankHeight is the distance between ranks of hexagons one unit apart.
var hexRankHeight = math.Sqrt(3) / 2

// Build returns the board.
func (l Lattice) Build() (*Board, error) {
	switch {
	case l.Width > MaxFiles:
		return nil, errTooManyFiles
	case l.Height > 2*core.MaxCells:
		return nil, errTooManyCells
	}
	shape := l.shape()
	places := l.places(shape)
	switch {
	case len(places) == 0:
		return nil, errorf("check its size, and what `without` takes away", "the board has no cells")
	case len(places) > core.MaxCells:
		return nil, errTooManyCells
	}
	look, steps, touching := core.Squares, compassSteps, []Square{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	if l.Hex {
		look, steps, touching = core.Hexagons, hexSteps, hexSteps
	}
	b := newBoard(look, places)
	for d, step := range steps[:South] {
		b.linkAll(core.Dir(d), step.plus)
	}
	b.width, b.height, b.sixCorners = l.Width, l.Height, l.Hexagon
	b.edge = func() core.CellSet {
		outside := l.outside(shape, touching)
		return b.where(func(p core.Point) bool {
			return slices.ContainsFunc(touching, func(step Square) bool { return outside[squareOf(p).plus(step)] })
		})
	}
	return b, nil
}

// shape returns the squares of the board, of both colours, by rank and file.
func (l Lattice) shape() []Square {
	holes := make([]uint32, l.Height+1) // for each rank, a bit for each file
	for _, r := range l.Without {
		files := uint32(2)<<max(r.A.File, r.B.File) - 1<<min(r.A.File, r.B.File)
		for rank := min(r.A.Rank, r.B.Rank); rank <= min(l.Height, max(r.A.Rank, r.B.Rank)); rank++ {
			holes[rank] |= files
		}
	}
	var squares []Square
	for rank := 1; rank <= l.Height; rank++ {
		for file := 1; file <= l.Width; file++ {
			offCentre := file + rank - (l.Width + 1)
			if cut := l.Hexagon && max(offCentre, -offCentre) > l.Width/2; !cut && holes[rank]>>file&1 == 0 {
				squares = append(squares, Square{file, rank})
			}
		}
	}
	return squares
}

func (l Lattice) places(shape []Square) []Place {
	var places []Place
	for _, s := range shape {
		if l.OnlyDark && !s.dark() || l.OnlyLight && s.dark() {
			continue
		}
		x, y := float64(s.File-1), float64(s.Rank-1)
		if l.Hex {
			x, y = x+y/2, y*hexRankHeight
		}
		places = append(places, Place{s, x, y})
	}
	return places
}

// outside returns the squares round a shape, but not those of holes within it.
func (l Lattice) outside(shape, touching []Square) map[Square]bool {
	inside := make(map[Square]bool, len(shape))
	for _, s := range shape {
		inside[s] = true
	}
	frame := Rectangle{Square{0, 0}, Square{l.Width + 1, l.Height + 1}}
	outside := map[Square]bool{frame.A: true}
	for queue := []Square{frame.A}; len(queue) > 0; queue = queue[1:] {
		for _, step := range touching {
			if next := queue[0].plus(step); frame.Has(next) && !inside[next] && !outside[next] {
				outside[next] = true
				queue = append(queue, next)
			}
		}
	}
	return outside
}
